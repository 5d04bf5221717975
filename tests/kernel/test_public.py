"""The kernel's public names."""

import os
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest

from grasshopper import kernel
from grasshopper.kernel import code_cache, compiling
from grasshopper.rules import RULEBOOK_SCORING, Card
from tests.helpers import random_positions, with_other_unseen_cards


@pytest.mark.parametrize("count", [0, 1, 513, 5000])
def test_random_rounds_depend_on_the_seed_and_not_on_the_threads(count):
    bids, tricks = kernel.random_rounds(5, 7, count, "winner", seed=3)
    assert bids.shape == tricks.shape == (count, 5)
    assert (tricks.sum(1) == 7).all()
    for threads in (2, 3, 16):
        assert np.array_equal(kernel.random_rounds(5, 7, count, "winner", 3, threads), (bids, tricks))
    assert np.array_equal(kernel.random_rounds(5, 7, count, "winner", seed=-(2**70))[0], bids) == (count == 0)


def test_random_rounds_need_no_memory_beyond_the_result():
    kernel.random_rounds(4, 10, 1)
    tracemalloc.start()
    result = kernel.random_rounds(4, 10, 500_000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert 0 <= peak - sum(array.nbytes for array in result) < 100_000


@pytest.mark.parametrize("make", [kernel.random_rounds, kernel.Batch])
@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("players", value) for value in (1, 8, 4.0, "4", True)),
        *(("hand_size", value) for value in (0, 11, None)),
        ("count", -1),
        ("lead", "dealer"),
        ("seed", 1.5),
    ],
)
def test_a_bad_argument_is_named(make, name, value):
    with pytest.raises(ValueError, match=f'^"?{name}"? must be'):
        make(**{"players": np.int64(4), "hand_size": 3, "count": 2, name: value})


def test_no_threads_is_refused():
    with pytest.raises(ValueError, match="threads must be a whole number from 1"):
        kernel.random_rounds(4, 3, 2, threads=0)


def random_actions(batch, chance):
    return (chance.random(batch.legal.shape) * batch.legal).argmax(1)


def test_a_batch_pays_net_points_and_deals_again():
    batch, chance, rows = (
        kernel.Batch(50, players=3, hand_size=2, lead="winner"),
        np.random.default_rng(0),
        range(50),
    )
    for _ in range(2):
        bids = np.zeros((50, 3), int)
        assert set(batch.to_move) == {0, 1, 2}
        for step in range(9):
            actions = random_actions(batch, chance)
            assert ((actions >= kernel.FIRST_BID) == (step < 3)).all()
            if step < 3:
                bids[rows, batch.to_move] = actions - kernel.FIRST_BID
            rewards, done = batch.step(actions)
            assert done.all() == done.any() == rewards.any() == (step == 8)
        splits = [(a, b, 2 - a - b) for a in range(3) for b in range(3 - a)]
        for row in rows:
            assert rewards[row].tolist() in [
                list(map(RULEBOOK_SCORING.net_points, bids[row], split)) for split in splits
            ]


def test_a_refused_step_changes_nothing():
    batch, twin = kernel.Batch(3, seed=4), kernel.Batch(3, seed=4)
    for actions, message in [
        ([40, 40, 0], "action 0 is not legal in row 2"),
        ([40, 2**40, -1], "row 1"),
        ([40, 40], "takes 3 whole numbers"),
        ([40.0] * 3, "takes 3 whole numbers"),
    ]:
        with pytest.raises(ValueError, match=message):
            batch.step(actions)
    for each in (batch, twin):
        each.step([41] * 3)
    assert np.array_equal(batch.observations, twin.observations)
    assert not np.array_equal(kernel.Batch(3, seed=5).observations, kernel.Batch(3, seed=4).observations)


def test_a_batch_shows_nothing_of_the_other_hands():
    from grasshopper.kernel.ai.features import encode
    from grasshopper.kernel.engine import state as s

    batch, chance = kernel.Batch(1, players=5, hand_size=4), np.random.default_rng(1)
    observation = np.empty(kernel.OBSERVATION_SIZE, np.float32)
    for _ in range(50):
        state = batch._states[0].tolist()
        for seat in set(range(5)) - {state[s.TURN]}:
            state[s.HAND + seat] = 0
        encode(state, observation)
        assert np.allclose(observation, batch.observations[0])
        batch.step(random_actions(batch, chance))


def test_observing_a_view():
    for game in random_positions(4, max_hand=5):
        if game.finished:
            break
        view = game.view(game.to_move)
        observation, legal = kernel.observe(view)
        other = with_other_unseen_cards(game, view.seat).view(view.seat)
        assert np.array_equal(kernel.observe(other)[0], observation)
        assert np.isfinite(observation).all()
        assert observation.min() >= 0
        assert observation[:40].sum() == len(view.hand)
        moves = [kernel.move_of(view, action) for action in np.flatnonzero(legal)]
        assert set(moves) <= set(view.legal_moves)
        assert len(moves) == len(
            {
                (move.colour is view.round.trump, move.number) if isinstance(move, Card) else move
                for move in view.legal_moves
            }
        )
        with pytest.raises(ValueError, match="not legal"):
            kernel.move_of(view, legal.argmin())


def test_a_change_in_any_source_changes_the_key_of_the_cache(tmp_path):
    (tmp_path / "caller.py").write_text("a = 1")
    (tmp_path / "ai").mkdir()
    (tmp_path / "ai" / "called.py").write_text("b = 1")
    before = code_cache.source_hash(tmp_path)
    (tmp_path / "ai" / "called.py").write_text("b = 2")
    assert code_cache.source_hash(tmp_path) != before


def test_the_cache_falls_back_when_a_folder_cannot_be_written(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(code_cache, "cache_folder", lambda: tmp_path / "file" / "cache")
    monkeypatch.setattr(code_cache, "data_folder", lambda: tmp_path / "data")
    assert code_cache.code_folder.__wrapped__() == tmp_path / "data" / "kernel" / code_cache.source_hash()
    monkeypatch.setattr(compiling, "code_folder", lambda: None)
    assert compiling.compiled(lambda number: number + 1)(1) == 2


def test_another_process_loads_the_compiled_code():
    kernel.random_rounds(2, 1, 1)
    program = (
        "from grasshopper.kernel.engine.random_play import *; random_rounds(2, 1, 1);"
        "print(len(play_blocks.stats.cache_hits), play_blocks.targetoptions['nogil'])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], env=os.environ).split() == [b"1", b"True"]
