"""The network in PyTorch, and its loss."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from grasshopper.bots.weights import aligned, read
from grasshopper.kernel.ai.league import Choices
from grasshopper.kernel.intrinsics import Floats, Weights
from grasshopper.kernel.layout import (
    ACTIONS,
    FIRST_BID,
    LARGEST_FIXED,
    LAYER_INPUTS,
    LAYER_OUTPUTS,
    MOVE_FEATURES,
    POINTS_PER_CUBE,
    POINTS_PER_SCORE,
    WEIGHT_SCALE,
    WIDTH,
)

# A move that scores this much less than the best is hopeless, whatever it is worth.
_WIDEST_GAP = 15
# The kernel skips the hidden units that are zero, so a small cost on each makes the network much faster.
_ACTIVITY_COST = 5e-3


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


def read_weights(path: Path) -> Floats:
    return np.reshape(read(path), (-1, WIDTH))


def fixed_point(weights: Floats) -> Weights:
    """As the kernel reads them."""
    rounded = np.rint(weights * WEIGHT_SCALE).clip(-LARGEST_FIXED, LARGEST_FIXED).astype(np.int16)
    return np.frombuffer(aligned(rounded.tobytes()), np.int16).reshape(weights.shape)


def score(network: Network, choices: Choices) -> tuple[Tensor, Tensor]:
    """Each move's score, as the kernel has it, and the hidden units' sum."""
    inputs, moves, actions, _ = (torch.from_numpy(column).to(network.biases[0].device) for column in choices)
    outputs, activity = network(inputs)
    by_action, move_weights = torch.split(outputs, [ACTIONS, MOVE_FEATURES], 1)
    weighed = moves.view(len(actions), -1, MOVE_FEATURES) * move_weights[:, None]
    return by_action.gather(1, actions.clamp(min=0)) + weighed.sum(2), activity


def loss(network: Network, choices: Choices) -> Tensor:
    """Its gradient moves the gaps between the scores towards those between the playouts, in points."""
    scores, activity = score(network, choices)
    worths = torch.from_numpy(choices.worths).to(scores.device)
    bids = torch.from_numpy(choices.actions >= FIRST_BID).to(scores.device)
    with torch.no_grad():
        gaps = (scores.masked_fill(worths.isnan(), -torch.inf).amax(1, True) - scores).clamp(0, _WIDEST_GAP)
        behind = (
            torch.where(bids, POINTS_PER_SCORE[1], POINTS_PER_SCORE[0]) * gaps + POINTS_PER_CUBE * gaps**3
        )
        # What all moves share in a deal is its luck.
        surprise = worths + behind
        surprise = (surprise - surprise.nanmean(1, True)).nan_to_num()
    return (_ACTIVITY_COST * activity - (surprise * scores).sum()) / len(scores)
