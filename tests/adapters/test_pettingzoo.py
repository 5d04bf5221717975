import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from grasshopper import IllegalMove, bots
from grasshopper.adapters import encoding
from grasshopper.adapters.pettingzoo import env
from tests.helpers import random_positions, with_other_unseen_cards


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize(
    ("players", "lead", "max_hand"), [(2, "winner", 1), (4, "bidder", 10), (7, "winner", 4)]
)
def test_pettingzoos_own_checks(players, lead, max_hand):
    api_test(env(players, lead, max_hand), num_cycles=150)
    seed_test(lambda: env(players, lead, max_hand), num_cycles=50)


def test_rewards_add_up_to_the_totals():
    game, bot = env(3, max_hand=4), bots.create("casual")
    game.reset(seed=1)
    earned = dict.fromkeys(game.agents, 0)
    for agent in game.agent_iter():
        _, reward, over, _, _ = game.last()
        earned[agent] += reward
        game.step(None if over else encoding.action_of(bot.choose(game.unwrapped.view(agent))))
    final = game.unwrapped.view("player_0")
    assert final.finished
    assert list(earned.values()) == final.totals


def test_an_observation_holds_only_what_its_agent_knows():
    game = env(3, max_hand=3).unwrapped
    for position in list(random_positions(3, max_hand=3))[:-1]:
        for seat, agent in enumerate(game.possible_agents):
            game._game = position
            seen = game.observe(agent)
            game._game = with_other_unseen_cards(position, seat)
            np.testing.assert_equal(game.observe(agent), seen)
            held = {encoding.move_of(action) for action in np.flatnonzero(seen["observation"][:80])}
            assert held == (set() if position.round.blind else set(position.hands[seat]))
            assert seen["action_mask"].any() == (seat == position.to_move)


@pytest.mark.parametrize("action", [0, 82, 91, -1])
def test_an_illegal_action_changes_nothing(action):
    game = env()
    game.reset(seed=0)
    before = game.unwrapped.view("player_0")
    with pytest.raises(IllegalMove):
        game.step(action)
    assert game.unwrapped.view("player_0") == before


@pytest.mark.parametrize(("adapter", "library"), [("pettingzoo", "gymnasium"), ("openspiel", "pyspiel")])
def test_a_missing_extra_says_what_to_install(adapter, library):
    script = f"import sys; sys.modules['{library}'] = None; import grasshopper.adapters.{adapter}"
    failed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert 'pip install ".[research]"' in failed.stderr.splitlines()[-1]


def test_an_unseeded_environment_can_be_copied_and_pickled():
    game = env()
    game.reset()
    for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert twin.unwrapped.view("player_0") == game.unwrapped.view("player_0")
