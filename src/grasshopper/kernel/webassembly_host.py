"""In Pyodide: calls into the kernel's WebAssembly module, which has a memory of its own.

A call travels there and back as one frame of bytes: its buffers, and then a word of 8 bytes for each argument
of Numba's calling convention. The module keeps nothing between calls.
"""

from collections.abc import Sequence
from math import prod
from struct import pack
from typing import Any, Protocol

_WORD, _CACHE_LINE = 8, 64


class Kernel(Protocol):
    """What `loadKernel` in `web/src/net/device/kernel.ts` returns."""

    base: int

    def frame(self, length: int) -> Any:
        """A `Uint8Array` on the module's memory, from the address `base`."""

    def run(self, name: str, arguments: int) -> int:
        """Calls an entry point with the words at that address. Returns Numba's status."""


_kernel: Kernel | None = None
# Numba's statuses for a function that returned a value, and for one that returned None.
_RETURNED = (0, -2)


def attach(kernel: Kernel) -> None:
    """Call it after a memory snapshot is taken or restored, since one can hold no JavaScript object."""
    global _kernel
    _kernel = kernel


def call(name: str, arguments: Sequence[tuple[Any, tuple[int, ...] | None]]) -> int:
    """Each argument comes with the shape of its rows, or with None if it is a number."""
    if _kernel is None:
        raise RuntimeError("the kernel's WebAssembly module is not attached")
    # The frame begins with room for the result and for an error, and the words with their addresses.
    base, frame = _kernel.base, bytearray(_CACHE_LINE)
    words, places = [base, base + _WORD], []
    for value, row in arguments:
        if row is None:
            words.append(value)
            continue
        buffer = memoryview(value)
        words += _array_words(base + len(frame), buffer, row)
        if buffer.nbytes:
            places.append((len(frame), buffer.cast("B")))
        frame += buffer
        frame += bytes(-len(frame) % _CACHE_LINE)
    address = base + len(frame)
    frame += pack("<" + "".join("d" if isinstance(word, float) else "q" for word in words), *words)
    memory = _kernel.frame(len(frame))
    memory.assign(frame)
    if _kernel.run(name, address) not in _RETURNED:
        raise RuntimeError(f"the kernel failed in {name}")
    memory.assign_to(frame)
    for start, buffer in places:
        buffer[:] = memoryview(frame)[start : start + len(buffer)]
    return int.from_bytes(frame[:_WORD], "little", signed=True)


def _array_words(address: int, buffer: memoryview, row: tuple[int, ...]) -> list[int]:
    """Numba's array: two owners, which are not used, the items, their size, the data, shape and strides."""
    items = buffer.nbytes // buffer.itemsize
    strides = [buffer.itemsize * prod(row[axis:]) for axis in range(len(row) + 1)]
    return [0, 0, items, buffer.itemsize, address, items // prod(row), *row, *strides]
