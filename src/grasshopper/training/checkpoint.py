"""A run on disk, as plain arrays."""

from array import array
from dataclasses import astuple
from pathlib import Path
from zipfile import BadZipFile
from zlib import crc32

import numpy as np
import torch

from grasshopper.bots import weights
from grasshopper.errors import Problem
from grasshopper.kernel.intrinsics import Floats
from grasshopper.kernel.layout import WIDTH
from grasshopper.training.run import CurvePoint, Run

VERSION = 4
# Until version 3, the last outputs were a forecast of the round, which nothing reads.
_FORECAST = 8


def _tensors(run: Run) -> dict[str, torch.Tensor]:
    tensors: dict[str, torch.Tensor] = {}
    pairs = zip(run.optimiser.parameters, run.optimiser.state, strict=True)
    for index, (parameter, state) in enumerate(pairs):
        tensors |= {f"{index}-{name}": tensor for name, tensor in {"value": parameter.data, **state}.items()}
    return tensors


def _start_of(run: Run) -> int:
    return 0 if run.start is None else crc32(run.start.tobytes())


def save(run: Run, path: Path) -> None:
    weights.write_arrays(
        path,
        version=VERSION,
        counts=[run.seed, run.against is not None, run.step, run.rounds, run.optimiser.steps],
        start=_start_of(run),
        weights=run.weights,
        past=np.stack(run.past),
        curve=[astuple(point) for point in run.curve],
        **{name: tensor.cpu().numpy() for name, tensor in _tensors(run).items()},
    )


def _grow(run: Run, version: int, parameters: list[Floats]) -> None:
    """Goes on from the network of an earlier version. New units start at random, unheard.

    The optimiser's averages are of another shape, so they start again.
    """
    run.weights, *run.past = (
        np.reshape(weights.widened(array("f", each.tobytes()), min(version, weights.VERSION)), (-1, WIDTH))
        for each in (run.weights, *run.past)
    )
    run.optimiser.steps = 0
    last = run.network.matrices[-1], run.network.biases[-1]
    for parameter, values in zip(run.optimiser.parameters, parameters, strict=True):
        new, old = parameter.data, torch.from_numpy(values).to(parameter.device)
        if any(parameter is each for each in last):
            old = torch.nn.functional.pad(
                old[..., :-_FORECAST], (0, new.shape[-1] - old.shape[-1] + _FORECAST)
            )
        new[..., : old.shape[-1]] = 0
        new[tuple(map(slice, old.shape))] = old


def resume(run: Run, path: Path) -> None:
    """Bring a new `run` to where the checkpoint stopped."""
    try:
        with path.open("rb") as file, np.load(file) as saved:
            version = int(saved["version"])
            if version <= VERSION:
                seed, against, run.step, run.rounds, run.optimiser.steps = map(int, saved["counts"])
                start = int(saved["start"]) if version > 2 else 0
                run.weights, run.past = saved["weights"], list(saved["past"])
                run.curve = [
                    CurvePoint(int(row[0]), int(row[1]), *map(float, row[2:])) for row in saved["curve"]
                ]
                if version < VERSION:
                    _grow(
                        run,
                        version,
                        [saved[f"{index}-value"] for index in range(len(run.optimiser.parameters))],
                    )
                else:
                    for name, tensor in _tensors(run).items():
                        tensor.copy_(torch.from_numpy(saved[name]))
    except (BadZipFile, EOFError, KeyError, RuntimeError, TypeError, ValueError):
        raise Problem("train-checkpoint-damaged", path=str(path)) from None
    if version > VERSION:
        raise Problem("train-checkpoint-newer", path=str(path))
    if (seed, against, start) != (run.seed, run.against is not None, _start_of(run)):
        raise Problem("train-other-run", path=str(path), seed=str(seed))
