"""The compiled functions that the bots call, with numbers and flat buffers from the standard library.

Natively a call goes to Numba's machine code, and in a browser to the same source as WebAssembly.
"""

import hashlib
import sys
from array import array
from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import Any, NamedTuple, TypeAlias

from grasshopper.kernel import webassembly_host
from grasshopper.kernel.layout import CHAIN_SIZE, MODELS, OUTCOME_SIZE, PHASES, STATE_SIZE, WIDTH

IntBuffer: TypeAlias = "array[int]"
FloatBuffer: TypeAlias = "array[float]"
WeightBuffer: TypeAlias = "memoryview[int]"


class Parameter(NamedTuple):
    """A number, or with `row` a buffer that compiled code sees as rows of that shape."""

    dtype: str
    row: tuple[int, ...] | None = None


class EntryPoint:
    def __init__(self, module: str, name: str, *parameters: Parameter) -> None:
        self.module, self.name, self.parameters = module, name, parameters

    @cached_property
    def function(self) -> Callable[..., Any]:
        function: Callable[..., Any] = getattr(import_module(f"grasshopper.kernel.{self.module}"), self.name)
        return function

    def __call__(self, *arguments: Any) -> int:
        """Changes the buffers in place. Returns the function's whole number, or 0 if it has none."""
        pairs = zip(arguments, self.parameters, strict=True)
        if sys.platform == "emscripten":
            return webassembly_host.call(self.name, [(value, row) for value, (_, row) in pairs])
        from numpy import frombuffer

        values = [v if row is None else frombuffer(v, dtype).reshape(-1, *row) for v, (dtype, row) in pairs]
        return int(self.function(*values) or 0)


def zeros(typecode: str, length: int) -> "array[Any]":
    return array(typecode, [0]) * length


def seeded_stream(*key: object) -> IntBuffer:
    """The state of a random number generator, which depends only on how the parts of `key` are written."""
    digest = hashlib.sha256(repr(key).encode()).digest()
    return array("Q", [int.from_bytes(digest[:8], "little")])


_INT, _FLOAT = Parameter("int64"), Parameter("float64")
_INTS, _FLOATS, _DOUBLES = Parameter("int64", ()), Parameter("float32", ()), Parameter("float64", ())
_RNG = Parameter("uint64", ())
_WEIGHTS = Parameter("int16", (WIDTH,))
_STATES = Parameter("int64", (STATE_SIZE,))
_MIXES = Parameter("float64", (MODELS,))
_STYLES = Parameter("float32", (PHASES, MODELS))
_CHAINS = Parameter("float32", (CHAIN_SIZE,))
_OUTCOMES = Parameter("float32", (OUTCOME_SIZE,))

replay = EntryPoint("engine.replaying", "replay", _STATES, *[_INTS] * 4, *[_INT] * 4)
flat_action = EntryPoint("ai.heuristics", "flat_action", _INTS, _INT, _RNG)
score_candidates = EntryPoint("ai.network", "score_candidates", _WEIGHTS, _INTS, _INTS, _FLOATS)
weigh_styles = EntryPoint("ai.inference", "weigh_styles", _WEIGHTS, _STATES, _INTS, _MIXES, _DOUBLES)
simulate = EntryPoint(
    "ai.search", "simulate", _WEIGHTS, _STATES, _INTS, _STYLES, _INTS, _CHAINS, _INTS, _RNG, _OUTCOMES
)
value_outcomes = EntryPoint(
    "ai.utility", "value_outcomes", _OUTCOMES, _INTS, _DOUBLES, *[_FLOAT] * 3, _DOUBLES
)
ALL = (replay, flat_action, score_candidates, weigh_styles, simulate, value_outcomes)
