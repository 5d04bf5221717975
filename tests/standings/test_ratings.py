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
