"""Compiled code checks no bounds, so the intrinsics and the sizes of the stack arrays are checked here."""

import os
import random
import subprocess
import sys

import numba
import numpy as np
import pytest

from grasshopper import kernel
from grasshopper.bots import weights
from grasshopper.bots.champion import evaluate
from grasshopper.kernel import intrinsics
from grasshopper.kernel.ai import league
from grasshopper.kernel.engine.rng import stream
from grasshopper.kernel.engine.views import rule_fields
from grasshopper.rules import SCORING_PRESETS, Rules
from tests.helpers import ROOT, random_positions


@pytest.mark.parametrize("plain", [intrinsics.popcount, intrinsics.lowest_bit, intrinsics.highest_bit])
def test_counting_bits_is_the_same_compiled(plain):
    compiled, rng = numba.njit(lambda bits: plain(bits)), random.Random(0)
    for bits in (1, 1 << 59, *(rng.getrandbits(60) for _ in range(100))):
        assert compiled(bits) == plain(bits)


@pytest.mark.parametrize(
    ("allocate", "capacity"),
    [(intrinsics.stack_ints, intrinsics.STACK_INTS), (intrinsics.stack_floats, intrinsics.STACK_FLOATS)],
)
def test_a_stack_array_past_its_capacity_is_refused(allocate, capacity):
    length_of = numba.njit(lambda length: len(allocate(length)))
    assert length_of(capacity) == capacity
    for length in (capacity + 1, -1):
        with pytest.raises(ValueError, match=f"at most {capacity} fit"):
            length_of(length)


def use_the_largest_rounds():
    """Seven hands of 10 and eleven bids fill the arrays most; a whole deck is unseen when a batch deals."""
    game = next(game for game in random_positions(7) if game.round.number == 10)
    print(kernel.observe(game.view(game.to_move))[1].sum(), kernel.Batch(1, 7, 10).legal.sum())
    game = next(game for game in random_positions(7) if game.round.number == 2)
    print(len(evaluate(game.view(game.to_move), effort=16)))
    rules = Rules("winner", bids="uneven", scoring=SCORING_PRESETS["ten-and-two"])
    plans = np.array([[*rule_fields(rules), 7, 9, 10, 0, *range(7)]])
    networks = np.reshape(weights.shipped(), (2, -1, 128))[[0, 0, 1]]
    print(league.try_moves(networks, plans, stream(1), stream(), league.empty_choices(2)))


def test_no_index_leaves_its_array():
    # Without the JIT the kernel is plain Python on NumPy arrays of the lengths asked for, which check bounds.
    program = "from tests.kernel.test_intrinsics import *; use_the_largest_rounds()"
    env = os.environ | {"NUMBA_DISABLE_JIT": "1", "PYTHONWARNINGS": "ignore:overflow"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=env, cwd=ROOT, text=True)
    assert printed.split() == ["11", "11", "3", "1"]
