import copy
import pickle
import re

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from grasshopper import kernel
from grasshopper.adapters.gymnasium import env
from grasshopper.rules import RULEBOOK_SCORING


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
@pytest.mark.parametrize(
    "arguments",
    [
        (),
        (2, 1, "winner", "zero"),
        (7, 10, "bidder", "random"),
        (3, 4, "winner", ["casual", "grasshopper.bots.zero:Zero"]),
    ],
)
def test_an_episode_is_a_round_and_passes_gymnasiums_own_checks(arguments):
    game, chance = env(*arguments), np.random.default_rng(0)
    check_env(game)
    hand_size = arguments[1] if arguments else 10
    for _ in range(100):
        game.reset()
        actions, (*earlier, last) = zip(*play(game, chance), strict=True)
        assert earlier == [0] * hand_size
        assert last in [
            RULEBOOK_SCORING.net_points(actions[0] - kernel.FIRST_BID, taken)
            for taken in range(hand_size + 1)
        ]


@pytest.mark.parametrize("action", [0, -1, kernel.ACTIONS, 2**70, np.array(3)])
def test_an_illegal_action_ends_the_episode_below_any_result(action):
    game = env()
    game.reset(seed=1)
    _, reward, over, _, info = game.step(action)
    assert over and info["illegal_action"]
    assert reward < RULEBOOK_SCORING.net_points(1, 0)
    with pytest.raises(ResetNeeded):
        game.step(kernel.FIRST_BID)


@pytest.mark.parametrize("opponents", ["zero", ["zero", "grasshopper.bots.zero:Zero"]])
def test_the_registered_id_mixes_hand_sizes_and_shows_what_the_seat_knows(opponents):
    game = gymnasium.make(
        "Grasshopper-v0", players=3, hand_size=[1, 3], opponents=opponents, render_mode="ansi"
    )
    check_env(game.unwrapped)
    game.reset(seed=0)
    lengths = set()
    for _ in range(20):
        game.reset()
        shown = re.fullmatch(r"hand=\[(.+)\] bids=\[\? [0?] [0?]\] tricks=\[0 0 0\]", game.render())
        game.step(kernel.FIRST_BID + 1)
        cards = {int(each.rstrip("*")) - 1 + 20 * each.endswith("*") for each in shown[1].split()}
        assert set(np.flatnonzero(game.unwrapped.action_masks())) == cards and "bids=[1 0 0]" in game.render()
        steps = play(game.unwrapped, np.random.default_rng(0))
        assert len(steps) == len(shown[1].split()) and game.render() == f"over reward={steps[-1][1]}"
        lengths.add(len(steps))
    assert lengths == {1, 3}


def test_each_opponent_sits_where_the_list_puts_it():
    game, bids = env(3, 5, opponents=["zero", "random"], render_mode="ansi"), set()
    for seed in range(20):
        game.reset(seed=seed)
        game.step(kernel.FIRST_BID)
        bids.add(re.search(r"bids=\[0 (\d) (\d)", game.render()).groups())
    assert {first for first, _ in bids} == {"0"} and len(bids) > 3


def test_a_copy_plays_on_alike():
    game = env(opponents="random")
    game.reset()
    twins = game, copy.deepcopy(game), pickle.loads(pickle.dumps(game))
    first, *others = (play(twin, np.random.default_rng(0)) for twin in twins)
    assert others == [first, first]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("opponents", None),
        ("opponents", "wizard"),
        ("opponents", ["zero"]),
        ("opponents", "nowhere:bot"),
        ("hand_size", []),
        ("hand_size", [3, 11]),
        ("render_mode", "human"),
        ("players", 8),
        ("hand_size", 0),
    ],
)
def test_a_bad_argument_is_named_at_once(name, value):
    with pytest.raises(ValueError, match=f"^{name} must be"):
        env(**{name: value})
