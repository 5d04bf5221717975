"""The coach's suggestion for the move at hand."""

from dataclasses import dataclass

from grasshopper.coach import judge
from grasshopper.coach.advice import advised
from grasshopper.coach.judge import Option
from grasshopper.coach.reasons import Reason, reason_for
from grasshopper.errors import Problem
from grasshopper.rules import Move, View, as_move


@dataclass(frozen=True)
class Hint:
    best: int | str
    reason: Reason
    options: list[Option]

    @property
    def move(self) -> Move:
        return as_move(self.best)


def hint(view: View) -> Hint:
    """The move with the most expected points in this round, or the rulebook's among equals."""
    if not view.legal_moves:
        raise Problem("coach-not-your-turn")
    options = judge.weigh(view)
    best = advised(view, options).move
    return Hint(best, reason_for(view, as_move(best)), options)
