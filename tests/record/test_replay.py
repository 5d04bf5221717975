"""Reading records, whole and damaged."""

import json
import pickle
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grasshopper import IllegalMove, from_record, to_record
from grasshopper.errors import Problem
from grasshopper.record import parse_record, read_record
from tests.helpers import EXAMPLES, run_command

SHORT = (EXAMPLES / "two-players-short.json").read_text()


def changed(path, value):
    record = json.loads(SHORT)
    reduce(lambda part, key: part[key], path[:-1], record)[path[-1]] = value
    return record


def paths_in(part, path=()):
    keys = part if isinstance(part, dict) else range(len(part)) if isinstance(part, list) else ()
    for key in keys:
        yield (*path, key)
        yield from paths_in(part[key], (*path, key))


@pytest.mark.parametrize("name", ["four-players", "seven-players-winner-leads", "two-players-short"])
def test_the_examples_give_their_results(name):
    done = run_command("replay", EXAMPLES / f"{name}.json", "--json")
    assert json.loads(done.stdout) == json.loads((EXAMPLES / f"{name}.result.json").read_text())
    record = read_record(EXAMPLES / f"{name}.json")
    assert to_record(from_record(record)) == record


def test_an_illegal_play_is_named_by_round_trick_player_and_rule():
    path = EXAMPLES / "illegal-east-withholds-trump.json"
    done = run_command("replay", path)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("Round 2, trick 1, East: a trump was led")
    with pytest.raises(IllegalMove, match="Y18") as refused:
        from_record(read_record(path))
    assert isinstance(pickle.loads(pickle.dumps(refused.value)), IllegalMove)


def test_names_stay_text_in_the_terminal(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(changed(["players"], ["[red]祖母[/x]", "\x1b[2JŐz"])))
    shown = run_command("replay", path).stdout
    assert "[red]祖母[/x]" in shown
    assert "\\x1b[2JŐz wins." in shown
    assert "\x1b" not in shown
    assert "(0)2  2-" in shown


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_record_reads_however_it_was_saved(encoding):
    text = SHORT.replace("\n", "\r\n").replace('"R', '"r').replace("North", "Jürgen")
    game = from_record(parse_record(text.encode(encoding)))
    assert (game.players[0], game.totals) == ("Jürgen", [16, 29])


def test_brackets_in_a_name_are_no_nesting():
    name = '"' + "[" * 30 + "\\"
    assert parse_record(json.dumps(changed(["players", 0], name)).encode())["players"][0] == name


def test_an_unfinished_blind_trick_plays_itself():
    assert from_record(changed(["rounds", 5, "plays"], [])).totals == [16, 29]


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format"], "chess", "not a game record"),
        (["version"], 3, "version 3.*update"),
        (["version"], True, '"version" should be a whole number'),
        (["players"], ["Alone"], "2 to 7 players"),
        (["players", 0], 5, "should hold names"),
        (["rules", "lead"], "dealer", '"bidder" or "winner"'),
        (["rules", "follow_suit"], True, "does not know the rule.*follow_suit"),
        (["rules", "max_hand"], 2, "6 rounds.*allow 4"),
        (["first_dealer"], 2, "from 0 to 1"),
        (["rounds", 1, "hands", 0], ["R5"], "Round 2.*hand size is 2.*North"),
        (["rounds", 1, "hands", 0, 0], "B6", "Round 2.*B6.*North.*twice"),
        (["rounds", 1, "trump"], "X1", "Round 2.*'X1' is not a card"),
        (["rounds", 1, "bids", 0], 3, "Round 2.*North.*hand size"),
        (["rounds", 1, "bids", 0], 10**30, "Round 2.*North.*hand size"),
        (["rounds", 1, "bids", 0], "1", "Round 2.*North.*whole number"),
        (["rounds", 1, "bids", 0], None, "Round 2.*South.*North has not bid"),
        (["rounds", 1, "bids", 1], None, "Round 2, trick 1.*everybody bids"),
        (["rounds", 1, "plays"], ["R5"], "Round 2 is not finished"),
        (["rounds", 1, "plays", 2], "R5", "Round 2, trick 2, North.*R5 is not in it"),
        (["rounds", 0, "plays"], ["Y1", "G1", "R5"], "Round 1: 3 cards"),
        (["rounds", 5, "plays"], ["R16", "G3"], "Round 6, trick 1, South.*R16"),
    ],
)
def test_damage_is_named(path, value, message):
    with pytest.raises(Problem, match=message):
        from_record(changed(path, value))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (SHORT.encode()[:300], "damaged.*line 4"),
        (b"[" * 100_000, "nested deeper"),
        (b" " * 1_000_001, "larger than"),
        (b'["\\"]]]]]]]]]]",' + b"[" * 16, "nested deeper"),
        (b'{"format": "grasshopper-game", "version": NaN}', "whole number"),
        (b"9" * 5000, "too long"),
        (b'{"version": 1, "version": 2}', "twice"),
        (b"\x89PNG\r\n\x1a\n\0\0\xd8\xd8\xd8", "not Unicode text"),
    ],
    ids=["empty", "cut", "deep", "large", "deep after a string", "nan", "number", "doubled", "picture"],
)
def test_a_file_that_is_no_record_is_refused(tmp_path, content, message):
    (tmp_path / "game.json").write_bytes(content)
    with pytest.raises(Problem, match=message):
        read_record(tmp_path / "game.json")


@settings(max_examples=400)
@given(
    path=st.sampled_from(list(paths_in(json.loads(SHORT)))),
    value=st.sampled_from([None, True, -1, 1.5, 10**30, float("nan"), "", "R7", [], [[]], [None] * 2, {}]),
)
def test_any_damage_gets_a_message_or_leaves_a_playable_game(path, value):
    try:
        game = from_record(changed(path, value))
    except Problem as problem:
        assert "$" not in str(problem)
    else:
        assert to_record(from_record(to_record(game))) == to_record(game)
