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
    LAYER_INPUTS,
    MOVE_FEATURES,
    MOVE_WEIGHTS,
    OUTPUTS,
    ROWS,
    WEIGHT_SCALE,
    WIDTH,
)

SHIPPED = Path(__file__).with_name("weights.npz")
# A network that foresees a player who minds their own points alone.
SELFISH = SHIPPED.with_name("selfish.npz")
VERSION = 3
# By version: each layer's inputs, a move's features, and NumPy's type. Half precision halves the download.
_FORMATS = {
    1: ((192, 128, 128, 128), 16, "<f4"),
    2: ((320, 256, 256, 128), 32, "<f2"),
    VERSION: (LAYER_INPUTS, MOVE_FEATURES, "<f2"),
}
_STRUCT_CODES = {"<f4": "f", "<f2": "e"}
_CACHE_LINE = 64
# Finer weights play no better, and make the download larger.
_STEPS = 256


def _blocks(inputs: Sequence[int]) -> list[int]:
    """How many blocks each layer has."""
    return [-(-outputs // WIDTH) for outputs in (*inputs[1:], OUTPUTS)]


def _rows(inputs: Sequence[int]) -> int:
    return sum((size + 1) * blocks for size, blocks in zip(inputs, _blocks(inputs), strict=True))


def write_arrays(path: Path, **arrays: Any) -> None:
    # Only training writes, and playing must do without NumPy.
    import numpy as np

    content = BytesIO()
    np.savez_compressed(content, **arrays)
    write_atomically(path, content.getvalue())


def write(path: Path, weights: Any, steps: int = _STEPS) -> None:
    """Each weight is rounded to one of `steps` from 0 to 1."""
    # Adding 0 turns -0 into 0, which packs better.
    rounded = (weights * steps).round() / steps + 0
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
    # The last layer's columns past the features of that version mean nothing.
    unused = array("f", [0]) * (WIDTH - MOVE_WEIGHTS - features)
    for end in range(len(values) - LAYER_INPUTS[-1] * WIDTH, len(values) + 1, WIDTH):
        values[end - len(unused) : end] = unused
    return values


def aligned(data: bytes) -> memoryview:
    """A copy that starts on a cache line, from which the kernel reads faster."""
    room = array("B", bytes(len(data) + _CACHE_LINE))
    copy = memoryview(room)[-room.buffer_info()[0] % _CACHE_LINE :][: len(data)]
    copy[:] = data
    return copy


def load(*paths: Path) -> "memoryview[int]":
    """As the kernel reads them: in fixed point, one network after the other."""
    fixed = array("h")
    for path in paths:
        try:
            fixed.extend([round(value * WEIGHT_SCALE) for value in read(path)])
        except OverflowError:
            raise Problem("train-not-weights", path=str(path)) from None
    return aligned(fixed.tobytes()).cast("h", (len(paths) * ROWS, WIDTH))


def _array_data(saved: ZipFile, name: str, dtype: str, shape: tuple[int, ...]) -> bytes:
    """An `.npy` file has 8 bytes of magic and version, 2 of length, that much header, and the data."""
    with saved.open(f"{name}.npy") as file:
        header = file.read(int.from_bytes(file.read(10)[8:], "little")).decode()
        if not header.startswith(f"{{'descr': {dtype!r}, 'fortran_order': False, 'shape': {shape}"):
            raise ValueError(header)
        return file.read(4 * ROWS * WIDTH + 1)


@cache
def shipped() -> "memoryview[int]":
    return load(SHIPPED, SELFISH)
