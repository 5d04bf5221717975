"""The hand-written LLVM layer against its plain reference."""

import numba
import numpy as np
import pytest

from grasshopper.kernel.ai.layer import apply_layer
from grasshopper.kernel.layout import WIDTH


@numba.njit
def compiled_layer(weights, row, inputs, outputs):
    apply_layer(weights, row, inputs, outputs, len(outputs))


@pytest.mark.parametrize("size", [64, 128, 192, 320])
@pytest.mark.parametrize("row", [0, 37])
@pytest.mark.parametrize("shift", [-9, 0, 9], ids=["no input counts", "half of them", "all"])
def test_both_give_the_same_bits(size, row, shift):
    rng = np.random.default_rng(size + row)
    weights = rng.standard_normal((row + 1 + size, WIDTH), np.float32)
    inputs = rng.standard_normal(size, np.float32) + shift
    plain, compiled = np.full((2, WIDTH), np.nan, np.float32)
    apply_layer(weights, row, inputs, plain, WIDTH)
    compiled_layer(weights, row, inputs, compiled)
    assert plain.tobytes() == compiled.tobytes()
    assert np.allclose(plain, weights[row] + inputs.clip(0) @ weights[row + 1 :], atol=1e-3)


def test_a_wide_layer_takes_a_block_for_each_part():
    rng = np.random.default_rng(0)
    blocks, inputs = rng.standard_normal((2, 65, WIDTH), np.float32), rng.standard_normal(64, np.float32)
    plain, compiled = np.full((2, 2 * WIDTH), np.nan, np.float32)
    apply_layer(np.vstack(blocks), 0, inputs, plain, 2 * WIDTH)
    compiled_layer(np.vstack(blocks), 0, inputs, compiled)
    assert plain.tobytes() == compiled.tobytes()
    assert np.allclose(plain, np.append(1, inputs.clip(0)) @ np.hstack(blocks), atol=1e-3)
