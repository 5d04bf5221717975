import pytest

from grasshopper import from_record
from grasshopper.coach import judge
from grasshopper.coach.puzzles import CLEAR_LEAD, as_puzzle, generate
from grasshopper.coach.review import review_round
from tests.coach.games import KEPT_THE_TWENTY, second_round


@pytest.mark.parametrize("number", [1, 2, 3])
@pytest.mark.parametrize("kind", ["zero", "bid"])
def test_a_puzzle_has_one_clearly_best_answer_and_shows_one_hand(kind, number):
    puzzle = generate(kind, number)
    best, second = sorted((option.points for option in puzzle.options), reverse=True)[:2]
    assert best - second > CLEAR_LEAD and judge.best_of(puzzle.options).move == puzzle.best
    (own,) = (place for place in puzzle.position.places if place.hand)
    assert own.seat == puzzle.seat
    assert (own.bid, own.taken) == ((0, 0) if kind == "zero" else (None, 0))


def test_the_number_decides_the_puzzle():
    assert generate("zero", 5) == generate("zero", 5) != generate("zero", 6)


def test_a_players_blunder_becomes_a_puzzle_without_the_answer_on_the_table():
    puzzle = review_round(from_record(KEPT_THE_TWENTY, seed=0), 0, 2).puzzles[-1]
    assert (puzzle.kind, puzzle.best) == ("zero", "Y20")
    assert [place.played for place in puzzle.position.places] == ["R15", "B4", None]


def test_two_equally_good_answers_make_no_puzzle():
    view = from_record(second_round(["Y20 G20", "R15 G9", "B4 B5"], [0, 1, 0], "R15 B4"), seed=0).view(0)
    assert as_puzzle(view, judge.weigh(view)) is None
