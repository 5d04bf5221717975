"""The network's first thought, without search."""

from dataclasses import dataclass

import numpy as np

from grasshopper.bots import weights as weights_file
from grasshopper.bots.seeding import moves_of
from grasshopper.kernel.ai.network import score_actions
from grasshopper.kernel.engine.state import MAX_MOVES
from grasshopper.kernel.engine.views import move_of, state_of
from grasshopper.kernel.intrinsics import Floats, Ints
from grasshopper.rules import Move, View


def ranked_actions(weights: Floats, state: Ints) -> tuple[Ints, Floats]:
    """The sensible actions, best first, and by how much each scores less than the best."""
    actions, scores = np.empty(MAX_MOVES, np.int64), np.empty(MAX_MOVES, np.float32)
    count, best = score_actions(weights, state, actions, scores)
    order = np.argsort(-scores[:count], kind="stable")
    return actions[order], scores[best] - scores[order]


@dataclass(frozen=True, slots=True, eq=False)
class Expert:
    weights: Floats

    def choose(self, view: View) -> Move:
        moves = moves_of(view)
        if len(moves) == 1:
            return moves[0]
        return move_of(view, int(ranked_actions(self.weights, state_of(view))[0][0]))


def create(seed: int) -> Expert:
    """It leaves nothing to chance, so the seed changes nothing."""
    return Expert(weights_file.shipped())
