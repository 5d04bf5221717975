import json
from dataclasses import replace
from datetime import datetime

import pytest

from grasshopper import to_record
from grasshopper.errors import Problem
from grasshopper.history.copies import lasting_id
from grasshopper.history.people import merged
from grasshopper.rules import Rules
from grasshopper.scorepad.bots import bots_by_name
from grasshopper.scorepad.loading import parse_games
from grasshopper.scorepad.sheet import Sheet, SheetRound
from grasshopper.scorepad.writing import to_csv
from grasshopper.standings.season import season_of
from tests.helpers import EXAMPLES, ROOT, random_positions, run_command
from tests.scorepad.samples import as_csv, long_rows, one_sheet

EXAMPLE = one_sheet(as_csv(long_rows()))
ID = "0b1c2d3e-0000-4000-8000-123456789abc"


def duel(winner, loser, day=None, **more):
    """40 against -8."""
    when = datetime(2026, 1, day) if day else None
    return Sheet(
        (winner, loser), Rules(max_hand=1), (SheetRound((0, 0), (0, 1)),) * 2, played_at=when, **more
    )


def column(table, name):
    return {row["name"]: row[name] for row in table["players"]}


def test_the_figures_of_one_game():
    table = season_of([EXAMPLE])["everybody"]
    winner = table["players"][0]
    assert winner.pop("rating") > 1000
    assert winner == {
        "name": "Szülő",
        "games": 1,
        "wins": 1,
        "average": 79,
        "round_average": 13.2,
        "rounds": 6,
        "exact_bids": 5,
        "zero_bids": 4,
        "kept_zeros": 3,
        "grasshoppers": 1,
        "place": 1,
        "bot": False,
    }
    assert {record["kind"]: (record["name"], record["value"]) for record in table["records"]} == {
        "highest_total": ("Szülő", 79),
        "widest_win": ("Szülő", 41),
        "most_wins_in_a_row": ("Szülő", 1),
        "most_exact_in_a_row": ("Szülő", 4),
        "highest_bid_made": ("Nagyi", 1),
        "most_grasshoppers": ("Öcsi", 4),
    }


def test_a_company_is_a_set_of_names_in_any_order_and_case():
    season = season_of([duel("Ann", "Bo", 1), duel("BO", "ann", 2), duel("Ann", "Cy", 3)])
    assert [column(table, "wins") for table in season["companies"]] == [
        {"Ann": 1, "Bo": 1},
        {"Ann": 1, "Cy": 0},
    ]
    assert column(season["everybody"], "average") == {"Ann": 24, "Bo": 16, "Cy": -8}


def test_games_count_in_the_order_of_play():
    games = [duel("Ann", "Bo", 1), duel("Ann", "Bo", 2), duel("Bo", "Ann", 3), duel("Cy", "Ann", 4)]
    season = season_of(games)
    assert season == season_of(reversed(games))
    chart = season["everybody"]["chart"]
    ann, _, cy = (line["ratings"] for line in chart["lines"])
    assert chart["dates"] == [f"2026-01-0{day}" for day in (1, 2, 3, 4)]
    assert 1000 < ann[0] < ann[1] > ann[2] > ann[3] == column(season["everybody"], "rating")["Ann"]
    assert cy[:3] == [None] * 3


def test_a_long_season_has_a_chart_of_bounded_size():
    chart = season_of([duel("Ann", "Bo", id=str(n)) for n in range(200)])["everybody"]["chart"]
    assert (len(chart["games"]), chart["games"][-1]) == (60, 200)


def test_equal_totals_share_the_win():
    tie = Sheet(("Ann", "Bo"), Rules(max_hand=1), (SheetRound((1, 0), (1, 0)), SheetRound((0, 1), (0, 1))))
    assert column(season_of([tie])["everybody"], "wins") == {"Ann": 1, "Bo": 1}


@pytest.mark.parametrize(
    ("games", "count"),
    [
        ([duel("Ann", "Bo"), duel("Ann", "Bo")], 1),
        ([duel("Ann", "Bo"), duel("Ann", "Bo", 1, id=ID)], 1),
        ([duel("Ann", "Bo", 1), duel("Ann", "Bo", 2)], 2),
        ([duel("Ann", "Bo", id="1"), duel("Ann", "Bo", id="2")], 2),
        ([duel("Ann", "Bo", id="1"), duel("Bo", "Ann", id="1")], 2),
        ([duel("Ann", "Bo", id="1"), duel("Ann", "Bo", 1, id="1")], 1),
        ([duel("Ann", "Bo", id=ID), duel("Anna", "Bo", id=ID)], 1),
        ([replace(EXAMPLE, id=ID), replace(EXAMPLE, id=ID, scores=EXAMPLE.scores[:2], ended_early=True)], 1),
    ],
)
def test_each_game_counts_once(games, count):
    season = season_of(games)
    assert (season["everybody"]["games"], season["left_out"]["doubled"]) == (count, 2 - count)
    assert season["everybody"]["players"][0]["rounds"] == count * len(games[0].scores)


def test_an_imported_sheet_is_still_known_as_a_copy():
    imported = replace(EXAMPLE, id=lasting_id(EXAMPLE))
    assert season_of([imported, replace(EXAMPLE, id=ID)])["everybody"]["games"] == 1


def test_practice_and_unfinished_games_are_left_out_but_one_ended_early_counts():
    part = replace(EXAMPLE, scores=EXAMPLE.scores[:2])
    season = season_of(
        [replace(EXAMPLE, practice=True), replace(part, id="a"), replace(part, id="b", ended_early=True)]
    )
    assert season["left_out"] == {"doubled": 0, "practice": 1, "unfinished": 1}
    assert column(season["everybody"], "wins") == {"Nagyi": 1, "Öcsi": 0, "Szülő": 0}


def test_spellings_merge():
    games = [duel("Anni", "Bo", 1), duel("Ann", "Bo", 2), duel("Anna", "Bo", 3)]
    season = season_of(games, merged({"anni": "Ann", "Ann": "Anna"}.items()))
    assert [column(table, "wins") for table in season["companies"]] == [{"Anna": 3, "Bo": 0}]
    assert len(season_of(games, merged({"Anni": "Ann", "Ann": "Anni"}.items()))["companies"]) == 2


def test_a_merge_that_clashes_names_the_game_and_holds_in_the_others():
    season = season_of([duel("Ann", "Anna", 1), duel("Ann", "Bo", 2)], merged({"Ann": "Anna"}.items()))
    assert column(season["everybody"], "games") == {"Ann": 1, "Anna": 2, "Bo": 1}
    assert [(each["date"], each["one"], each["other"]) for each in season["clashes"]] == [
        ("2026-01-01", "Ann", "Anna")
    ]


def test_a_game_counts_only_for_those_who_were_there_in_every_round():
    sheet = one_sheet((EXAMPLES / "family-sheets" / "late-and-left.csv").read_bytes())
    table = season_of([sheet])["everybody"]
    assert column(table, "wins") == {"South": 1, "East": 0}
    assert {record["name"] for record in table["records"]} <= {"South", "East"}
    # The latecomer wins the game, so nobody else does.
    table = season_of([replace(sheet, start=(0, 0, 0, 50))])["everybody"]
    assert column(table, "wins") == {"South": 0, "East": 0}


def test_bots_count_as_their_level_or_not_at_all():
    games = [duel("Ann", "Pip", 1, bots=(None, "beginner")), duel("Pip", "Ann", 2, bots=("expert", None))]
    games.append(replace(EXAMPLE, players=("Ann", "Pip", "Momo"), bots=(None, "expert", "expert")))
    table = season_of(games, bots=True)["everybody"]
    assert column(table, "games") == {"Ann": 3, "beginner": 1, "expert": 2}
    assert column(table, "average")["expert"] == (40 + 13 + 79) / 3
    rating, table = column(table, "rating")["Ann"], season_of(games)["everybody"]
    assert (column(table, "wins"), column(table, "rating")) == ({"Ann": 1}, {"Ann": rating})
    assert {record["name"] for record in table["records"]} == {"Ann"}


@pytest.mark.parametrize(
    ("players", "bots"),
    [("Ann Pip Momo", "011"), ("Ann Bruno Pip", "001"), ("Moss Clover Poppy", "011"), ("Ann Poppy", "")],
)
def test_the_bots_of_an_earlier_record_are_told_by_name(players, bots):
    assert "".join(str(int(bool(level))) for level in bots_by_name(players.split())) == bots


def test_places_go_by_rating():
    games = [duel("Ann", "Bo", 1), duel("Ann", "Bo", 2), *(duel("Bo", "Ann", day) for day in (3, 4))]
    games += [duel(*pair, day) for day in (5, 6, 7) for pair in (("Cy", "Di"), ("Ed", "Fy"))]
    rows = season_of(games)["everybody"]["players"]
    assert [row["rating"] for row in rows] == sorted((row["rating"] for row in rows), reverse=True)
    assert [(row["name"], row["place"]) for row in rows[:2]] == [("Cy", 1), ("Ed", 1)]


@pytest.mark.parametrize(("seats", "lead"), [(2, "bidder"), (4, "winner"), (7, "bidder")])
def test_a_record_and_its_sheet_are_one_game(seats, lead):
    *_, game = random_positions(seats, lead, max_hand=4, seed=seats)
    record = to_record(game) | {"id": ID, "played_at": "2026-03-14T18:00:00Z"}
    (sheet,) = parse_games(json.dumps(record).encode())
    season = season_of([sheet, *parse_games(to_csv(sheet))])
    assert column(season["everybody"], "average") == dict(zip(game.players, game.totals, strict=True))
    assert season["everybody"]["chart"]["dates"] == ["2026-03-14"]


def test_a_record_is_told_from_a_sheet_by_what_it_holds():
    assert parse_games(as_csv([["[Christmas]"], *long_rows()])) == [EXAMPLE]
    with pytest.raises(Problem, match="is not JSON: see line 1"):
        parse_games(b'// ours\n{"format": "grasshopper-game"}')


def test_one_evening_in_two_notations_counts_once_with_its_bids():
    sheets = [
        one_sheet((EXAMPLES / "family-sheets" / name).read_bytes())
        for name in ("bid-and-got.csv", "points-only.csv")
    ]
    assert (
        season_of(sheets)["everybody"]
        == season_of(sheets[::-1])["everybody"]
        == season_of(sheets[:1])["everybody"]
    )


def test_an_evening_that_two_phones_scored_is_pointed_out_until_somebody_says_that_they_are_two():
    one, other = replace(EXAMPLE, id=ID), replace(EXAMPLE, id=ID[::-1])
    assert [[each["id"] for each in pair] for pair in season_of([one, other])["likely_copies"]] == [
        [ID, ID[::-1]]
    ]
    season = season_of([one, replace(EXAMPLE, apart=(ID,))])
    assert (season["everybody"]["games"], season["likely_copies"]) == (2, [])


def test_the_later_revision_counts_in_whatever_order():
    earlier, later = duel("Ann", "Bo", id=ID, revision="a:1"), duel("Bo", "Ann", id=ID, revision="a:2")
    for season in map(season_of, ([earlier, later], [later, earlier])):
        assert (column(season["everybody"], "wins"), season["disputed"]) == ({"Bo": 1, "Ann": 0}, [])
    assert len(season_of([earlier, replace(later, revision="b:1")])["disputed"]) == 1


def test_a_clubs_export_is_read_as_its_games():
    file = ROOT / "tests/fixtures/v4/club-export-1.json"
    club, season = json.loads(file.read_bytes()), json.loads(run_command("season", file, "--json").stdout)
    names = {each["id"]: each["name"] for each in club["members"]}
    wins = {names[row["member"]]: row["wins"] for row in club["standings"]}
    assert season["everybody"]["games"] == len(club["games"])
    assert wins.items() <= column(season["everybody"], "wins").items()
