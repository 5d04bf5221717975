"""What one seat knows."""

from dataclasses import dataclass
from typing import Literal

from grasshopper.rules import scoring
from grasshopper.rules.cards import Card
from grasshopper.rules.moves import Move, legal_moves
from grasshopper.rules.options import Rules
from grasshopper.rules.round import Round

Phase = Literal["bidding", "playing", "finished"]


@dataclass(frozen=True, slots=True)
class PublicState:
    """What everybody has seen. `rounds` runs up to the one in play; `scores` covers the finished ones."""

    players: tuple[str, ...]
    rules: Rules
    rounds: tuple[Round, ...]
    scores: tuple[scoring.Score, ...]

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def first_dealer(self) -> int:
        return self.rounds[0].dealer

    @property
    def finished(self) -> bool:
        return len(self.scores) == self.rules.round_count

    @property
    def phase(self) -> Phase:
        if self.finished:
            return "finished"
        return "bidding" if self.round.bidding else "playing"

    @property
    def to_move(self) -> int | None:
        return self.round.to_move

    @property
    def totals(self) -> list[int]:
        """By seat, net of grasshoppers."""
        return list(scoring.totals(self.scores, len(self.players)))

    @property
    def winners(self) -> list[int]:
        return list(scoring.winners(self.totals)) if self.finished else []


@dataclass(frozen=True, slots=True)
class View(PublicState):
    """What is in the open, and one seat's hand. A spectator's `seat` is None."""

    seat: int | None
    hand: tuple[Card, ...]

    @property
    def legal_moves(self) -> list[Move]:
        """Empty unless it is this seat's turn."""
        if self.seat is None or self.seat != self.to_move:
            return []
        return list(legal_moves(self.round, self.hand))
