import copy
import pickle

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from grasshopper import kernel
from grasshopper.adapters.gymnasium import env
from grasshopper.rules import net_points


def play(game, chance):
    steps, over = [], False
    while not over:
        action = chance.choice(np.flatnonzero(game.action_masks()))
        seen, reward, over, cut_short, info = game.step(action)
        assert seen in game.observation_space
        assert not cut_short and not info["illegal_action"]
        steps.append((action, reward))
    return steps


@pytest.mark.filterwarnings("ignore:.*not having a spec")
@pytest.mark.parametrize("arguments", [(), (2, 1, "winner", "zero"), (7, 10, "bidder", "random")])
def test_an_episode_is_a_round_and_passes_gymnasiums_own_checks(arguments):
    game, chance = env(*arguments), np.random.default_rng(0)
    check_env(game)
    hand_size = arguments[1] if arguments else 10
    for _ in range(100):
        game.reset()
        actions, (*earlier, last) = zip(*play(game, chance), strict=True)
        assert earlier == [0] * hand_size
        assert last in [net_points(actions[0] - kernel.FIRST_BID, taken) for taken in range(hand_size + 1)]


@pytest.mark.parametrize("action", [0, -1, kernel.ACTIONS, 2**70, np.array(3)])
def test_an_illegal_action_ends_the_episode_below_any_result(action):
    game = env()
    game.reset(seed=1)
    _, reward, over, _, info = game.step(action)
    assert over and info["illegal_action"]
    assert reward < net_points(1, 0)
    with pytest.raises(ResetNeeded):
        game.step(kernel.FIRST_BID)


def test_a_copy_plays_on_alike():
    game = env(opponents="random")
    game.reset()
    twins = game, copy.deepcopy(game), pickle.loads(pickle.dumps(game))
    first, *others = (play(twin, np.random.default_rng(0)) for twin in twins)
    assert others == [first, first]


@pytest.mark.parametrize(
    ("name", "value"), [("opponents", None), ("opponents", "champion"), ("players", 8), ("hand_size", 0)]
)
def test_a_bad_argument_is_named_at_once(name, value):
    with pytest.raises(ValueError, match=f"^{name} must be"):
        env(**{name: value})
