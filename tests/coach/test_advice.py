"""Among moves that are equal within the noise, the coach names the rulebook's."""

import json

import pytest

from grasshopper import from_record
from grasshopper.coach.advice import advised
from grasshopper.coach.hints import hint
from grasshopper.coach.judge import Option
from grasshopper.coach.positions import turns
from grasshopper.coach.review import judge_choice
from grasshopper.rules import as_move, plain_move, strength, winning_card
from tests.coach.games import played, second_round
from tests.helpers import ROOT


def test_the_hint_and_the_review_shed_the_15():
    record = json.loads((ROOT / "tests/examples/hint-keeps-the-15.json").read_text("utf-8"))
    view = from_record(record, seed=0).view(0)
    assert hint(view).best == "B15"
    assert judge_choice(view, as_move("B15")).verdict == "best"
    low = judge_choice(view, as_move("B2"))
    assert (low.verdict, low.loss, low.best, low.advised) == ("fine", 0, "B2", "B15")
    assert low.reason == hint(view).reason


def test_the_rule_of_thumb_does_not_overrule_two_points():
    record = json.loads((ROOT / "tests/examples/best-choice-is-worse.json").read_text("utf-8"))
    view = next(before for before, _ in turns(from_record(record, seed=0), 3) if before.to_move == 0).view(0)
    assert hint(view).best == judge_choice(view, 2).best == 1
    assert judge_choice(view, 1).verdict == "best" != judge_choice(view, 2).verdict


def test_no_hint_keeps_a_higher_card_that_is_just_as_safe():
    discards = 0
    for game in (played(max_hand=5, seed=seed) for seed in range(3)):
        for before, _ in (turn for number in range(3, 8) for turn in turns(game, number)):
            view = before.view(before.to_move)
            table, trump = view.round.on_table, view.round.trump
            if not table or view.round.bids[view.seat] != view.round.taken[view.seat]:
                continue
            given = hint(view)
            equal = [as_move(option.move) for option in given.options if not option.loss]
            safe = [strength(card, trump) for card in equal if winning_card([*table, card], trump) != card]
            if len(safe) > 1:
                discards += 1
                assert strength(given.move, trump) == max(safe)
    assert discards > 20


@pytest.mark.parametrize(
    ("hand", "bids", "plays", "expected"),
    [
        ("Y3 R12", [None, 0, 0], "", 1),
        ("Y3 Y12", [None, 0, 0], "", 0),
        ("Y3 Y12", [1, 2, 0], "G9 B4", "Y12"),
        ("Y3 Y12", [0, 1, 0], "G9 B4", "Y3"),
    ],
)
def test_the_rulebook_decides_only_among_equals(hand, bids, plays, expected):
    view = from_record(second_round([hand, "G3 G9", "B4 B5"], bids, plays), seed=0).view(0)

    def named(points, loss):
        moves = map(plain_move, view.legal_moves)
        options = [Option(move, *((points, 0, loss) if move == expected else (5, 0, 0)), 2) for move in moves]
        return advised(view, options).move

    assert named(4.6, loss=0) == expected not in (named(4.6, loss=0.4), named(4, loss=0))
