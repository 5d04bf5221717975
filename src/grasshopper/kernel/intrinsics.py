"""Intrinsics that Numba lacks, on its private parts. Each is plain Python, with LLVM for compiled callers."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numpy.typing import NDArray

from grasshopper.kernel.compiling import Function

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Weights = NDArray[np.int16]
INT, _FALSE = ir.IntType(64), ir.IntType(1)(0)
STACK_INTS, STACK_FLOATS = 96, 384
_numba: Any = numba
cgutils: Any = _numba.core.cgutils


def lowered_as(types: str, emit: Callable[[Any, Any, Any, Any], Any]) -> Callable[[Function], Function]:
    """In compiled code, a call of the function becomes the LLVM that `emit` builds."""
    arguments, result = _numba.core.sigutils.normalize_signature(types)

    def register(plain: Function) -> Function:
        _numba.extending.type_callable(plain)(lambda _: wraps(plain)(lambda *_: result(*arguments)))
        _numba.extending.lower_builtin(plain, *arguments)(emit)
        return plain

    return register


@lowered_as("int64(int64)", lambda _c, builder, _t, args: builder.ctpop(*args))
def popcount(bits: int) -> int:
    return int(bits).bit_count()


@lowered_as("int64(int64)", lambda _c, builder, _t, args: builder.cttz(*args, _FALSE))
def lowest_bit(bits: int) -> int:
    return int(bits & -bits).bit_length() - 1


@lowered_as("int64(int64)", lambda _c, builder, _t, args: builder.sub(INT(63), builder.ctlz(*args, _FALSE)))
def highest_bit(bits: int) -> int:
    """-1 when there is none."""
    return int(bits).bit_length() - 1


def _stack_allocator(dtype: str, capacity: int) -> Callable[[int], Any]:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        # Lengths are constants, so the optimiser removes this check wherever it passes.
        with builder.if_then(builder.icmp_unsigned(">", args[0], INT(capacity)), likely=False):
            context.call_conv.return_user_exc(builder, ValueError, (f"at most {capacity} fit on the stack",))
        item, array = signature.return_type.dtype, context.make_array(signature.return_type)(context, builder)
        data = cgutils.alloca_once(builder, context.get_data_type(item), capacity)
        step = INT(item.bitwidth // 8)
        context.populate_array(array, data=data, shape=args, strides=[step], itemsize=step, meminfo=None)
        return array._getvalue()

    return lowered_as(f"{dtype}[::1](int64)", emit)(lambda length: np.empty(length, dtype))


# An uninitialised array on the stack. It lasts until the function that asked for it returns.
stack_ints: Callable[[int], Ints] = _stack_allocator("int64", STACK_INTS)
stack_floats: Callable[[int], Floats] = _stack_allocator("float32", STACK_FLOATS)
