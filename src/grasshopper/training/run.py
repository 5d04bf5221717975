"""A training run: PPO, one step at a time, with everything that it needs to go on after a stop."""

from dataclasses import dataclass

import numpy as np
import torch

from grasshopper.kernel.ai import league
from grasshopper.kernel.engine.rng import stream
from grasshopper.kernel.intrinsics import Floats
from grasshopper.kernel.layout import MAX_MOVES
from grasshopper.rules import MAX_PLAYERS
from grasshopper.training import plans
from grasshopper.training.model import Network, loss
from grasshopper.training.optimiser import Soap

CHOICES_PER_STEP = 16_384
_MINIBATCH = 2048
_ROUNDS_PLANNED = 5000
_LEARNING_RATE, _WARM_UP = 8e-4, 10
# The last part of a run, in which the learning rate and the exploration fade.
_ANNEALING = 0.7
_AVERAGING = 0.02
_SNAPSHOT_EVERY, _SNAPSHOTS = 200, 16


@dataclass(frozen=True, slots=True)
class CurvePoint:
    """The lead in points a game of one seat against three, over both lead rules."""

    step: int
    rounds: int
    lead_over_thumb: float
    lead_over_zero: float


def _quick_products() -> torch.autocast:
    """Matrices are multiplied in bfloat16 where the processor can, which is four times as fast."""
    can: dict[str, bool] = getattr(torch.cpu, "get_capabilities", dict)()
    return torch.autocast("cpu", enabled=any(can.get(name) for name in ("avx512_bf16", "amx_bf16")))


class Run:
    """With `against`, the network meets only three copies of those weights, to find their weak spots."""

    def __init__(self, seed: int, against: Floats | None = None) -> None:
        # One thread adds up in one order, so the seed decides the result.
        torch.set_num_threads(1)
        self.seed, self.against = seed, against
        self.network = Network(seed)
        self.optimiser = Soap(self.network.parameters())
        self.step = self.rounds = 0
        # A running average of the network, which plays better than any one step's.
        self.weights = self.network.weights()
        self.past = [self.weights.copy()]
        self.curve: list[CurvePoint] = []
        self._choices = league.empty_choices(CHOICES_PER_STEP + MAX_PLAYERS * MAX_MOVES)

    def advance(self, steps: int) -> None:
        """Take one more of `steps` steps."""
        self._play()
        annealing = min((1 - self.step / steps) / _ANNEALING, 1)
        rate = _LEARNING_RATE * min((self.step + 1) / _WARM_UP, 1) * annealing
        exploration = (0.02 + 0.04 * 0.998**self.step) * (0.25 + 0.75 * annealing)
        for first in range(0, CHOICES_PER_STEP, _MINIBATCH):
            rows = slice(first, first + _MINIBATCH)
            with _quick_products():
                error = loss(self.network, self._choices, rows, exploration)
            torch.autograd.backward(error)
            with _quick_products():
                self.optimiser.step(rate)
        self.step += 1
        self.weights += max(_AVERAGING, 4 / (self.step + 3)) * (self.network.weights() - self.weights)
        if self.step % _SNAPSHOT_EVERY == 0:
            self.past = [*self.past, self.weights.copy()][-_SNAPSHOTS:]

    def _play(self) -> None:
        rng = np.random.default_rng([self.seed, self.step])
        if self.against is None:
            planned = plans.mixed_league(_ROUNDS_PLANNED, rng)
            rival = self.past[rng.integers(len(self.past))]
        else:
            planned, rival = plans.duels(_ROUNDS_PLANNED, 4, league.LEARNER, league.RIVAL), self.against
        points = np.zeros((len(planned), MAX_PLAYERS), np.int64)
        rounds, written = league.play_league(
            self.network.weights(), rival, planned, stream(self.seed, self.step), self._choices, points
        )
        assert written >= CHOICES_PER_STEP
        self.rounds += rounds

    def measure(self, games: int = 2000) -> None:
        """Add a point to the learning curve."""
        leads = (self._lead_over(opponent, games) for opponent in (league.HEURISTIC, league.ZERO))
        self.curve.append(CurvePoint(self.step, self.rounds, *leads))

    def _lead_over(self, opponent: int, games: int) -> float:
        planned = plans.duels(games * league.ROUNDS, 4, league.RIVAL, opponent)
        points = np.zeros((len(planned), MAX_PLAYERS), np.int64)
        league.play_league(self.weights, self.weights, planned, stream("curve"), self._choices, points)
        return float(points[:, 0].sum() - points[:, 1:].sum() / 3) / games
