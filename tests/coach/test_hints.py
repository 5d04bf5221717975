import pytest

from grasshopper import from_record
from grasshopper.coach.hints import hint
from grasshopper.coach.reasons import true_reasons
from grasshopper.coach.review import judge_choice
from grasshopper.errors import Problem
from grasshopper.terminal.words import hint_lines
from tests.coach.games import about_to_shed, second_round
from tests.helpers import random_positions, with_other_unseen_cards

POSITIONS = [
    game
    for seats, lead in ((2, "winner"), (4, "bidder"), (7, "winner"))
    for game in list(random_positions(seats, lead, max_hand=3, seed=seats))[:-1:5]
]


def test_a_trump_on_the_table_is_the_moment_to_shed():
    assert hint_lines(hint(about_to_shed().view(0))) == [
        "Play Y20. A trump is already on the table, so your 20 is safe to throw away."
    ]


def test_a_bid_comes_with_the_chance_of_making_each_one():
    game = from_record(second_round(["R19 R20", "G3 G9", "B4 B5"], [None, 0, 0]), seed=0)
    assert hint_lines(hint(game.view(0))) == [
        "Bid 2. You hold the 2 highest trumps left, and each is sure of a trick.",
        "Chance of making each bid: 0: 0%, 1: 0%, 2: 100%",
    ]


def test_a_hint_is_legal_has_a_true_reason_and_is_never_blamed_in_a_review():
    for game in POSITIONS:
        view = game.view(game.to_move)
        given = hint(view)
        assert given.move in view.legal_moves
        assert given.reason in true_reasons(view, given.move) or given.reason.code == "reason-best-on-average"
        assert judge_choice(view, given.move).verdict == "best"


def test_a_hint_does_not_change_with_unseen_cards():
    for game in POSITIONS:
        seat = game.to_move
        assert hint(game.view(seat)) == hint(with_other_unseen_cards(game, seat).view(seat))


@pytest.mark.parametrize("seat", [1, None])
def test_there_is_no_hint_out_of_turn(seat):
    with pytest.raises(Problem, match="when it is your turn"):
        hint(about_to_shed().view(seat))
