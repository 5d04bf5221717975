"""The kernel and `rules` agree, move for move."""

import random
from itertools import product

import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grasshopper import Rules, new_game
from grasshopper.kernel.engine import hands
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.random_play import BLOCK, PLAIN_CARDS, new_block, play_blocks
from grasshopper.kernel.engine.rng import stream
from grasshopper.kernel.engine.views import action_of, rule_fields, state_of
from grasshopper.kernel.layout import ACTIONS, MAX_MOVES, STATE_SIZE
from grasshopper.rules import DECK, LEADS, Colour, Deal, Round, Scoring, bidding_order, playable
from grasshopper.rules.moves import legal_moves
from tests.helpers import random_positions

TABLES = list(product(range(2, 8), LEADS))
start, apply, legal_actions, is_legal, net_points = map(
    numba.njit, (s.start, s.apply, s.legal_actions, s.is_legal, s.net_points)
)


def bitboard(cards, trump):
    return sum(hands.one(action_of(card, trump)) for card in cards)


def by_seat(state, field):
    return tuple(state[field : field + state[s.SEATS]].tolist())


@pytest.mark.parametrize(("seats", "lead"), TABLES)
@given(seed=st.integers(0, 2**32))
def test_the_same_after_every_move(seats, lead, seed):
    chance = random.Random(seed)
    size, dealer, deck = chance.randint(1, 10), chance.randrange(seats), chance.sample(DECK, len(DECK))
    scoring = Scoring(*(chance.randint(0, chance.choice([2, 20, 100])) for _ in range(6)))
    rules = Rules(lead, bids=chance.choice(["free", "uneven"]), scoring=chance.choice([None, scoring]))
    round_ = Round(1, size, False, dealer, rules, deck.pop(), (None,) * seats)
    held = [[deck.pop() for _ in range(size)] for _ in range(seats)]
    state, actions, trump = np.empty(STATE_SIZE, np.int64), np.empty(MAX_MOVES, np.int64), round_.trump
    start(state, seats, size, np.array(rule_fields(rules)), dealer)
    state[s.HAND : s.HAND + seats] = [bitboard(hand, trump) for hand in held]
    while (seat := round_.to_move) is not None:
        moves = legal_moves(round_, held[seat])
        expected = sorted({action_of(move, trump) for move in moves})
        assert state[s.TURN] == seat
        assert actions[: legal_actions(state, actions)].tolist() == expected
        assert [action for action in range(-1, ACTIONS + 1) if is_legal(state, action)] == expected
        move = chance.choice(moves)
        apply(state, action_of(move, trump))
        if round_.bidding:
            round_ = round_.with_bid(seat, move)
        else:
            round_ = round_.with_card(move)
            held[seat].remove(move)
        assert by_seat(state, s.HAND) == tuple(bitboard(hand, trump) for hand in held)
        assert by_seat(state, s.BID) == tuple(-1 if bid is None else bid for bid in round_.bids)
        assert by_seat(state, s.TAKEN) == round_.taken
        assert state[s.LEADER] == round_.leader
        assert not round_.on_table or state[s.WINNING] == round_.winning
    assert state[s.TRICKS_LEFT] == 0
    assert tuple(net_points(state, seat) for seat in range(seats)) == round_.score.net


@pytest.mark.parametrize(("seats", "lead"), [(2, "winner"), (4, "bidder"), (7, "winner")])
def test_a_view_becomes_a_state_with_its_own_hand_alone(seats, lead):
    for game in random_positions(seats, lead, max_hand=6):
        if game.finished:
            break
        view = game.view(game.to_move)
        state, round_ = state_of(view), game.round
        assert by_seat(state, s.HAND) == tuple(
            bitboard(view.hand, round_.trump) * (seat == view.seat) for seat in range(seats)
        )
        assert state[s.GONE] == bitboard(
            [round_.trump_card, *(card for _, card in round_.plays())], round_.trump
        )
        assert (state[s.TURN], state[s.BLIND], by_seat(state, s.TAKEN)) == (
            view.seat,
            round_.blind,
            round_.taken,
        )
        plays = list(round_.plays())
        without = {
            seat
            for index, (seat, card) in enumerate(plays)
            if plays[index - index % seats][1].colour is round_.trump and card.colour is not round_.trump
        }
        assert state[s.NO_TRUMP] == sum(1 << seat for seat in without)


def card_numbered(number):
    """As `random_rounds` numbers them, with blue as trump."""
    if number >= PLAIN_CARDS:
        return DECK[number]
    return DECK[20 * (number % 3) + number // 3]


@pytest.mark.parametrize(("seats", "lead"), TABLES)
@pytest.mark.parametrize("size", [1, 4, 10])
def test_random_rounds_replay_under_the_rules(seats, lead, size):
    block, bids, tricks = new_block(seats, size), *np.empty((2, BLOCK, seats), np.int8)
    play_blocks(block, int(lead == "winner"), stream(size)[0], 0, 1, bids, tricks)
    for lane in range(0, BLOCK, 17):
        turned_up, *cards = map(card_numbered, block.cards[:, lane].tolist())
        held = [cards[seat * size : (seat + 1) * size] for seat in range(seats)]
        assert turned_up.colour is Colour.BLUE
        assert Deal(tuple(map(tuple, held)), turned_up).fits(seats, size)
        round_ = Round(1, size, False, 0, Rules(lead), turned_up, (None,) * seats)
        for seat in bidding_order(0, seats):
            round_ = round_.with_bid(seat, int(bids[lane, seat]))
        while (seat := round_.to_move) is not None:
            assert held[seat][-1] in playable(held[seat], round_.on_table, round_.trump)
            round_ = round_.with_card(held[seat].pop())
        assert round_.taken == tuple(tricks[lane])


def test_only_the_mover_has_a_state():
    game = new_game(["North", "South"], Rules(), seed=1)
    for seat in (None, 1 - game.to_move):
        with pytest.raises(ValueError, match="whose turn it is"):
            state_of(game.view(seat))
