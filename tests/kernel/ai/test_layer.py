"""The hand-written LLVM layer against its plain reference."""

import numba
import numpy as np
import pytest

from grasshopper.kernel.ai.layer import apply_layer
from grasshopper.kernel.layout import WEIGHT_SCALE, WIDTH


@numba.njit
def compiled_layer(weights, row, inputs, outputs):
    apply_layer(weights, row, inputs, outputs, len(outputs))


@pytest.mark.parametrize("size", [64, 128, 192, 320])
@pytest.mark.parametrize("row", [0, 37])
@pytest.mark.parametrize("shift", [-9, 0, 9], ids=["no input counts", "half of them", "all"])
def test_both_give_the_same_bits(size, row, shift):
    rng = np.random.default_rng(size + row)
    weights = rng.integers(-WEIGHT_SCALE, WEIGHT_SCALE, (row + 1 + size, WIDTH), np.int16)
    inputs = rng.standard_normal(size, np.float32) + shift
    plain, compiled = np.full((2, WIDTH), np.nan, np.float32)
    apply_layer(weights, row, inputs, plain, WIDTH)
    compiled_layer(weights, row, inputs, compiled)
    assert plain.tobytes() == compiled.tobytes()
    assert np.allclose(plain, np.append(1, inputs.clip(0)) @ weights[row:] / WEIGHT_SCALE, atol=0.02)


def test_a_wide_layer_takes_a_block_for_each_part():
    rng = np.random.default_rng(0)
    blocks = rng.integers(-WEIGHT_SCALE, WEIGHT_SCALE, (2, 65, WIDTH), np.int16)
    inputs = rng.standard_normal(64, np.float32)
    plain, compiled = np.full((2, 2 * WIDTH), np.nan, np.float32)
    apply_layer(np.vstack(blocks), 0, inputs, plain, 2 * WIDTH)
    compiled_layer(np.vstack(blocks), 0, inputs, compiled)
    assert plain.tobytes() == compiled.tobytes()
    assert np.allclose(plain, np.append(1, inputs.clip(0)) @ np.hstack(blocks) / WEIGHT_SCALE, atol=0.02)


def test_an_input_past_the_range_counts_as_the_largest():
    weights, inputs = np.full((65, WIDTH), WEIGHT_SCALE, np.int16), np.zeros(64, np.float32)
    inputs[3], outputs = 1e6, np.empty(WIDTH, np.float32)
    compiled_layer(weights, 0, inputs, outputs)
    assert np.allclose(outputs, 1 + 32, atol=0.01)
