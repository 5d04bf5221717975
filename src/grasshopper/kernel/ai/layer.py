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

    block_size = builder.mul(builder.add(source.nitems, INT(1)), INT(WIDTH))

    def vector_at(start: Any, offset: Any) -> Any:
        return builder.bitcast(builder.gep(start, [offset], inbounds=True), vector.as_pointer())

    # The positive inputs are listed first, and then summed for as many columns at a time as fit.
    sums, count = cgutils.alloca_once(builder, vector), cgutils.alloca_once_value(builder, INT(0))
    builder.store(INT(0), count)
    values, rows = (cgutils.alloca_once(builder, kind, max(LAYER_INPUTS)) for kind in (_FLOAT, INT))
    with _for_each_positive(builder, source) as index:
        place = builder.load(count)
        builder.store(builder.load(builder.gep(source.data, [index])), builder.gep(values, [place]))
        builder.store(builder.mul(builder.add(index, INT(1)), INT(WIDTH)), builder.gep(rows, [place]))
        builder.store(builder.add(place, INT(1)), count)
    with cgutils.for_range_slice(builder, INT(0), args[4], INT(lanes)) as (column, _):
        block = builder.gep(biases, [builder.mul(builder.udiv(column, INT(WIDTH)), block_size)])
        start = builder.gep(block, [builder.urem(column, INT(WIDTH))])
        builder.store(builder.load(vector_at(start, INT(0)), align=4), sums)
        with cgutils.for_range(builder, builder.load(count)) as loop:
            value, row = (builder.load(builder.gep(listed, [loop.index])) for listed in (values, rows))
            spread = builder.insert_element(vector(None), value, INT(0))
            spread = builder.shuffle_vector(spread, spread, ir.VectorType(ir.IntType(32), lanes)(None))
            product = builder.fmul(spread, builder.load(vector_at(start, row), align=4))
            builder.store(builder.fadd(builder.load(sums), product), sums)
        builder.store(builder.load(sums), vector_at(target.data, column), align=4)


@lowered_as("void(float32[:, ::1], int64, float32[::1], float32[::1], int64)", _emit)
def apply_layer(weights: Floats, row: int, inputs: Floats, outputs: Floats, needed: int) -> None:
    """`outputs = biases + relu(inputs) @ matrix`, for a multiple of 64 inputs and the blocks from `row` on.

    `outputs` has room for whole blocks, of which those past `needed` may be left as they were.
    """
    for first in range(0, needed, WIDTH):
        outputs[first : first + WIDTH] = weights[row]
        for index in np.flatnonzero(inputs > 0):
            outputs[first : first + WIDTH] += inputs[index] * weights[row + 1 + index]
        row += len(inputs) + 1
