"""Flat Monte Carlo, the baseline that the strong bots are measured against."""

from grasshopper.bots.base import SeededBot, seed_for
from grasshopper.kernel.engine.views import move_of, state_of
from grasshopper.kernel.entry_points import flat_action, seeded_stream
from grasshopper.rules import Move, View

SAMPLES = 200


class FlatMonteCarlo(SeededBot):
    """Samples deals that fit its view, plays each move out by rules of thumb, and takes the best mean."""

    def decide(self, view: View) -> Move:
        return move_of(view, flat_action(state_of(view), SAMPLES, seeded_stream(seed_for(self.seed, view))))


create = FlatMonteCarlo
