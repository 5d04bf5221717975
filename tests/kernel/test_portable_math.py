"""The kernel's own `exp` and `log`, against the platform's."""

import math

import numba
import pytest

from grasshopper.kernel.compiling import portable_math


def test_exp_is_close_and_the_same_compiled():
    exp = portable_math.exp
    compiled = numba.njit(lambda x: exp(x))
    for x in (step / 7 for step in range(-4900, 4900)):
        assert exp(x) == compiled(x) == pytest.approx(math.exp(x), rel=2e-13, abs=0)
    assert (exp(0), exp(-1e9), compiled(-1e9)) == (1, 0, 0)


def test_log_is_close():
    for x in (1.01**step for step in range(-3000, 3000)):
        assert portable_math.log(x) == pytest.approx(math.log(x), rel=1e-14, abs=0)
