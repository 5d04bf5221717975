"""The policy network's best move, without search."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grasshopper.bots.base import SeededBot
from grasshopper.bots.weights import shipped
from grasshopper.kernel.engine.views import action_of, history, zero_runs
from grasshopper.kernel.entry_points import IntBuffer, WeightBuffer, score_candidates, zeros
from grasshopper.kernel.layout import MAX_MOVES, STATE_SIZE
from grasshopper.rules import Card, Move, Round, View
from grasshopper.rules.moves import legal_moves


def ranked_actions(weights: WeightBuffer, state: IntBuffer) -> dict[int, float]:
    """The candidate actions, best first, and by how much each scores less than the best."""
    actions, scores = zeros("q", MAX_MOVES), zeros("f", MAX_MOVES)
    count = score_candidates(weights, state, actions, scores)
    order = sorted(range(count), key=scores.__getitem__, reverse=True)
    return {actions[place]: scores[order[0]] - scores[place] for place in order}


@dataclass(frozen=True)
class Expert(SeededBot):
    """It leaves nothing to chance, so the seed changes nothing. `weights` replace the shipped ones."""

    seed: int = 0
    weights: "WeightBuffer | None" = field(default=None, repr=False, compare=False)

    def decide(self, view: View) -> Move:
        return self.best_move(view.round, view.hand, view.rounds[:-1])

    def best_move(self, round_: Round, hand: Sequence[Card], earlier: Sequence[Round] = ()) -> Move:
        """For the seat whose turn it is, which sees `hand`."""
        states, _ = history(round_, zero_runs(round_.seats, earlier), hand)
        best, *_ = ranked_actions(shipped() if self.weights is None else self.weights, states[-STATE_SIZE:])
        return next(move for move in legal_moves(round_, hand) if action_of(move, round_.trump) == best)
