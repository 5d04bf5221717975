"""The network's weights: plain arrays in an `.npz` file, read without NumPy or pickle."""

import zlib
from array import array
from functools import cache
from io import BytesIO
from math import isfinite
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from grasshopper.errors import Problem
from grasshopper.files.saving import write_atomically
from grasshopper.kernel.layout import LAYER_INPUTS, WIDTH

SHIPPED = Path(__file__).with_name("weights.npz")
VERSION = 1
_SHAPE = (sum(LAYER_INPUTS) + len(LAYER_INPUTS), WIDTH)
_SIZE = 4 * _SHAPE[0] * WIDTH
_CACHE_LINE = 64


def write_arrays(path: Path, **arrays: Any) -> None:
    # Only training writes, and playing must do without NumPy.
    import numpy as np

    content = BytesIO()
    np.savez_compressed(content, **arrays)
    write_atomically(path, content.getvalue())


def write(path: Path, weights: Any) -> None:
    write_arrays(path, version=VERSION, weights=weights)


def read(path: Path) -> "memoryview[float]":
    try:
        with ZipFile(BytesIO(path.read_bytes())) as saved:
            version = int.from_bytes(_array_data(saved, "version", "<i8", ()), "little")
            data = _array_data(saved, "weights", "<f4", _SHAPE)
    except FileNotFoundError:
        raise Problem("file-missing", path=str(path)) from None
    except (BadZipFile, EOFError, KeyError, RuntimeError, ValueError, zlib.error):
        raise Problem("train-not-weights", path=str(path)) from None
    if version != VERSION or len(data) != _SIZE or not isfinite(sum(memoryview(data).cast("f"))):
        raise Problem("train-not-weights", path=str(path))
    # Rows that start on a cache line are read faster.
    room = array("B", bytes(_SIZE + _CACHE_LINE))
    aligned = memoryview(room)[-room.buffer_info()[0] % _CACHE_LINE :][:_SIZE]
    aligned[:] = data
    return aligned.cast("f", _SHAPE)


def _array_data(saved: ZipFile, name: str, dtype: str, shape: tuple[int, ...]) -> bytes:
    """An `.npy` file has 8 bytes of magic and version, 2 of length, that much header, and the data."""
    with saved.open(f"{name}.npy") as file:
        header = file.read(int.from_bytes(file.read(10)[8:], "little")).decode()
        if not header.startswith(f"{{'descr': {dtype!r}, 'fortran_order': False, 'shape': {shape}"):
            raise ValueError(header)
        return file.read(_SIZE + 1)


@cache
def shipped() -> "memoryview[float]":
    return read(SHIPPED)
