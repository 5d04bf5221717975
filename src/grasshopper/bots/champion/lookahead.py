"""Monte Carlo estimates for one view: sampled deals, and how each move turns out in them."""

from array import array
from collections.abc import Sequence
from math import fsum

from grasshopper.bots import weights
from grasshopper.bots.base import seed_for
from grasshopper.bots.champion.styles import styles_in
from grasshopper.kernel.engine.views import history_of
from grasshopper.kernel.entry_points import seeded_stream, simulate, zeros
from grasshopper.kernel.layout import CHAIN_SIZE, OUTCOME_SIZE, STATE_SIZE, WORK
from grasshopper.rules import View


class Lookahead:
    def __init__(self, view: View, seed: int) -> None:
        states, made = history_of(view)
        self._evidence = states, made, styles_in(view)
        self._chain = states[-STATE_SIZE:], zeros("f", view.round.seats * CHAIN_SIZE)
        self._rng = seeded_stream(seed_for(seed, view))

    @property
    def work(self) -> int:
        """What the chain has cost so far, in cards of a playout."""
        return int(fsum(self._chain[1][WORK::CHAIN_SIZE]))

    def outcomes(self, actions: Sequence[int], deals: int) -> "array[float]":
        """By deal, then action: each seat's net points, counted from the mover, and at KEEP a kept bid."""
        out = zeros("f", deals * len(actions) * OUTCOME_SIZE)
        simulate(weights.shipped(), *self._evidence, *self._chain, array("q", actions), self._rng, out)
        return out
