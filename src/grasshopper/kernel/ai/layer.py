"""A dense layer, in plain NumPy and as hand-written LLVM, which keeps the sums in vector registers."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from llvmlite import ir

from grasshopper.kernel.intrinsics import INT, Floats, cgutils, lowered_as
from grasshopper.kernel.layout import LAYER_INPUTS, WIDTH

_FLOAT = ir.FloatType()
_BLOCK = ir.VectorType(_FLOAT, 64)


def _lanes(context: Any) -> int:
    """How many sums fit in the registers. WebAssembly is made from the code for a generic processor."""
    _, processor, features = context.codegen().magic_tuple()
    return 32 if processor == "generic" else 128 if "+avx512f" in features else 64


@contextmanager
def _for_each_positive(builder: Any, array: Any) -> Iterator[Any]:
    """A loop over the places of the positive items, which it finds 64 at a time."""
    pending = cgutils.alloca_once(builder, INT)
    with cgutils.for_range_slice(builder, INT(0), array.nitems, INT(_BLOCK.count)) as (start, _):
        block = builder.load(builder.bitcast(builder.gep(array.data, [start]), _BLOCK.as_pointer()), align=4)
        builder.store(builder.bitcast(builder.fcmp_ordered(">", block, _BLOCK(None)), INT), pending)
        test, body, done = (builder.append_basic_block() for _ in range(3))
        builder.branch(test)
        builder.position_at_end(test)
        bits = builder.load(pending)
        builder.cbranch(builder.icmp_unsigned("!=", bits, INT(0)), body, done)
        builder.position_at_end(body)
        yield builder.add(start, builder.cttz(bits, ir.IntType(1)(1)))
        builder.store(builder.and_(bits, builder.sub(bits, INT(1))), pending)
        builder.branch(test)
        builder.position_at_end(done)


def _emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
    """It skips the inputs that add nothing. Nothing is reordered or fused, so all processors agree."""
    table, source, target = (
        context.make_array(signature.args[index])(context, builder, args[index]) for index in (0, 2, 3)
    )
    lanes = _lanes(context)
    vector = ir.VectorType(_FLOAT, lanes)
    biases = builder.gep(table.data, [builder.mul(args[1], INT(WIDTH))])

    def vector_at(row: Any, column: int) -> Any:
        return builder.bitcast(builder.gep(row, [INT(column)], inbounds=True), vector.as_pointer())

    def add(value: Any, row: Any, column: int) -> None:
        spread = builder.insert_element(vector(None), value, INT(0))
        spread = builder.shuffle_vector(spread, spread, ir.VectorType(ir.IntType(32), lanes)(None))
        product = builder.fmul(spread, builder.load(vector_at(row, column), align=4))
        builder.store(builder.fadd(builder.load(sums), product), sums)

    @contextmanager
    def summing(column: int) -> Iterator[None]:
        builder.store(builder.load(vector_at(biases, column), align=4), sums)
        yield
        builder.store(builder.load(sums), vector_at(target.data, column), align=4)

    # The pass over the first columns finds the positive inputs, and lists them for the other passes.
    sums, count = cgutils.alloca_once(builder, vector), cgutils.alloca_once_value(builder, INT(0))
    values, rows = (cgutils.alloca_once(builder, kind, max(LAYER_INPUTS)) for kind in (_FLOAT, biases.type))
    with summing(0), _for_each_positive(builder, source) as index:
        value, place = builder.load(builder.gep(source.data, [index])), builder.load(count)
        row = builder.gep(biases, [builder.mul(builder.add(index, INT(1)), INT(WIDTH))])
        add(value, row, 0)
        builder.store(value, builder.gep(values, [place]))
        builder.store(row, builder.gep(rows, [place]))
        builder.store(builder.add(place, INT(1)), count)
    for column in range(lanes, WIDTH, lanes):
        is_needed = builder.icmp_signed("<", INT(column), args[4])
        with (
            builder.if_then(is_needed),
            summing(column),
            cgutils.for_range(builder, builder.load(count)) as loop,
        ):
            value, row = (builder.load(builder.gep(listed, [loop.index])) for listed in (values, rows))
            add(value, row, column)


@lowered_as("void(float32[:, ::1], int64, float32[::1], float32[::1], int64)", _emit)
def apply_layer(weights: Floats, row: int, inputs: Floats, outputs: Floats, needed: int) -> None:
    """`outputs = weights[row] + relu(inputs) @ weights[row + 1 :]`, for a multiple of 64 inputs.

    `outputs` has room for WIDTH, of which those past `needed` may be left as they were.
    """
    outputs[:WIDTH] = weights[row]
    for index in np.flatnonzero(inputs > 0):
        outputs[:WIDTH] += inputs[index] * weights[row + 1 + index]
