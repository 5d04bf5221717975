"""One game as a score sheet knows it: bids and tricks, but no cards."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from grasshopper.errors import Problem
from grasshopper.record import result_of
from grasshopper.rules import Rules, Score


@dataclass(frozen=True, slots=True)
class Sheet:
    players: tuple[str, ...]
    rules: Rules
    scores: tuple[Score, ...]
    first_dealer: int = 0
    # The bids so far, by seat, of a round whose tricks are not written yet.
    open_bids: tuple[int | None, ...] = ()
    id: str | None = None
    played_at: datetime | None = None
    ended_early: bool = False
    practice: bool = False
    # A date that cannot be read does not change a score, so it waits here for those who need the date.
    date_problem: Problem | None = field(default=None, compare=False)
    # What the reader left out, for the user to know.
    notes: tuple[Problem, ...] = field(default=(), compare=False)

    @property
    def finished(self) -> bool:
        return len(self.scores) == self.rules.round_count

    @property
    def day(self) -> str | None:
        return self.played_at.date().isoformat() if self.played_at else None

    def result(self) -> dict[str, Any]:
        return result_of(self.players, self.scores, self.finished)
