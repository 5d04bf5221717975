"""One game as a score sheet knows it: bids and tricks, but no cards."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from itertools import product
from typing import Any

from grasshopper.errors import Problem
from grasshopper.rules import MAX_HAND, Game, Rules, Score, Scoring, View
from grasshopper.rules.options import MAX_TOTAL

# Of one game, with all who come and go.
MAX_NAMES = 20
MAX_START = MAX_TOTAL


@dataclass(frozen=True, slots=True)
class SheetRound:
    """By seat. Whoever was not there has no tricks; a missed bid that was not written down is None alone."""

    bids: tuple[int | None, ...]
    tricks: tuple[int | None, ...]

    def points(self, scoring: Scoring) -> tuple[int, ...]:
        return tuple(
            map(_table(scoring, Scoring.points).__getitem__, zip(self.bids, self.tricks, strict=True))
        )

    @property
    def grasshoppers(self) -> tuple[bool, ...]:
        return tuple(bid != taken for bid, taken in zip(self.bids, self.tricks, strict=True))

    def net(self, scoring: Scoring) -> tuple[int, ...]:
        return tuple(
            map(_table(scoring, Scoring.net_points).__getitem__, zip(self.bids, self.tricks, strict=True))
        )


@lru_cache(maxsize=64)
def _table(scoring: Scoring, figure: Callable[[Scoring, int, int], int]) -> dict[tuple[int | None, ...], int]:
    """By bid and tricks. A missed bid that nobody wrote down counts as one trick off."""
    counts = (None, *range(MAX_HAND + 1))
    return {
        (bid, taken): 0 if taken is None else figure(scoring, taken + 1 if bid is None else bid, taken)
        for bid, taken in product(counts, counts)
    }


def rounds_of(scores: Iterable[Score]) -> tuple[SheetRound, ...]:
    return tuple(SheetRound(score.bids, score.tricks) for score in scores)


@dataclass(frozen=True, slots=True)
class Sheet:
    players: tuple[str, ...]
    rules: Rules
    scores: tuple[SheetRound, ...]
    first_dealer: int = 0
    # The bids so far, by seat, of a round whose tricks are not written yet.
    open_bids: tuple[int | None, ...] = ()
    id: str | None = None
    played_at: datetime | None = None
    ended_early: bool = False
    practice: bool = False
    # By seat, the points that each started on. Empty unless somebody has any.
    start: tuple[int, ...] = ()
    # The seats that are not at the table for the next round of an unfinished game.
    away: tuple[int, ...] = ()
    # By seat, a bot's level or None. Empty unless a bot played.
    bots: tuple[str | None, ...] = ()
    # See `history.revisions`. A file gives only the text of its column `revision`, as `saved_as`.
    revision: str = ""
    saved_as: str = ""
    # The ids of games that look like this one, and that somebody has said are others.
    apart: tuple[str, ...] = ()
    # The days that an unclear date could mean.
    possible_days: tuple[str, ...] = field(default=(), compare=False)
    # What the reader left out, for the user to know.
    notes: tuple[Problem, ...] = field(default=(), compare=False)

    @property
    def finished(self) -> bool:
        return len(self.scores) == self.rules.round_count

    @property
    def is_over(self) -> bool:
        return self.finished or (self.ended_early and bool(self.scores))

    @property
    def day(self) -> str | None:
        return self.played_at.date().isoformat() if self.played_at else None

    @property
    def totals(self) -> tuple[int, ...]:
        start = self.start or (0,) * len(self.players)
        return tuple(
            map(sum, zip(start, *(score.net(self.rules.scoring) for score in self.scores), strict=True))
        )

    @property
    def stayed(self) -> list[int]:
        """The seats that played the latest round: only they can win."""
        last = self.scores[-1].tricks if self.scores else ()
        return [seat for seat, taken in enumerate(last) if taken is not None]

    @property
    def has_every_bid(self) -> bool:
        return all(score.bids.count(None) == score.tricks.count(None) for score in self.scores)

    def rounds_played(self, seat: int) -> list[int]:
        """Counted from 1."""
        return [number for number, score in enumerate(self.scores, 1) if score.tricks[seat] is not None]

    def result(self) -> dict[str, Any]:
        totals = self.totals
        best = max((totals[seat] for seat in self.stayed), default=0)
        return {
            "players": list(self.players),
            "rounds": [
                {
                    "bids": list(score.bids),
                    "tricks": list(score.tricks),
                    "points": list(score.points(self.rules.scoring)),
                    "grasshoppers": list(score.grasshoppers),
                }
                for score in self.scores
            ],
            "totals": list(totals),
            "finished": self.finished,
            "winners": [seat for seat in self.stayed if self.finished and totals[seat] == best],
            **({"start": list(self.start)} if self.start else {}),
        }

    def comings_and_goings(self, doubtful: bool = False) -> list[Problem]:
        """How empty cells were taken. `doubtful` are those of one round alone, which may be an oversight."""
        told = []
        for seat, name in enumerate(self.players):
            played = self.rounds_played(seat)
            if doubtful and len(played) != len(self.scores) - 1:
                continue
            if played and played[0] > 1:
                told.append(Problem("sheet-came-late", player=name, round=played[0]))
            if played and played[-1] < len(self.scores):
                told.append(Problem("sheet-left-early", player=name, round=played[-1]))
        return told

    def why_left_out(self) -> list[Problem]:
        """Of a season: the whole game, or those who were not there in every round."""
        if not self.is_over:
            return [Problem("season-stops-short", round=len(self.scores), count=self.rules.round_count)]
        partly = [
            name for at, name in enumerate(self.players) if len(self.rounds_played(at)) < len(self.scores)
        ]
        return [Problem("season-not-every-round", names=", ".join(partly))] if partly else []


def result_of(game: Game | View) -> dict[str, Any]:
    return Sheet(game.players, game.rules, rounds_of(game.scores)).result()
