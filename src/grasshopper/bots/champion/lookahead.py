"""Monte Carlo estimates for one view: sampled deals, and how each move turns out in them."""

from array import array
from collections.abc import Sequence
from math import fsum, sqrt
from operator import mul, sub

from grasshopper.bots import weights
from grasshopper.bots.base import seed_for
from grasshopper.bots.champion.styles import styles_in
from grasshopper.kernel.engine.views import action_of, history_of
from grasshopper.kernel.entry_points import seeded_stream, simulate, zeros
from grasshopper.kernel.layout import CHAIN_SIZE, FORECAST_SIZE, KEEP, STATE_SIZE, STEPS
from grasshopper.rules import Move, View

_BLOCK = 4
# The fewest deals from which an error can be told.
LEAST_EFFORT = 4 * _BLOCK


def mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)


def error_of_gap(ones: Sequence[float], others: Sequence[float]) -> float:
    """The standard error, by batch means, because a deal in the chain resembles the one before it."""
    gaps = map(sub, ones, others)
    sums = list(map(fsum, zip(*[gaps] * _BLOCK, strict=False)))
    centre = mean(sums)
    deviations = [each - centre for each in sums]
    return sqrt(fsum(map(mul, deviations, deviations)) / (len(sums) - 1) / len(sums)) / _BLOCK


class Lookahead:
    def __init__(self, view: View, seed: int) -> None:
        self._trump = view.round.trump
        states, made = history_of(view)
        self._evidence = states, made, styles_in(view)
        self._chain = states[-STATE_SIZE:], zeros("f", view.round.seats * CHAIN_SIZE)
        self._rng = seeded_stream(seed_for(seed, view))

    @property
    def steps(self) -> int:
        """How many swaps of hidden cards the chain has tried so far."""
        return int(fsum(self._chain[1][STEPS::CHAIN_SIZE]))

    def outcomes(self, actions: Sequence[int], deals: int) -> "array[float]":
        """By deal, then action: each seat's net points, counted from the mover, and at KEEP a kept bid."""
        out = zeros("f", deals * len(actions) * FORECAST_SIZE)
        simulate(weights.shipped(), *self._evidence, *self._chain, array("q", actions), self._rng, out)
        return out

    def expectations(self, moves: Sequence[Move], deals: int) -> list[tuple[float, float, float]]:
        """By move: the mover's points, the error of their gap to the best, and the chance of a kept bid."""
        actions = sorted({action_of(move, self._trump) for move in moves})
        outcomes, step = self.outcomes(actions, deals), len(actions) * FORECAST_SIZE
        starts = [actions.index(action_of(move, self._trump)) * FORECAST_SIZE for move in moves]
        points = [outcomes[start::step] for start in starts]
        best = max(points, key=mean)
        return [
            (mean(own), error_of_gap(own, best), mean(outcomes[start + KEEP :: step]))
            for start, own in zip(starts, points, strict=True)
        ]
