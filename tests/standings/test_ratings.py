from itertools import accumulate, combinations, product

import pytest

from grasshopper.standings.ratings import START, Ratings


def test_ratings_follow_the_order_of_the_totals():
    ratings = Ratings([{"Ada": 120, "Bo": -5, "Cy": 60}] * 5)
    assert ratings["Ada"] > ratings["Cy"] > ratings["Bo"]
    assert ratings["a newcomer"] == START


def test_equal_totals_are_a_tie_in_any_seat():
    ratings = Ratings([{"Ada": 0, "Bo": -5, "Cy": 0}])
    assert ratings["Ada"] == pytest.approx(ratings["Cy"])
    assert ratings["Ada"] > START


@pytest.mark.parametrize("players", range(2, 8))
@pytest.mark.parametrize("earlier_games", [0, 10])
def test_among_equals_no_pattern_of_ties_is_misordered(players, earlier_games):
    draws = [dict.fromkeys(range(players), 0)] * earlier_games
    for steps, turn in product(product((0, 1), repeat=players - 1), range(players)):
        rising = list(accumulate(steps, initial=0))
        totals = rising[turn:] + rising[:turn]
        ratings = Ratings([*draws, dict(enumerate(totals))])
        for low, high in combinations(sorted(range(players), key=totals.__getitem__), 2):
            if totals[low] == totals[high]:
                assert ratings[low] == pytest.approx(ratings[high])
            else:
                assert ratings[low] < ratings[high]
