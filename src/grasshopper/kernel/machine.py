"""What Numba has no word for: counting bits, room on the stack, and a layer's sums kept in registers."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numpy.typing import NDArray

from grasshopper.kernel.compiling import intrinsic, machine_version_of

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
WIDTH = 128
_LANES = 64
_INT, _FLOAT = ir.IntType(64), ir.FloatType()
_VECTOR = ir.VectorType(_FLOAT, _LANES)
_cgutils: Any = cgutils
_types: Any = types


def popcount(bits: int) -> int:
    return int(bits).bit_count()


def lowest_bit(bits: int) -> int:
    return int(bits & -bits).bit_length() - 1


def highest_bit(bits: int) -> int:
    """-1 when there is none."""
    return int(bits).bit_length() - 1


def _as_instruction(function: Callable[[int], int], emit: Callable[[Any, Any], Any]) -> None:
    @intrinsic
    def instruction(_typing: Any, bits: Any) -> Any:
        return _types.int64(_types.int64), lambda _context, builder, _signature, given: emit(builder, *given)

    machine_version_of(function)(lambda bits: lambda bits: instruction(bits))


_as_instruction(popcount, lambda builder, bits: builder.ctpop(bits))
_as_instruction(lowest_bit, lambda builder, bits: builder.cttz(bits, ir.IntType(1)(0)))
_as_instruction(
    highest_bit, lambda builder, bits: builder.sub(_INT(63), builder.ctlz(bits, ir.IntType(1)(0)))
)


def _stack_room(kind: Any, most: int) -> Callable[[int], Any]:
    @intrinsic
    def room(_typing: Any, length: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
            array = context.make_array(signature.return_type)(context, builder)
            data, step = (
                _cgutils.alloca_once(builder, context.get_data_type(kind), most),
                _INT(kind.bitwidth // 8),
            )
            context.populate_array(array, data=data, shape=given, strides=[step], itemsize=step, meminfo=None)
            return array._getvalue()

        return kind[::1](_types.int64), emit

    return room


# An uninitialised array of at most this length. It lasts until the function that asked for it returns.
room_for_ints: Callable[[int], Ints] = _stack_room(_types.int64, 96)
room_for_floats: Callable[[int], Floats] = _stack_room(_types.float32, 256)


@intrinsic
def apply_layer(_typing: Any, weights: Any, row: Any, inputs: Any, outputs: Any) -> Any:
    """`outputs = weights[row] + relu(inputs) @ weights[row + 1 :]`, skipping the inputs that add nothing.

    The order of the sums is fixed and nothing is fused, so every processor gives the same bits.
    `weights` is WIDTH wide, and the length of `inputs` is a multiple of 64.
    """

    def emit(context: Any, builder: Any, signature: Any, given: Any) -> None:
        table, source, target = (
            context.make_array(signature.args[index])(context, builder, given[index]) for index in (0, 2, 3)
        )

        def vector_at(array: Any, offset: Any) -> Any:
            return builder.bitcast(builder.gep(array.data, [offset]), _VECTOR.as_pointer())

        def weights_at(index: Any, column: int) -> Any:
            offset = builder.add(builder.mul(builder.add(given[1], index), _INT(WIDTH)), _INT(column))
            return builder.load(vector_at(table, offset), align=4)

        sums, pending = _cgutils.alloca_once(builder, _VECTOR), _cgutils.alloca_once(builder, _INT)
        for column in range(0, WIDTH, _LANES):
            builder.store(weights_at(_INT(0), column), sums)
            with _cgutils.for_range_slice(builder, _INT(0), source.nitems, _INT(_LANES)) as (start, _):
                block = builder.load(vector_at(source, start), align=4)
                builder.store(builder.bitcast(builder.fcmp_ordered(">", block, _VECTOR(None)), _INT), pending)
                test, body, done = (builder.append_basic_block() for _ in range(3))
                builder.branch(test)
                builder.position_at_end(test)
                bits = builder.load(pending)
                builder.cbranch(builder.icmp_unsigned("!=", bits, _INT(0)), body, done)
                builder.position_at_end(body)
                index = builder.add(start, builder.cttz(bits, ir.IntType(1)(1)))
                value = builder.load(builder.gep(source.data, [index]))
                spread = builder.insert_element(_VECTOR(None), value, _INT(0))
                spread = builder.shuffle_vector(spread, spread, ir.VectorType(ir.IntType(32), _LANES)(None))
                product = builder.fmul(spread, weights_at(builder.add(index, _INT(1)), column))
                builder.store(builder.fadd(builder.load(sums), product), sums)
                builder.store(builder.and_(bits, builder.sub(bits, _INT(1))), pending)
                builder.branch(test)
                builder.position_at_end(done)
            builder.store(builder.load(sums), vector_at(target, _INT(column)), align=4)

    return _types.void(weights, _types.int64, inputs, outputs), emit
