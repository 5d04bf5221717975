"""The network's weights: plain arrays in an `.npz` file, read without NumPy or pickle."""

import struct
import zlib
from array import array
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from math import isfinite
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from grasshopper.errors import Problem
from grasshopper.files.saving import write_atomically
from grasshopper.kernel.layout import (
    LARGEST_FIXED,
    LAYER_INPUTS,
    MOVE_FEATURES,
    MOVE_WEIGHTS,
    OUTPUTS,
    WEIGHT_SCALE,
    WIDTH,
)

SHIPPED = Path(__file__).with_name("weights.npz")
VERSION = 3
# By version: each layer's inputs, a move's features, and NumPy's type. Half precision halves the download.
_FORMATS = {
    1: ((192, 128, 128, 128), 16, "<f4"),
    2: ((320, 256, 256, 128), 32, "<f2"),
    VERSION: (LAYER_INPUTS, MOVE_FEATURES, "<f2"),
}
_STRUCT_CODES = {"<f4": "f", "<f2": "e"}
_CACHE_LINE = 64


def _blocks(inputs: Sequence[int]) -> list[int]:
    """How many blocks each layer has."""
    return [-(-outputs // WIDTH) for outputs in (*inputs[1:], OUTPUTS)]


def _rows(inputs: Sequence[int]) -> int:
    return sum((size + 1) * blocks for size, blocks in zip(inputs, _blocks(inputs), strict=True))


_SHAPE = (_rows(LAYER_INPUTS), WIDTH)


def write_arrays(path: Path, **arrays: Any) -> None:
    # Only training writes, and playing must do without NumPy.
    import numpy as np

    content = BytesIO()
    np.savez_compressed(content, **arrays)
    write_atomically(path, content.getvalue())


def write(path: Path, weights: Any) -> None:
    # The kernel would round them so anyway, and then they take a quarter less room.
    rounded = (weights * WEIGHT_SCALE).round() / WEIGHT_SCALE
    write_arrays(path, version=VERSION, weights=rounded.astype(_FORMATS[VERSION][-1]))


def read(path: Path) -> "array[float]":
    try:
        with ZipFile(BytesIO(path.read_bytes())) as saved:
            version = int.from_bytes(_array_data(saved, "version", "<i8", ()), "little")
            inputs, _, dtype = _FORMATS[version]
            code, rows = _STRUCT_CODES[dtype], _rows(inputs)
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
    return widened(values, version)


def widened(old: "array[float]", version: int) -> "array[float]":
    """Weights of any version in today's shape. What is new is zero, so they play exactly as they did."""
    old_inputs, features, _ = _FORMATS[version]
    values, start = array("f"), 0
    layers = zip(old_inputs, _blocks(old_inputs), LAYER_INPUTS, _blocks(LAYER_INPUTS), strict=True)
    for old_size, old_blocks, size, blocks in layers:
        for index in range(blocks):
            block = old[start : start + (old_size + 1) * WIDTH] if index < old_blocks else array("f")
            start += len(block)
            values += block + array("f", [0]) * ((size + 1) * WIDTH - len(block))
    # In the last layer, the forecast moves over for further features.
    forecast, gap = MOVE_WEIGHTS + features, array("f", [0]) * (MOVE_FEATURES - features)
    for row in range(len(values) - (LAYER_INPUTS[-1] + 1) * WIDTH, len(values), WIDTH):
        values[row + forecast : row + WIDTH] = gap + values[row + forecast : row + WIDTH - len(gap)]
    return values


def load(path: Path) -> "memoryview[int]":
    """As the kernel reads them: in fixed point, and in rows that start on a cache line, which is faster."""
    values, largest = read(path), LARGEST_FIXED / WEIGHT_SCALE
    if max(map(abs, values)) > largest:
        raise Problem("train-not-weights", path=str(path))
    data = memoryview(array("h", [round(value * WEIGHT_SCALE) for value in values])).cast("B")
    room = array("B", bytes(len(data) + _CACHE_LINE))
    aligned = memoryview(room)[-room.buffer_info()[0] % _CACHE_LINE :][: len(data)]
    aligned[:] = data
    return aligned.cast("h", _SHAPE)


def _array_data(saved: ZipFile, name: str, dtype: str, shape: tuple[int, ...]) -> bytes:
    """An `.npy` file has 8 bytes of magic and version, 2 of length, that much header, and the data."""
    with saved.open(f"{name}.npy") as file:
        header = file.read(int.from_bytes(file.read(10)[8:], "little")).decode()
        if not header.startswith(f"{{'descr': {dtype!r}, 'fortran_order': False, 'shape': {shape}"):
            raise ValueError(header)
        return file.read(4 * _SHAPE[0] * WIDTH + 1)


@cache
def shipped() -> "memoryview[int]":
    return load(SHIPPED)
