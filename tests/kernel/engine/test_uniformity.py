"""Deals and random moves are uniform. The seeds are fixed, and each bound is five standard deviations."""

from collections import Counter
from math import comb

import numba
import numpy as np
import pytest

from grasshopper.kernel import random_rounds
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.dealing import deal, deal_unseen, unseen_by
from grasshopper.kernel.engine.random_play import BLOCK, PLAIN_CARDS, new_block, play_blocks
from grasshopper.kernel.engine.rng import stream
from grasshopper.kernel.engine.views import rule_fields, state_of
from grasshopper.kernel.layout import KINDS, STATE_SIZE
from grasshopper.rules import Rules
from tests.helpers import random_positions

COPIES = np.array([3] * 20 + [1] * 20)


def assert_fits(counts, shares):
    counts = np.ravel(counts)
    shares = np.broadcast_to(np.ravel(shares), counts.shape)
    assert not counts[shares == 0].any()
    expected = counts.sum() * shares[shares > 0] / shares.sum()
    freedom = len(expected) - 1
    assert ((counts[shares > 0] - expected) ** 2 / expected).sum() < freedom + 5 * (2 * freedom) ** 0.5 + 5


def kinds_in(bitboards):
    """Counts of each kind, in a new last axis."""
    kinds = np.arange(KINDS)
    return (np.asarray(bitboards)[..., None] >> (kinds + np.minimum(kinds, 20))) & COPIES


def played_cards(seats, size, blocks=60):
    """The turned-up cards, the cards by round, seat and trick, and the bids."""
    block, result, cards = new_block(seats, size), np.empty((2, blocks * BLOCK, seats), np.int8), []
    for number in range(blocks):
        play_blocks(block, 0, stream("uniform")[0], number, number + 1, *result)
        cards.append(block.cards.T.astype(int))
    cards = np.vstack(cards)
    return cards[:, 0], cards[:, 1:].reshape(-1, seats, size)[..., ::-1], result[0]


def test_the_check_notices_a_small_bias():
    with pytest.raises(AssertionError):
        assert_fits([10_000] * 9 + [10_800], 1)


@pytest.mark.parametrize(("seats", "size"), [(2, 1), (4, 10), (7, 10)])
def test_random_rounds_deal_every_card_to_every_seat_alike(seats, size):
    turned_up, cards, _ = played_cards(seats, size)
    assert_fits(np.bincount(turned_up - PLAIN_CARDS), 1)
    for seat in range(seats):
        assert_fits(np.bincount(cards[:, seat].ravel()), [20] * 60 + [19] * 20)
        trumps = np.bincount((cards[:, seat] >= PLAIN_CARDS).sum(1), minlength=size + 1)[:7]
        assert_fits(trumps, [comb(19, held) * comb(60, size - held) for held in range(len(trumps))])


def test_random_bids_are_uniform_and_independent():
    bids = random_rounds(3, 4, 100_000)[0].astype(int)
    assert_fits(np.bincount(bids @ [25, 5, 1]), 1)
    assert_fits(np.bincount(5 * bids[1:, 0] + bids[:-1, 0]), 1)
    assert_fits(np.bincount(5 * bids[BLOCK:, 0] + bids[:-BLOCK, 0]), 1)


@pytest.mark.parametrize("trick", [0, 1, 3])
def test_random_cards_are_uniform_among_the_legal_ones(trick):
    _, cards, bids = played_cards(2, 5, blocks=120)
    rounds, leader = np.arange(len(bids)), (bids[:, 1] >= bids[:, 0]).astype(int)
    led, followed = cards[rounds, leader, trick:], cards[rounds, 1 - leader, trick:]
    assert_fits(np.bincount((led < led[:, :1]).sum(1)), 1)
    is_trump = followed >= PLAIN_CARDS
    bound = (led[:, 0] >= PLAIN_CARDS) & is_trump.any(1)
    legal = is_trump | ~bound[:, None]
    ranks = (legal & (followed < followed[:, :1])).sum(1)
    assert_fits(np.bincount(ranks[~bound]), 1)
    assert_fits(np.bincount(ranks[bound & (legal.sum(1) == 2)]), 1)


@numba.njit
def redealt(state, viewer, chance, count):
    states = np.empty((count, STATE_SIZE), np.int64)
    for row in range(count):
        s.copy(state, states[row])
        if viewer < 0:
            deal(states[row], chance)
        else:
            deal_unseen(states[row], viewer, chance)
    return states


def test_whole_deals_are_uniform():
    state = np.empty(STATE_SIZE, np.int64)
    s.start(state, 7, 10, rule_fields(Rules()), 0)
    states = redealt(state, -1, stream(1), 10_000)
    held, turned_up = kinds_in(states[:, s.HAND : s.HAND + 7]), kinds_in(states[:, s.GONE])
    assert (held.sum(2) == 10).all()
    assert (held.sum(1) + turned_up <= COPIES).all()
    assert_fits(turned_up.sum(0), [0] * 20 + [1] * 20)
    assert_fits(held.sum(0), np.tile([60] * 20 + [19] * 20, 7))


def test_unseen_cards_are_dealt_uniformly_among_the_deals_that_fit():
    cases = Counter()
    for game in random_positions(5, seed=3):
        if game.finished or game.round.number not in (8, 9, 10, 20):
            continue
        seat, state = game.to_move, np.array(state_of(game.view(game.to_move)), np.int64)
        held = kinds_in(redealt(state, seat, stream(2), 1000)[:, s.HAND : s.HAND + 5])
        unseen = kinds_in(unseen_by(state, seat))
        hidden = [other for other in range(5) if other != seat or game.round.blind]
        without = [other for other in hidden if state[s.NO_TRUMP] >> other & 1]
        assert (held.sum(2) == list(map(len, game.hands))).all()
        assert (held[:, hidden].sum(1) <= unseen).all()
        plain_left = 1 - sum(len(game.hands[other]) for other in without) / unseen[:20].sum()
        for other in hidden:
            shares = np.repeat([1, 0] if other in without else [plain_left, 1], 20)
            if game.hands[other]:
                assert_fits(held[:, other].sum(0), unseen * shares)
            cases[other in without] += 1
    assert min(cases[True], cases[False]) > 10
