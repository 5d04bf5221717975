"""The network's weights: plain arrays in an `.npz` file, read without pickle."""

from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from grasshopper.errors import Problem
from grasshopper.files.saving import write_atomically
from grasshopper.kernel.ai.layer import WIDTH
from grasshopper.kernel.ai.network import LAYER_INPUTS
from grasshopper.kernel.intrinsics import Floats

SHIPPED = Path(__file__).with_name("weights.npz")
VERSION = 1
_SHAPE = (sum(LAYER_INPUTS) + len(LAYER_INPUTS), WIDTH)


def write_arrays(path: Path, **arrays: Any) -> None:
    content = BytesIO()
    np.savez_compressed(content, **arrays)
    write_atomically(path, content.getvalue())


def write(path: Path, weights: Floats) -> None:
    write_arrays(path, version=VERSION, weights=weights)


def read(path: Path) -> Floats:
    try:
        with path.open("rb") as file, np.load(file) as saved:
            version, weights = int(saved["version"]), saved["weights"].astype(np.float32)
    except FileNotFoundError:
        raise Problem("file-missing", path=str(path)) from None
    except (BadZipFile, EOFError, KeyError, TypeError, ValueError):
        raise Problem("train-not-weights", path=str(path)) from None
    if version != VERSION or weights.shape != _SHAPE or not np.isfinite(weights).all():
        raise Problem("train-not-weights", path=str(path))
    # Rows that start on a cache line are read faster.
    buffer = np.empty(weights.size + 16, np.float32)
    aligned = buffer[-buffer.ctypes.data % 64 // 4 :][: weights.size].reshape(_SHAPE)
    aligned[:] = weights
    return aligned


@cache
def shipped() -> Floats:
    return read(SHIPPED)
