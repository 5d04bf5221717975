"""A training run: policy iteration by playouts, with everything that it needs to go on after a stop."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import torch

from grasshopper.bots import weights
from grasshopper.kernel.ai import league
from grasshopper.kernel.engine.rng import stream
from grasshopper.kernel.intrinsics import Floats, Ints
from grasshopper.training import plans
from grasshopper.training.model import Network, fixed_point, loss, read_weights
from grasshopper.training.optimiser import Soap

# A step's choices are played in shards, each with a stream of its own, so any number of cores plays the same.
_SHARDS, _SHARD, _MINIBATCHES = 16, 1024, 4
_ROUNDS_PLANNED = 400
_LEARNING_RATE, _WARM_UP = 8e-4, 10
# A network that has learnt already is moved more gently.
_LATER_RATE = 2.5e-4
# The last part of a run, in which the learning rate fades.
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
        self._choices = league.empty_choices(_SHARD * _SHARDS)
        self._selfish = read_weights(weights.SELFISH)

    def advance(self, steps: int) -> None:
        """Take one more of `steps` steps."""
        self._play()
        annealing = min((1 - self.step / steps) / _ANNEALING, 1)
        rate = _LEARNING_RATE if self.start is None else _LATER_RATE
        for choices in self._parts(_MINIBATCHES):
            with _quick_products():
                error = loss(self.network, choices)
            torch.autograd.backward(error)
            with _quick_products():
                self.optimiser.step(rate * min((self.step + 1) / _WARM_UP, 1) * annealing)
        self.step += 1
        self.weights += max(_AVERAGING, 4 / (self.step + 3)) * (self.network.weights() - self.weights)
        if self.step % _SNAPSHOT_EVERY == 0:
            self.past = [*self.past, self.weights.copy()][-_SNAPSHOTS:]

    def _parts(self, count: int) -> list[league.Choices]:
        columns = (np.split(column, count) for column in self._choices)
        return [league.Choices(*part) for part in zip(*columns, strict=True)]

    def _play(self) -> None:
        rng = np.random.default_rng([self.seed, self.step])
        if self.against is None:
            planned = plans.mixed_league(_SHARDS * _ROUNDS_PLANNED, rng)
            rival = self.past[rng.integers(len(self.past))]
            rival = rival if self.start is None or self.step % 2 == 0 else self.start
        else:
            planned = plans.duels(_SHARDS * _ROUNDS_PLANNED, 4, league.LEARNER, league.RIVAL)
            rival = self.against
        networks = fixed_point(np.stack([self.network.weights(), rival, self._selfish]))

        def play(shard: int, own: Ints, choices: league.Choices) -> int:
            return league.try_moves(networks, own, stream(self.seed, self.step, shard), stream(), choices)

        with ThreadPoolExecutor(self._jobs) as threads:
            self.rounds += sum(
                threads.map(play, range(_SHARDS), np.split(planned, _SHARDS), self._parts(_SHARDS))
            )

    def measure(self, games: int = 2000) -> None:
        """Add a point to the learning curve."""
        leads = (self._lead_over(opponent, games) for opponent in (league.HEURISTIC, league.ZERO))
        self.curve.append(CurvePoint(self.step, self.rounds, *leads))

    def _lead_over(self, opponent: int, games: int) -> float:
        planned = plans.duels(games * plans.RULEBOOK.round_count, 4, league.LEARNER, opponent)
        leads = np.zeros(len(planned), np.float32)
        league.play_rounds(fixed_point(self.weights[None]), planned, stream("curve"), leads)
        return float(leads.sum(dtype=float)) / games
