"""In Pyodide: calls into the kernel's WebAssembly module, which has a memory of its own.

A call travels there and back as one frame of bytes: its buffers, and then a word of 8 bytes for each argument
of Numba's calling convention. Only the weights, which never change, stay there between calls.
"""

from collections.abc import Sequence
from functools import cache
from math import prod
from struct import pack
from typing import Any, Protocol

from grasshopper.kernel.layout import WIDTH

_WORD, _CACHE_LINE = 8, 64
_PADDING = memoryview(bytes(_CACHE_LINE))


class Kernel(Protocol):
    """What `loadKernel` in `web/src/net/device/kernel.ts` returns."""

    base: int

    def frame(self, length: int) -> Any:
        """A `Uint8Array` on the module's memory, from the address `base`."""

    def run(self, name: str, arguments: int) -> int:
        """Calls an entry point with the words at that address. Returns Numba's status."""


_kernel: Kernel | None = None
_resident: Any = _PADDING
# Numba's statuses for a function that returned a value, and for one that returned None.
_RETURNED = (0, -2)


def attach(kernel: Kernel) -> None:
    """Call it after a memory snapshot is taken or restored, since one can hold no JavaScript object."""
    global _kernel, _resident
    _kernel, _resident = kernel, _PADDING


def call(name: str, arguments: Sequence[tuple[Any, tuple[int, ...] | None]]) -> int:
    """Each argument comes with the shape of its rows, or with None if it is a number."""
    global _resident
    if _kernel is None:
        raise RuntimeError("the kernel's WebAssembly module is not attached")
    weights = next((value for value, row in arguments if row == (WIDTH,)), _resident)
    start = -(-memoryview(weights).nbytes // _CACHE_LINE) * _CACHE_LINE
    if weights is not _resident:
        _kernel.frame(memoryview(weights).nbytes).assign(memoryview(weights).cast("B"))
        _resident = weights
    # The frame begins with room for the result and for an error, and the words with their addresses.
    base, parts, length = _kernel.base + start, [_PADDING], _CACHE_LINE
    words, formats, places = [base, base + _WORD], "<qq", []
    for value, row in arguments:
        if row is None:
            words.append(value)
            formats += "d" if isinstance(value, float) else "q"
            continue
        buffer = memoryview(value)
        size, itemsize = buffer.nbytes, buffer.itemsize
        # Numba's array: two owners, which are not used, the items, their size, the data, shape and strides.
        strides = _strides(row, itemsize)
        address = _kernel.base if value is weights else base + length
        words += 0, 0, size // itemsize, itemsize, address, size // strides[0], *row, *strides
        formats += "q" * (5 + 2 * len(strides))
        if size and value is not weights:
            places.append((buffer.cast("B"), length, length + size))
            parts += buffer, _PADDING[: -size % _CACHE_LINE]
            length += size + -size % _CACHE_LINE
    frame = memoryview(bytearray().join([*parts, pack(formats, *words)]))
    memory = _kernel.frame(start + len(frame)).subarray(start)
    memory.assign(frame)
    if _kernel.run(name, base + length) not in _RETURNED:
        raise RuntimeError(f"the kernel failed in {name}")
    memory.assign_to(frame)
    for buffer, first, end in places:
        buffer[:] = frame[first:end]
    return int.from_bytes(frame[:_WORD], "little", signed=True)


@cache
def _strides(row: tuple[int, ...], itemsize: int) -> tuple[int, ...]:
    return tuple(itemsize * prod(row[axis:]) for axis in range(len(row) + 1))
