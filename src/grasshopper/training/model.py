"""The network in PyTorch, and the PPO loss."""

import numpy as np
import torch
from torch import Tensor, nn

from grasshopper.kernel.ai.league import Choices
from grasshopper.kernel.intrinsics import Floats, Weights
from grasshopper.kernel.layout import (
    ACTIONS,
    FORECAST_SIZE,
    LARGEST_FIXED,
    LAYER_INPUTS,
    LAYER_OUTPUTS,
    MOVE_FEATURES,
    WEIGHT_SCALE,
    WIDTH,
)

_CLIP = 0.2
_FORECAST_WEIGHT = 0.5
# The kernel skips the hidden units that are zero, so a small cost on each makes the network much faster.
_ACTIVITY_COST = 2e-4


class Network(nn.Module):
    def __init__(self, seed: int) -> None:
        super().__init__()
        rng = torch.Generator().manual_seed(seed)
        sizes = zip(LAYER_INPUTS, LAYER_OUTPUTS, strict=True)
        matrices = [torch.randn(size, generator=rng) * (2 / size[0]) ** 0.5 for size in sizes]
        # Play begins at random.
        matrices[-1] *= 0.01
        self.matrices = nn.ParameterList(matrices)
        self.biases = nn.ParameterList(torch.zeros(matrix.shape[1]) for matrix in matrices)

    def forward(self, values: Tensor) -> tuple[Tensor, Tensor]:
        """The outputs, and the sum of all hidden units."""
        activity = values.new_zeros((), dtype=torch.float32)
        for layer, (matrix, bias) in enumerate(zip(self.matrices, self.biases, strict=True)):
            if layer:
                activity = activity + values.relu_().sum()
            values = torch.addmm(bias, values, matrix)
        return values.float(), activity

    def load(self, weights: Floats) -> None:
        row = 0
        for matrix, bias in zip(self.matrices, self.biases, strict=True):
            blocks = -(-len(bias) // WIDTH)
            rows = blocks * (len(matrix) + 1)
            layer = torch.tensor(np.hstack(np.split(weights[row : row + rows], blocks))[:, : len(bias)])
            bias.data.copy_(layer[0])
            matrix.data.copy_(layer[1:])
            row += rows

    def weights(self) -> Floats:
        """In the kernel's blocks."""
        layers = (
            torch.vstack(pair).detach().cpu().numpy() for pair in zip(self.biases, self.matrices, strict=True)
        )
        blocks = [
            layer[:, first : first + WIDTH] for layer in layers for first in range(0, layer.shape[1], WIDTH)
        ]
        return np.vstack([np.pad(block, ((0, 0), (0, WIDTH - block.shape[1]))) for block in blocks])


def fixed_point(weights: Floats) -> Weights:
    """As the kernel reads them."""
    return np.rint(weights * WEIGHT_SCALE).clip(-LARGEST_FIXED, LARGEST_FIXED).astype(np.int16)


def policy_and_forecast(outputs: Tensor, actions: Tensor, moves: Tensor) -> tuple[Tensor, Tensor]:
    """The log chance of every move, and the forecasts."""
    by_action, move_weights, forecasts = torch.split(outputs, [ACTIONS, MOVE_FEATURES, FORECAST_SIZE], 1)
    weighed = moves.view(len(actions), -1, MOVE_FEATURES) * move_weights[:, None]
    scores = by_action.gather(1, actions.clamp(min=0)) + weighed.sum(2)
    # A softmax over so few moves is several times faster down the columns.
    return scores.masked_fill(actions < 0, -60.0).T.contiguous().log_softmax(0), forecasts


def loss(network: Network, choices: Choices, exploration: float) -> Tensor:
    inputs, moves, actions, picked, _, chances, _, targets, advantages = (
        torch.from_numpy(column).to(network.biases[0].device) for column in choices
    )
    outputs, activity = network(inputs)
    log_chances, forecasts = policy_and_forecast(outputs, actions, moves)
    ratio = log_chances.gather(0, picked[None])[0].exp() / chances
    gain = torch.minimum(ratio * advantages, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantages)
    entropy = -(log_chances.exp() * log_chances).sum()
    error = (forecasts - targets).square().sum() / 2
    total: Tensor = _FORECAST_WEIGHT * error + _ACTIVITY_COST * activity - gain.sum() - exploration * entropy
    return total / len(picked)
