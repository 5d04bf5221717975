"""A dense layer, in plain NumPy and as hand-written LLVM, which keeps the sums in vector registers."""

from typing import Any

import numpy as np
from llvmlite import ir

from grasshopper.kernel.intrinsics import INT, Floats, cgutils, lowered_as
from grasshopper.kernel.layout import WIDTH

_LANES = 64
_VECTOR = ir.VectorType(ir.FloatType(), _LANES)


def _emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
    """It skips the inputs that add nothing. Nothing is reordered or fused, so all processors agree."""
    table, source, target = (
        context.make_array(signature.args[index])(context, builder, args[index]) for index in (0, 2, 3)
    )

    def vector_at(array: Any, offset: Any) -> Any:
        return builder.bitcast(builder.gep(array.data, [offset]), _VECTOR.as_pointer())

    def weights_at(index: Any, column: int) -> Any:
        offset = builder.add(builder.mul(builder.add(args[1], index), INT(WIDTH)), INT(column))
        return builder.load(vector_at(table, offset), align=4)

    sums, pending = cgutils.alloca_once(builder, _VECTOR), cgutils.alloca_once(builder, INT)
    for column in range(0, WIDTH, _LANES):
        builder.store(weights_at(INT(0), column), sums)
        with cgutils.for_range_slice(builder, INT(0), source.nitems, INT(_LANES)) as (start, _):
            block = builder.load(vector_at(source, start), align=4)
            builder.store(builder.bitcast(builder.fcmp_ordered(">", block, _VECTOR(None)), INT), pending)
            test, body, done = (builder.append_basic_block() for _ in range(3))
            builder.branch(test)
            builder.position_at_end(test)
            bits = builder.load(pending)
            builder.cbranch(builder.icmp_unsigned("!=", bits, INT(0)), body, done)
            builder.position_at_end(body)
            index = builder.add(start, builder.cttz(bits, ir.IntType(1)(1)))
            value = builder.load(builder.gep(source.data, [index]))
            spread = builder.insert_element(_VECTOR(None), value, INT(0))
            spread = builder.shuffle_vector(spread, spread, ir.VectorType(ir.IntType(32), _LANES)(None))
            product = builder.fmul(spread, weights_at(builder.add(index, INT(1)), column))
            builder.store(builder.fadd(builder.load(sums), product), sums)
            builder.store(builder.and_(bits, builder.sub(bits, INT(1))), pending)
            builder.branch(test)
            builder.position_at_end(done)
        builder.store(builder.load(sums), vector_at(target, INT(column)), align=4)


@lowered_as("void(float32[:, ::1], int64, float32[::1], float32[::1])", _emit)
def apply_layer(weights: Floats, row: int, inputs: Floats, outputs: Floats) -> None:
    """`outputs = weights[row] + relu(inputs) @ weights[row + 1 :]`, for a multiple of 64 inputs."""
    outputs[:WIDTH] = weights[row]
    for index in np.flatnonzero(inputs > 0):
        outputs[:WIDTH] += inputs[index] * weights[row + 1 + index]
