"""A dense layer in fixed point, as plain NumPy and as LLVM that keeps the sums in vector registers.

Weights and inputs have 16 bits and sums 32. So the network fits in a core's cache, one instruction multiplies
two inputs' rows, and all processors agree.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from llvmlite import ir

from grasshopper.kernel.intrinsics import INT, Floats, Weights, cgutils, lowered_as
from grasshopper.kernel.layout import LARGEST_FIXED, LAYER_INPUTS, WEIGHT_SCALE, WIDTH

INPUT_SCALE = 1024
# `cross_compiling` puts WebAssembly's instruction in the place of this function.
PAIR_SUMS = "pair_sums"
_FLOAT, _SHORT, _SUM = ir.FloatType(), ir.IntType(16), ir.IntType(32)
_BLOCK = ir.VectorType(_FLOAT, 64)
# The weights in 128 bits. Wider registers interleave within each such part.
_PART = 8


def _shuffled(builder: Any, pair: Iterable[Any], places: list[int]) -> Any:
    return builder.shuffle_vector(*pair, ir.VectorType(_SUM, len(places))(places))


def _pair_sums(module: Any, width: int) -> Any:
    """The function that multiplies two vectors, and adds neighbours."""
    if PAIR_SUMS not in module.globals:
        kind = ir.FunctionType(ir.VectorType(_SUM, width // 2), [ir.VectorType(_SHORT, width)] * 2)
        function = ir.Function(module, kind, PAIR_SUMS)
        function.linkage = "linkonce_odr"
        builder: Any = ir.IRBuilder(function.append_basic_block())
        products = builder.mul(*(builder.sext(each, ir.VectorType(_SUM, width)) for each in function.args))
        halves = (_shuffled(builder, [products] * 2, list(range(odd, width, 2))) for odd in (0, 1))
        builder.ret(builder.add(*halves))
    return module.globals[PAIR_SUMS]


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


def _list_inputs(builder: Any, source: Any) -> tuple[Any, Any, Any]:
    """The inputs that add something, after a 1 for the biases: their values, their rows, and their pairs."""
    values, rows = (cgutils.alloca_once(builder, kind, max(LAYER_INPUTS) + 2) for kind in (_SHORT, INT))
    count = cgutils.alloca_once(builder, INT)

    def append(value: Any, row: Any) -> None:
        place = builder.load(count)
        builder.store(value, builder.gep(values, [place]))
        builder.store(builder.mul(row, INT(WIDTH)), builder.gep(rows, [place]))
        builder.store(builder.add(place, INT(1)), count)

    builder.store(INT(0), count)
    append(_SHORT(INPUT_SCALE), INT(0))
    with _for_each_positive(builder, source) as index:
        value = builder.fmul(builder.load(builder.gep(source.data, [index])), _FLOAT(INPUT_SCALE))
        value, largest = builder.fadd(value, _FLOAT(0.5)), _FLOAT(LARGEST_FIXED)
        value = builder.select(builder.fcmp_ordered("<", value, largest), value, largest)
        append(builder.fptosi(value, _SHORT), builder.add(index, INT(1)))
    append(_SHORT(0), INT(0))
    return values, rows, builder.udiv(builder.load(count), INT(2))


def _emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
    table, source, target = (
        context.make_array(signature.args[index])(context, builder, args[index]) for index in (0, 2, 3)
    )
    # WebAssembly is made from the code for a generic processor.
    width = 2 * _PART if "+avx2" in context.codegen().magic_tuple()[2] else _PART
    shorts, sums, floats = (
        ir.VectorType(*each) for each in ((_SHORT, width), (_SUM, width // 2), (_FLOAT, width))
    )
    # A vector of weights feeds two of sums: the first half of each part's columns, and the second.
    halves = [[each for each in range(width) if 2 * (each % _PART) // _PART == half] for half in (0, 1)]
    in_order = [[*halves[0], *halves[1]].index(column) for column in range(width)]
    totals = {
        start: [cgutils.alloca_once(builder, sums) for _ in halves] for start in range(0, 4 * width, width)
    }
    values, rows, pairs = _list_inputs(builder, source)
    block_size = builder.mul(builder.add(source.nitems, INT(1)), INT(WIDTH))
    biases = builder.gep(table.data, [builder.mul(args[1], INT(WIDTH))])

    def at(data: Any, kind: Any, *steps: Any) -> Any:
        for step in steps:
            data = builder.gep(data, [step], inbounds=True)
        return builder.bitcast(data, kind.as_pointer())

    with cgutils.for_range_slice(builder, INT(0), args[4], INT(4 * width)) as (column, _):
        block = builder.mul(builder.udiv(column, INT(WIDTH)), block_size)
        first = at(biases, _SHORT, block, builder.urem(column, INT(WIDTH)))
        for total in (each for both in totals.values() for each in both):
            builder.store(sums(None), total)
        with cgutils.for_range(builder, pairs) as loop:
            place = builder.mul(loop.index, INT(2))
            both = builder.insert_element(sums(None), builder.load(at(values, _SUM, place), align=2), INT(0))
            inputs = builder.bitcast(_shuffled(builder, [both] * 2, [0] * sums.count), shorts)
            two_rows = [builder.load(at(rows, INT, place, INT(step))) for step in (0, 1)]
            for start, own in totals.items():
                weights = [builder.load(at(first, shorts, row, INT(start)), align=2) for row in two_rows]
                for total, half in zip(own, halves, strict=True):
                    zipped = _shuffled(builder, weights, [each + row for each in half for row in (0, width)])
                    added = builder.call(_pair_sums(builder.module, width), [zipped, inputs])
                    builder.store(builder.add(builder.load(total), added), total)
        for start, own in totals.items():
            whole = builder.sitofp(_shuffled(builder, map(builder.load, own), in_order), floats)
            scaled = builder.fmul(whole, floats([1 / (INPUT_SCALE * WEIGHT_SCALE)] * width))
            builder.store(scaled, at(target.data, floats, column, INT(start)), align=4)


@lowered_as("void(int16[:, ::1], int64, float32[::1], float32[::1], int64)", _emit)
def apply_layer(weights: Weights, row: int, inputs: Floats, outputs: Floats, needed: int) -> None:
    """`outputs = biases + relu(inputs) @ matrix`, for a multiple of 64 inputs and the blocks from `row` on.

    `outputs` has room for whole blocks, of which those past `needed` may be left as they were.
    """
    rounded = np.minimum(inputs.clip(0) * INPUT_SCALE + 0.5, LARGEST_FIXED)
    fixed = np.append(INPUT_SCALE, rounded).astype(np.int32)
    for first in range(0, needed, WIDTH):
        sums = fixed @ weights[row : row + len(fixed)]
        outputs[first : first + WIDTH] = sums.astype(np.float32) / (INPUT_SCALE * WEIGHT_SCALE)
        row += len(fixed)
