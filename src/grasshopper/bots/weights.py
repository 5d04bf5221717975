"""The network's weights: plain arrays in an `.npz` file, read without NumPy or pickle."""

import struct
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
from grasshopper.kernel.layout import FORECAST, LAYER_INPUTS, LAYER_OUTPUTS, MOVE_WEIGHTS, WIDTH

SHIPPED = Path(__file__).with_name("weights.npz")
VERSION = 2
_BLOCKS = [
    inputs + 1
    for inputs, size in zip(LAYER_INPUTS, LAYER_OUTPUTS, strict=True)
    for _ in range(0, size, WIDTH)
]
_SHAPE = (sum(_BLOCKS), WIDTH)
# Version 1 is a smaller network: 192 inputs, three hidden layers of 128, and 16 features of a move.
_FIRST_INPUTS, _FIRST_FORECAST = (192, 128, 128, 128), MOVE_WEIGHTS + 16
# By version: NumPy's type, that of `struct`, and the rows. Half precision halves the download.
_FORMATS = {1: ("<f4", "f", sum(_FIRST_INPUTS) + len(_FIRST_INPUTS)), 2: ("<f2", "e", _SHAPE[0])}
_CACHE_LINE = 64


def write_arrays(path: Path, **arrays: Any) -> None:
    # Only training writes, and playing must do without NumPy.
    import numpy as np

    content = BytesIO()
    np.savez_compressed(content, **arrays)
    write_atomically(path, content.getvalue())


def write(path: Path, weights: Any) -> None:
    write_arrays(path, version=VERSION, weights=weights.astype(_FORMATS[VERSION][0]))


def read(path: Path) -> "memoryview[float]":
    try:
        with ZipFile(BytesIO(path.read_bytes())) as saved:
            version = int.from_bytes(_array_data(saved, "version", "<i8", ()), "little")
            dtype, code, rows = _FORMATS[version]
            data = _array_data(saved, "weights", dtype, (rows, WIDTH))
        values = array("f")
        for row in struct.iter_unpack(f"<{WIDTH}{code}", data):
            values.extend(row)
    except FileNotFoundError:
        raise Problem("file-missing", path=str(path)) from None
    except (BadZipFile, EOFError, KeyError, RuntimeError, ValueError, struct.error, zlib.error):
        raise Problem("train-not-weights", path=str(path)) from None
    if len(values) != rows * WIDTH or not isfinite(sum(values)):
        raise Problem("train-not-weights", path=str(path))
    return _aligned(widened(values) if version == 1 else values)


def widened(first: "array[float]") -> "array[float]":
    """Weights of version 1 in today's shape. What is new is zero, so they play exactly as they did."""
    values = array("f")
    for old_inputs, inputs, size in zip(_FIRST_INPUTS, LAYER_INPUTS, LAYER_OUTPUTS, strict=True):
        block, first = first[: (old_inputs + 1) * WIDTH], first[(old_inputs + 1) * WIDTH :]
        if not first:
            gap = array("f", [0]) * (FORECAST - _FIRST_FORECAST)
            for row in range(0, len(block), WIDTH):
                block[row + _FIRST_FORECAST : row + WIDTH] = (
                    gap + block[row + _FIRST_FORECAST : row + WIDTH - len(gap)]
                )
        values += block + array("f", [0]) * ((inputs + 1) * max(size, WIDTH) - len(block))
    return values


def _aligned(values: "array[float]") -> "memoryview[float]":
    """Rows that start on a cache line are read faster."""
    data = memoryview(values).cast("B")
    room = array("B", bytes(len(data) + _CACHE_LINE))
    aligned = memoryview(room)[-room.buffer_info()[0] % _CACHE_LINE :][: len(data)]
    aligned[:] = data
    return aligned.cast("f", _SHAPE)


def _array_data(saved: ZipFile, name: str, dtype: str, shape: tuple[int, ...]) -> bytes:
    """An `.npy` file has 8 bytes of magic and version, 2 of length, that much header, and the data."""
    with saved.open(f"{name}.npy") as file:
        header = file.read(int.from_bytes(file.read(10)[8:], "little")).decode()
        if not header.startswith(f"{{'descr': {dtype!r}, 'fortran_order': False, 'shape': {shape}"):
            raise ValueError(header)
        return file.read(4 * _SHAPE[0] * WIDTH + 1)


@cache
def shipped() -> "memoryview[float]":
    return read(SHIPPED)
