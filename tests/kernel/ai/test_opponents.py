from collections import Counter

import numpy as np
import pytest

from grasshopper import bots, kernel
from grasshopper.bots.weights import shipped
from grasshopper.kernel.ai.opponents import LEVELS, level_number, opponent_action
from grasshopper.kernel.engine.rng import stream
from grasshopper.kernel.engine.views import action_of, state_of
from tests.helpers import random_positions


def views(players, max_hand):
    games = random_positions(players, max_hand=max_hand)
    return [game.view(game.to_move) for game in games if not game.finished]


@np.errstate(over="ignore")
def kernels_action(level, view, rng):
    return opponent_action(
        np.array(state_of(view), np.int64), level_number(level), np.asarray(shipped()), rng
    )


@pytest.mark.parametrize("level", ["expert", "zero"])
def test_an_opponent_moves_as_its_level_does(level):
    for view in views(4, 6):
        if view.hand:
            move = bots.create(level).choose(view)
            assert kernels_action(level, view, stream(0)) == action_of(move, view.round.trump)


def test_a_random_opponent_takes_each_bid_or_card_equally_often():
    rng, doubles = stream(0), 0
    for view in [view for view in views(2, 10) if len(view.legal_moves) >= 9]:
        moves = Counter(action_of(move, view.round.trump) for move in view.legal_moves)
        drawn = Counter(kernels_action("random", view, rng) for _ in range(200 * moves.total()))
        assert {action: round(times / 200) for action, times in drawn.items()} == moves
        doubles += max(moves.values()) > 1
    assert doubles


@pytest.mark.parametrize("level", LEVELS)
def test_the_caller_plays_seat_0_alone(level):
    batch, chance = kernel.Batch(200, 3, 4, "winner", opponents=level), np.random.default_rng(0)
    for step in range(10):
        assert not batch.to_move.any()
        assert (batch.legal[:, kernel.FIRST_BID] == (step % 5 == 0)).all()
        rewards, done = batch.step((chance.random(batch.legal.shape) * batch.legal).argmax(1))
        assert done.all() == done.any() == rewards.any() == (step % 5 == 4)
    if level != "random":
        assert rewards[:, 1:].mean() > rewards[:, 0].mean() + 2
