import pickle
import random
from collections import Counter

import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts

from grasshopper import Rules, new_game
from grasshopper.adapters.encoding import action_of
from grasshopper.adapters.ismcts import create
from grasshopper.adapters.openspiel import state_from_view
from grasshopper.rules import DECK, card_named
from tests.helpers import random_positions


def load(players=3, lead="bidder", max_hand=3):
    return pyspiel.load_game("python_grasshopper", {"players": players, "lead": lead, "max_hand": max_hand})


def random_states(game, seed=0):
    chance, state = random.Random(seed), game.new_initial_state()
    while not state.is_terminal():
        yield state
        state = state.child(chance.choice(state.legal_actions()))
    yield state


def second_round(hands, moves):
    """Red is trump, and seat 0 bids first."""
    state = load(max_hand=2).new_initial_state()
    state.apply_action(1)
    while not (state.is_chance_node() and "round=2" in str(state)):
        state.apply_action(state.legal_actions()[0])
    for word in f"{hands} R10 {moves}".split():
        state.apply_action(action_of(card_named(word) or int(word)))
    return state


@pytest.mark.parametrize(
    ("players", "lead", "max_hand"), [(2, "winner", 1), (4, "bidder", 10), (7, "winner", 3)]
)
def test_openspiels_own_checks(players, lead, max_hand):
    pyspiel.random_sim_test(load(players, lead, max_hand), num_sims=2, serialize=True, verbose=False)


def test_a_game_pickles_and_runs_as_an_rl_environment():
    environment = rl_environment.Environment(pickle.loads(pickle.dumps(load(max_hand=1))))
    step = environment.reset()
    while not step.last():
        step = environment.step(step.observations["legal_actions"][step.current_player()][:1])
    assert sorted(step.rewards) in ([-8, 40, 40], [16, 16, 40])


@pytest.mark.parametrize("lead", ["bidder", "winner"])
def test_a_resampled_state_looks_the_same_and_has_a_true_history(lead):
    game, chance = load(lead=lead), random.Random(0)
    for state in random_states(game):
        player = chance.randrange(3)
        other = state.resample_from_infostate(player, chance.random)
        assert other.information_state_string(player) == state.information_state_string(player)
        assert other.observation_tensor(player) == state.observation_tensor(player)
        assert other.legal_actions(player) == state.legal_actions(player) or state.is_chance_node()
        replayed = game.new_initial_state()
        for action in other.history():
            replayed.apply_action(action)
        assert str(replayed) == str(other)


def test_the_resampler_is_blind_to_the_true_cards():
    one = second_round("R5 B1 R6 Y3 B7 B8", "1 0 0")
    two = second_round("R5 B1 G1 G2 R20 G4", "1 0 0")
    assert one.information_state_string(1) != two.information_state_string(1)
    assert str(one.resample_from_infostate(0, lambda: 0.25)) == str(
        two.resample_from_infostate(0, lambda: 0.25)
    )


def test_the_resampler_draws_evenly_from_what_fits():
    state, chance = second_round("R5 B1 R6 Y3 B7 B8", "1 0 0 R5 R6 B7"), random.Random(0)
    worlds = [state.resample_from_infostate(0, chance.random) for _ in range(1500)]
    free, without_trumps = (Counter(world.view(seat).hand[0] for world in worlds) for seat in (1, 2))
    unseen = {card for card in DECK if str(card) not in ("R5", "B1", "R6", "B7", "R10")}
    assert set(free) == unseen
    assert set(without_trumps) == {card for card in unseen if card.colour != "R"}
    assert sum(count for card, count in free.items() if card.colour == "R") / 1500 == pytest.approx(
        17 / 74, abs=0.03
    )


def test_nobody_knows_their_own_blind_card():
    state = [each for each in random_states(load(max_hand=1)) if not each.is_terminal()][-1]
    chance = random.Random(0)
    assert state.information_state_string(0).endswith("cards=[]")
    assert len({state.resample_from_infostate(0, chance.random).history()[-6] for _ in range(20)}) > 10


@pytest.mark.parametrize("lead", ["bidder", "winner"])
def test_a_view_becomes_a_state_with_the_same_rules(lead):
    for game in random_positions(3, lead, max_hand=3):
        view = game.view(game.to_move or 0)
        state = state_from_view(view)
        seen = state.view(view.seat)
        assert (seen.rounds, seen.scores, seen.hand) == (view.rounds, view.scores, view.hand)
    assert state.returns() == game.totals


def test_ismcts_plays_it_unchanged():
    state = second_round("R5 B1 R6 Y3 B7 B8", "")
    search = ismcts.ISMCTSBot(state.get_game(), mcts.RandomRolloutEvaluator(), 14, 10)
    assert search.step(state) in state.legal_actions()


def test_the_ismcts_bot_finds_a_plain_bid_and_repeats_itself():
    assert create(0).choose(second_round("R20 R19 R6 Y3 B7 B8", "").view(0)) == 2
    view = second_round("R2 B15 R6 Y3 B7 B8", "").view(0)
    first, second = ([create(seed, 6).choose(view) for seed in range(8)] for _ in range(2))
    assert first == second


def test_the_search_follows_a_views_house_rules():
    rules = Rules(hands=[3, 1], bids="uneven", scoring={"zero": 0, "per_trick_off": 7})
    game, bot = new_game(["A", "B", "C"], rules, seed=1), create(0, simulations=5)
    while not game.finished:
        view = game.view(game.to_move)
        state, move = state_from_view(view), bot.choose(view)
        assert state.legal_actions() == sorted(map(action_of, view.legal_moves))
        assert (
            state.resample_from_infostate(view.seat, random.Random(0).random).view(view.seat).hand
            == view.hand
        )
        game = game.after(move)
    assert state.child(action_of(move)).returns() == game.totals
