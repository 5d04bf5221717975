"""The policy network's best move, without search."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from grasshopper.bots.base import SeededBot
from grasshopper.bots.weights import shipped
from grasshopper.kernel.ai.network import score_actions
from grasshopper.kernel.engine.state import MAX_MOVES
from grasshopper.kernel.engine.views import action_of, history
from grasshopper.kernel.intrinsics import Floats, Ints
from grasshopper.rules import Card, Move, Round, View
from grasshopper.rules.moves import legal_moves


def ranked_actions(weights: Floats, state: Ints) -> tuple[Ints, Floats]:
    """The candidate actions, best first, and by how much each scores less than the best."""
    actions, scores = np.empty(MAX_MOVES, np.int64), np.empty(MAX_MOVES, np.float32)
    count, best = score_actions(weights, state, actions, scores)
    order = np.argsort(-scores[:count], kind="stable")
    return actions[order], scores[best] - scores[order]


@dataclass(frozen=True)
class Expert(SeededBot):
    """It leaves nothing to chance, so the seed changes nothing."""

    seed: int = 0
    weights: Floats = field(default_factory=shipped, repr=False, compare=False)

    def decide(self, view: View) -> Move:
        return self.best_move(view.round, view.hand, view.rounds[:-1])

    def best_move(self, round_: Round, hand: Sequence[Card], earlier: Sequence[Round] = ()) -> Move:
        """For the seat whose turn it is, which sees `hand`."""
        actions, _ = ranked_actions(self.weights, history(round_, earlier, hand)[0][-1])
        return next(move for move in legal_moves(round_, hand) if action_of(move, round_.trump) == actions[0])
