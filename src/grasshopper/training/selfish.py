"""Teaches a copy of the network to foresee flat Monte Carlo, which minds its own points alone.

As a program it writes `bots/selfish.npz`.
"""

from collections.abc import Sequence

import numpy as np
import torch

from grasshopper.bots import flat, weights
from grasshopper.kernel.ai import league
from grasshopper.kernel.ai.watching import describe, watch
from grasshopper.kernel.engine.rng import stream
from grasshopper.kernel.intrinsics import Floats, Ints
from grasshopper.kernel.layout import STATE_SIZE
from grasshopper.training import plans
from grasshopper.training.model import Network, read_weights, score
from grasshopper.training.optimiser import Soap

# The samples that it takes for a choice, the choices watched, and the learning rate. Hasty ones are cheap.
_LESSONS = (32, 1_200_000, 1.5e-3), (flat.SAMPLES, 280_000, 6e-4)
_PLANS, _EPOCHS, _MINIBATCH, _WARM_UP = 20_000, 2, 2048, 10
_ACTIVITY_COST = 2e-4
# It foresees as well with coarse weights.
_STEPS = 64


def _loss(network: Network, states: Ints, made: Ints) -> torch.Tensor:
    choices = league.empty_choices(len(states))
    describe(states, choices)
    scores, activity = score(network, choices)
    log_chances = scores.masked_fill(torch.from_numpy(choices.actions < 0), -torch.inf).log_softmax(1)
    foreseen = log_chances[torch.from_numpy(choices.actions == made[:, None])].sum()
    return (_ACTIVITY_COST * activity - foreseen) / len(states)


def fit(lessons: Sequence[tuple[int, int, float]] = _LESSONS) -> Floats:
    rng, network, expert = np.random.default_rng(0), Network(0), np.asarray(weights.shipped())
    network.load(read_weights(weights.SHIPPED))
    optimiser = Soap(network.parameters())
    for samples, count, rate in lessons:
        states, made = np.zeros((count, STATE_SIZE), np.int64), np.zeros(count, np.int64)
        watch(expert, plans.mixed_league(_PLANS, rng), samples, stream(samples), states, made)
        order = np.concatenate([rng.permutation(count) for _ in range(_EPOCHS)])
        minibatches = np.array_split(order, len(order) // _MINIBATCH)
        for step, rows in enumerate(minibatches):
            torch.autograd.backward(_loss(network, states[rows], made[rows]))
            optimiser.step(rate * min((step + 1) / _WARM_UP, 1) * (1 - step / len(minibatches)))
    return network.weights()


if __name__ == "__main__":
    weights.write(weights.SELFISH, fit(), _STEPS)
