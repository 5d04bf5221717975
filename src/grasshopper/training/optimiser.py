"""SOAP: Adam, run in the eigenbasis of each matrix's gradients. It learns more from every sample."""

from collections.abc import Iterable

import torch
from torch import Tensor

_BETA1, _BETA2 = 0.9, 0.99
_NEW_BASIS_EVERY = 40
_WEIGHT_DECAY = 0.04


class Soap:
    def __init__(self, parameters: Iterable[Tensor]) -> None:
        self.parameters = list(parameters)
        self.steps = 0
        self.state = [_first_state(parameter) for parameter in self.parameters]

    def step(self, rate: float) -> None:
        self.steps += 1
        size = rate * (1 - _BETA2**self.steps) ** 0.5 / (1 - _BETA1**self.steps)
        for parameter, state in zip(self.parameters, self.state, strict=True):
            gradient, parameter.grad = parameter.grad, None
            assert gradient is not None
            mean = state["mean"].lerp_(gradient, 1 - _BETA1)
            if parameter.ndim == 1:
                change = mean / (state["square"].lerp_(gradient.square(), 1 - _BETA2).sqrt() + 1e-8)
            else:
                change = self._matrix_change(gradient, state)
            parameter.data.mul_(1 - rate * _WEIGHT_DECAY).sub_(change, alpha=size)

    def _matrix_change(self, gradient: Tensor, state: dict[str, Tensor]) -> Tensor:
        state["rows"].lerp_((gradient @ gradient.T).float(), 1 - _BETA2)
        state["columns"].lerp_((gradient.T @ gradient).float(), 1 - _BETA2)
        if self.steps % _NEW_BASIS_EVERY == 1:
            # Eigenvectors come sorted, so the second moments stay with directions of about their size.
            state["left"].copy_(torch.linalg.eigh(state["rows"].double())[1])
            state["right"].copy_(torch.linalg.eigh(state["columns"].double())[1])
        left, right = state["left"], state["right"]
        square = state["square"].lerp_((left.T @ gradient @ right).float().square(), 1 - _BETA2)
        return left @ (left.T @ state["mean"] @ right / (square.sqrt() + 1e-8)) @ right.T


def _first_state(parameter: Tensor) -> dict[str, Tensor]:
    state = {"mean": torch.zeros_like(parameter), "square": torch.zeros_like(parameter)}
    if parameter.ndim == 2:
        rows, columns = parameter.shape
        state |= {"rows": torch.zeros(rows, rows), "columns": torch.zeros(columns, columns)}
        state |= {"left": torch.eye(rows), "right": torch.eye(columns)}
    return {name: tensor.to(parameter.device) for name, tensor in state.items()}
