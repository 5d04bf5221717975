"""A dense layer, in plain NumPy and as hand-written LLVM, which keeps the sums in vector registers."""

from typing import Any

import numpy as np
from llvmlite import ir

from grasshopper.kernel.intrinsics import INT, Floats, cgutils, lowered_as
from grasshopper.kernel.layout import LAYER_INPUTS, WIDTH

_FLOAT = ir.FloatType()


def _lanes(context: Any) -> int:
    """How many sums fit in the registers. WebAssembly is made from the code for a generic processor."""
    _, processor, features = context.codegen().magic_tuple()
    return 32 if processor == "generic" else 128 if "+avx512f" in features else 64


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

    # First list the positive inputs, without a branch that could be mispredicted.
    positive = cgutils.alloca_once(builder, INT, max(LAYER_INPUTS))
    count = cgutils.alloca_once_value(builder, INT(0))
    with cgutils.for_range(builder, source.nitems) as loop:
        counts = builder.fcmp_ordered(">", builder.load(builder.gep(source.data, [loop.index])), _FLOAT(0))
        builder.store(loop.index, builder.gep(positive, [builder.load(count)]))
        builder.store(builder.add(builder.load(count), builder.zext(counts, INT)), count)
    sums = cgutils.alloca_once(builder, vector)
    for column in range(0, WIDTH, lanes):
        builder.store(builder.load(vector_at(biases, column), align=4), sums)
        with cgutils.for_range(builder, builder.load(count)) as loop:
            index = builder.load(builder.gep(positive, [loop.index]))
            value = builder.load(builder.gep(source.data, [index]))
            spread = builder.insert_element(vector(None), value, INT(0))
            spread = builder.shuffle_vector(spread, spread, ir.VectorType(ir.IntType(32), lanes)(None))
            row = builder.gep(biases, [builder.mul(builder.add(index, INT(1)), INT(WIDTH))])
            product = builder.fmul(spread, builder.load(vector_at(row, column), align=4))
            builder.store(builder.fadd(builder.load(sums), product), sums)
        builder.store(builder.load(sums), vector_at(target.data, column), align=4)


@lowered_as("void(float32[:, ::1], int64, float32[::1], float32[::1])", _emit)
def apply_layer(weights: Floats, row: int, inputs: Floats, outputs: Floats) -> None:
    """`outputs = weights[row] + relu(inputs) @ weights[row + 1 :]`, for up to 192 inputs."""
    outputs[:WIDTH] = weights[row]
    for index in np.flatnonzero(inputs > 0):
        outputs[:WIDTH] += inputs[index] * weights[row + 1 + index]
