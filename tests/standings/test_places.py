"""Who gets a place, and what a season leaves out."""

import pytest

from grasshopper.history.loading import read_games
from grasshopper.standings.season import season_of
from tests.helpers import EXAMPLES, run_command
from tests.standings.test_season import column, duel

FAMILY = EXAMPLES / "family-sheets"


def table_of(*names):
    return season_of(read_games(FAMILY / f"{name}.csv" for name in names))["everybody"]


def test_joint_winners_stand_above_third_place():
    assert column(table_of("joint-winners"), "place") == {
        "North": 1,
        "East": 1,
        "South": 3,
        "West": 4,
        "Guest": 5,
    }


@pytest.mark.parametrize(
    ("regular_games", "guest_games", "has_place"), [(0, 1, True), (1, 1, False), (5, 2, False), (5, 3, True)]
)
def test_a_place_takes_three_games_or_as_many_as_anybody_has(regular_games, guest_games, has_place):
    games = [duel(*["Ann", "Bo"][:: (-1) ** day], day + 1) for day in range(regular_games)]
    games += [duel("Guest", "Ann", day + 20) for day in range(guest_games)]
    rows = season_of(games)["everybody"]["players"]
    assert max(rows, key=lambda row: row["rating"])["name"] == "Guest"
    assert (rows[0]["name"], rows[0]["place"]) == ("Guest" if has_place else "Ann", 1)
    places = [row["place"] for row in rows]
    assert places == sorted(places, key=lambda place: place or 99)
    assert (next(row["place"] for row in rows if row["name"] == "Guest") is not None) == has_place


def test_a_sheet_of_points_says_nothing_of_kept_zeros():
    points, whole = table_of("points-only"), table_of("bid-and-got")
    assert {*column(points, "zero_bids").values(), *column(points, "kept_zeros").values()} == {0}
    assert column(points, "exact_bids") == column(whole, "exact_bids")
    assert (column(whole, "kept_zeros")["South"], column(whole, "zero_bids")["South"]) == (3, 5)


def test_the_command_says_what_it_leaves_out_and_why(tmp_path):
    short = tmp_path / "short.csv"
    short.write_text("round,Ann,Bo\n1,11,20\n")
    done = run_command("season", FAMILY / "late-and-left.csv", short)
    assert "West came in round 3." in done.stderr
    assert "there in every round, so not for North, West." in done.stderr
    assert "short.csv: This stops after round 1 of 20, so it does not count." in done.stderr
    short.write_text("round,Ann,Bo,ended_early\n1,11,20,yes\n")
    assert "Ann, Bo: 1 game" in run_command("season", short).stdout
