import json

import pytest

from grasshopper import new_game, to_record
from grasshopper.errors import Problem
from grasshopper.names import clean_name, name_key
from grasshopper.scorepad.loading import parse_games
from grasshopper.standings.season import season_of
from tests.helpers import ROOT


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Anna \t Maria ", "Anna Maria"),
        ("O\u0308csi", "Öcsi"),
        ("祖母", "祖母"),
        ("👩\u200d🌾", "👩\u200d🌾"),
    ],
)
def test_names_in_any_script_are_tidied(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" \u200b ", "type a name"),
        ("x" * 41, "40"),
        ("a\x1b[2J", "control"),
        ("\u202eA", "control"),
        ("\ud800", "control"),
    ],
)
def test_a_name_that_will_not_do_says_why(typed, cause):
    with pytest.raises(Problem, match=cause):
        clean_name(typed)


def test_case_and_form_make_no_other_name():
    assert name_key("ÖCSI ") == name_key("o\u0308csi") != name_key("Ocsi")


CASES = json.loads((ROOT / "tests/record/names.json").read_text())


@pytest.mark.parametrize(("one", "other"), CASES["same"])
def test_invisible_characters_make_no_other_name(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(("one", "other"), CASES["different"])
def test_emoji_that_look_different_are_different(one, other):
    assert name_key(clean_name(one)) != name_key(clean_name(other))


@pytest.mark.parametrize("typed", CASES["blank"])
def test_a_name_that_looks_blank_is_refused(typed):
    with pytest.raises(Problem, match="type a name"):
        clean_name(typed)


def sheet(*rounds):
    rows = [
        f"{number},{name},0,{int(seat == 0)}"
        for number, names in enumerate(rounds, 1)
        for seat, name in enumerate(names)
    ]
    return parse_games("\n".join(["round,player,bid,tricks", *rows]).encode(), max_hand=1)[0]


def test_sheets_and_seasons_know_one_name_and_keep_two_players_of_one_game_apart():
    stored = ("Anna", "An\u200bna", "\u3164", "\u2800")
    old, mixed = sheet(stored, stored), sheet(["An\u00adna", "Bo"], ["Anna\ufe0f", "Bo"])
    assert old.players == stored and len(mixed.players) == 2
    record = to_record(new_game(stored, seed=1))
    assert parse_games(json.dumps(record).encode())[0].players == stored
    players = season_of([old, mixed])["everybody"]["players"]
    assert sorted(each["games"] for each in players) == [1, 1, 1, 1, 2]
