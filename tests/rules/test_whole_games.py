"""What holds in every position of every game."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grasshopper import from_record, new_game, to_record
from tests.helpers import random_positions, with_other_unseen_cards

every_table = pytest.mark.parametrize(
    ("seats", "lead"), [(seats, lead) for seats in range(2, 8) for lead in ("bidder", "winner")]
)
seeds = st.integers(0, 2**32)


@every_table
@settings(max_examples=4)
@given(seed=seeds, max_hand=st.sampled_from([10, 1, 4]))
def test_a_whole_game_adds_up(seats, lead, seed, max_hand):
    *positions, game = random_positions(seats, lead, max_hand, seed)
    for position in positions:
        assert [seat for seat in range(seats) if position.view(seat).legal_moves] == [position.to_move]
    assert len(game.rounds) == 2 * max_hand
    for index, (round_, deal) in enumerate(zip(game.rounds, game.deals, strict=True)):
        assert round_.dealer == (game.first_dealer + index) % seats
        assert sum(round_.taken) == round_.hand_size
        assert set(round_.plays()) == {(seat, card) for seat, hand in enumerate(deal.hands) for card in hand}
    assert game.totals == [
        sum(score.points[seat] - 5 * score.grasshoppers[seat] for score in game.scores)
        for seat in range(seats)
    ]
    assert {game.totals[seat] for seat in game.winners} == {max(game.totals)}


@every_table
@settings(max_examples=3)
@given(seed=seeds)
def test_games_that_differ_only_in_unseen_cards_give_equal_views(seats, lead, seed):
    differing = 0
    for game in random_positions(seats, lead, 4, seed):
        seat = (seed + len(game.round.on_table)) % seats
        other = with_other_unseen_cards(game, seat, seed)
        assert other.view(seat) == game.view(seat)
        assert repr(other.view(seat)) == repr(game.view(seat))
        assert other.view(None) == game.view(None)
        assert repr(other) == repr(game)
        differing += other.hands != game.hands
    assert differing > 20


def test_views_differ_once_the_seat_has_seen_something_new():
    views = [game.view(0) for game in random_positions(3, max_hand=3)]
    assert len(set(views)) == len(views)


@every_table
def test_a_record_brings_back_any_position(seats, lead):
    for game in list(random_positions(seats, lead, 3, seed=seats))[::-3]:
        record = json.loads(json.dumps(to_record(game)))
        restored = from_record(record)
        assert to_record(restored) == record
        assert [restored.view(seat) for seat in range(seats)] == [game.view(seat) for seat in range(seats)]


def test_a_seed_fixes_the_deals_and_the_lot():
    names = ["North", "East", "South"]
    assert new_game(names, seed=7) == new_game(names, seed=7) != new_game(names, seed=8)
    assert new_game(names) != new_game(names)
    assert {new_game(names, seed=seed).first_dealer for seed in range(30)} == {0, 1, 2}


def test_rounds_that_a_record_lacks_are_dealt_from_the_seed():
    record = to_record(new_game(["North", "South"], seed=1))
    assert from_record(record, seed=2) == from_record(record, seed=2) != from_record(record, seed=3)


def test_a_dealt_round_shows_a_seat_only_its_own_cards_and_its_repr_none():
    for game in random_positions(3, max_hand=2):
        dealt = game.in_play
        assert dealt.seen_by(None) == ()
        assert [dealt.seen_by(seat) for seat in range(3)] == [
            () if dealt.round.blind else hand for hand in game.hands
        ]
        assert repr(dealt) == f"DealtRound(round={game.round!r})"
