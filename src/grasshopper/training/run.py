"""A training run: PPO, one step at a time, with everything that it needs to go on after a stop."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import torch

from grasshopper.kernel.ai import league
from grasshopper.kernel.engine.rng import stream
from grasshopper.kernel.intrinsics import Floats
from grasshopper.kernel.layout import MAX_MOVES
from grasshopper.rules import MAX_PLAYERS
from grasshopper.training import plans
from grasshopper.training.model import Network, fixed_point, loss
from grasshopper.training.optimiser import Soap

# A step's choices are played in shards, each with a stream of its own, so any number of cores plays the same.
_SHARDS, _SHARD, _SHARDS_A_MINIBATCH = 16, 1024, 4
_ROUNDS_PLANNED = 500
_LEARNING_RATE, _WARM_UP = 8e-4, 10
# A network that has learnt already is moved more gently, and explores less.
_LATER_RATE, _LATER_EXPLORATION = 6e-4, 0.012
# The last part of a run, in which the learning rate and the exploration fade.
_ANNEALING = 0.7
_AVERAGING = 0.02
_KEPT_OF_THE_START = 0.25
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
    """`start` are weights to go on from, which also stay among the rivals.

    With `against`, the network meets only three copies of those weights, to find their weak spots.
    """

    def __init__(
        self, seed: int, against: Floats | None = None, start: Floats | None = None, jobs: int = 1
    ) -> None:
        torch.set_num_threads(jobs)
        self.seed, self.against, self.start, self._jobs = seed, against, start, jobs
        self.network = Network(seed).to("cuda" if torch.cuda.is_available() else "cpu")
        if start is not None:
            self.network.load(start)
        self.optimiser = Soap(self.network.parameters())
        self.step = self.rounds = 0
        # A running average of the network, which plays better than any one step's.
        self.weights = self.network.weights()
        self.past = [self.weights.copy()]
        self.curve: list[CurvePoint] = []
        self._shards = [league.empty_choices(_SHARD + MAX_PLAYERS * MAX_MOVES) for _ in range(_SHARDS)]

    def advance(self, steps: int) -> None:
        """Take one more of `steps` steps."""
        self._play()
        annealing = min((1 - self.step / steps) / _ANNEALING, 1)
        rate, exploration = _LEARNING_RATE, 0.02 + 0.04 * 0.998**self.step
        if self.start is not None:
            rate, exploration = _LATER_RATE, _LATER_EXPLORATION
        for first in range(0, _SHARDS, _SHARDS_A_MINIBATCH):
            columns = zip(*self._shards[first : first + _SHARDS_A_MINIBATCH], strict=True)
            choices = league.Choices(*(np.concatenate([part[:_SHARD] for part in each]) for each in columns))
            with _quick_products():
                error = loss(self.network, choices, exploration * (0.25 + 0.75 * annealing))
            torch.autograd.backward(error)
            with _quick_products():
                self.optimiser.step(rate * min((self.step + 1) / _WARM_UP, 1) * annealing)
        self.step += 1
        self.weights += max(_AVERAGING, 4 / (self.step + 3)) * (self.network.weights() - self.weights)
        if self.step % _SNAPSHOT_EVERY == 0:
            self.past = [*self.past, self.weights.copy()][-_SNAPSHOTS:]

    def _play(self) -> None:
        rng, learner = np.random.default_rng([self.seed, self.step]), fixed_point(self.network.weights())
        if self.against is None:
            planned = plans.mixed_league(_SHARDS * _ROUNDS_PLANNED, rng)
            rival = self.past[rng.integers(len(self.past))]
            rival = rival if self.start is None or self.step % 4 == 0 else self.start
        else:
            planned = plans.duels(_SHARDS * _ROUNDS_PLANNED, 4, league.LEARNER, league.RIVAL)
            rival = self.against

        fixed_rival = fixed_point(rival)

        def play(shard: int) -> int:
            own, luck = np.split(planned, _SHARDS)[shard], stream(self.seed, self.step, shard)
            points = np.zeros((len(own), MAX_PLAYERS), np.int64)
            rounds, written = league.play_league(learner, fixed_rival, own, luck, self._shards[shard], points)
            assert written >= _SHARD
            return rounds

        with ThreadPoolExecutor(self._jobs) as threads:
            self.rounds += sum(threads.map(play, range(_SHARDS)))

    def result(self) -> Floats:
        """The weights to play with. A share of the start's cancels some noise; its zeros are left out."""
        if self.start is None:
            return self.weights
        return np.where(
            self.start == 0, self.weights, self.weights + _KEPT_OF_THE_START * (self.start - self.weights)
        )

    def measure(self, games: int = 2000) -> None:
        """Add a point to the learning curve."""
        leads = (self._lead_over(opponent, games) for opponent in (league.HEURISTIC, league.ZERO))
        self.curve.append(CurvePoint(self.step, self.rounds, *leads))

    def _lead_over(self, opponent: int, games: int) -> float:
        planned = plans.duels(games * plans.RULEBOOK.round_count, 4, league.RIVAL, opponent)
        points = np.zeros((len(planned), MAX_PLAYERS), np.int64)
        weights = fixed_point(self.weights)
        league.play_league(weights, weights, planned, stream("curve"), self._shards[0], points)
        return float(points[:, 0].sum() - points[:, 1:].sum() / 3) / games
