"""Flat Monte Carlo, the baseline that the strong bots are measured against."""

from dataclasses import dataclass

from grasshopper.bots.seeding import moves_of, seed_for
from grasshopper.kernel.ai.heuristics import flat_action
from grasshopper.kernel.engine.rng import stream
from grasshopper.kernel.engine.views import move_of, state_of
from grasshopper.rules import Move, View

SAMPLES = 200


@dataclass(frozen=True, slots=True)
class FlatMonteCarlo:
    """Samples deals that fit its view, plays each move out by rules of thumb, and takes the best mean."""

    seed: int

    def choose(self, view: View) -> Move:
        moves = moves_of(view)
        if len(moves) == 1:
            return moves[0]
        return move_of(view, flat_action(state_of(view), SAMPLES, stream(seed_for(self.seed, view))))


def create(seed: int) -> FlatMonteCarlo:
    return FlatMonteCarlo(seed)
