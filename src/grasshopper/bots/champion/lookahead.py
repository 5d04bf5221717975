"""Monte Carlo estimates for one view: sampled deals, and how each move turns out in them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from grasshopper.bots import weights
from grasshopper.bots.base import seed_for
from grasshopper.bots.champion.styles import styles_in
from grasshopper.kernel.ai.inference import Evidence
from grasshopper.kernel.ai.network import FORECAST_SIZE, KEEP
from grasshopper.kernel.ai.search import simulate
from grasshopper.kernel.engine.rng import stream
from grasshopper.kernel.engine.views import action_of, history_of
from grasshopper.kernel.intrinsics import Floats, Ints
from grasshopper.rules import Move, View

_BLOCK = 4


def standard_error(by_deal: NDArray[np.float64]) -> NDArray[np.float64]:
    """Of each column's mean, by batch means, because a deal in the chain resembles the one before it."""
    blocks = len(by_deal) // _BLOCK
    means = by_deal[: blocks * _BLOCK].reshape(blocks, _BLOCK, -1).mean(1)
    error: NDArray[np.float64] = means.std(0, ddof=1) / blocks**0.5
    return error


class Lookahead:
    def __init__(self, view: View, seed: int) -> None:
        self._trump = view.round.trump
        self._evidence = Evidence(*history_of(view), styles_in(view))
        self._world = self._evidence.states[-1].copy()
        self._likelihoods = np.zeros(view.round.seats, np.float32)
        self._rng = stream(seed_for(seed, view))

    def outcomes(self, actions: Ints, deals: int) -> Floats:
        """By deal and action: each seat's net points, counted from the mover, and at KEEP a kept bid."""
        out = np.zeros((deals, len(actions), FORECAST_SIZE), np.float32)
        simulate(weights.shipped(), self._evidence, self._world, self._likelihoods, actions, self._rng, out)
        return out

    def expectations(self, moves: Sequence[Move], deals: int) -> list[list[float]]:
        """By move: the mover's points, the error of their gap to the best, and the chance of a kept bid."""
        actions, places = np.unique([action_of(move, self._trump) for move in moves], return_inverse=True)
        outcomes = self.outcomes(actions.astype(np.int64), deals).astype(np.float64)[:, places]
        points = outcomes[..., 0]
        errors = standard_error(points - points[:, [points.mean(0).argmax()]])
        rows: list[list[float]] = np.stack([points.mean(0), errors, outcomes[..., KEEP].mean(0)], 1).tolist()
        return rows
