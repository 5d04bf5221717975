import json

import pytest

from tests.coach.games import KEPT_THE_TWENTY
from tests.helpers import EXAMPLES, run_command


def saved(folder, record):
    path = folder / "game.json"
    path.write_text(record if isinstance(record, str) else json.dumps(record), encoding="utf-8")
    return path


def test_json_has_one_entry_for_each_choice_and_is_kept(tmp_path):
    arguments = ("review", saved(tmp_path, KEPT_THE_TWENTY), "--seat", 0, "--json")
    env = {"GRASSHOPPER_DATA": str(tmp_path)}
    first = run_command(*arguments, env=env)
    decisions = json.loads(first.stdout)["decisions"]
    assert [(each["round"], each["trick"], each["move"]) for each in decisions] == [
        (1, None, 0),
        (2, None, 0),
        (2, 1, "Y1"),
    ]
    assert decisions[2]["best"] == "Y20" and decisions[2]["loss"] > 5 and first.stderr == ""
    kept = sorted((tmp_path / "reviews").iterdir())
    written = kept[0].stat().st_mtime_ns
    kept[1].write_text("damaged")
    assert run_command(*arguments, env=env).stdout == first.stdout
    assert kept[0].stat().st_mtime_ns == written


def test_the_text_names_the_costliest_moment_and_keeps_a_name_as_text(tmp_path):
    record = KEPT_THE_TWENTY | {"players": ["[red]\x1b[2J", "East", "South"]}
    text = run_command("review", saved(tmp_path, record), "--seat", 0).stdout
    assert "Round 2, trick 1, Y1: Big mistake: Y20 is worth" in text
    assert "safe to throw away" in text and "as far as it went" in text and "Luck" in text
    assert "[red]\\x1b[2J" in text and "\x1b" not in text


@pytest.mark.parametrize(
    ("record", "seat", "message"),
    [
        (KEPT_THE_TWENTY, 3, "no seat 3"),
        (KEPT_THE_TWENTY | {"version": 3}, 0, "Please update"),
        (json.dumps(KEPT_THE_TWENTY)[:90], 0, "damaged"),
        ((EXAMPLES / "illegal-east-withholds-trump.json").read_text("utf-8"), 0, "East"),
    ],
    ids=["seat", "newer", "damaged", "illegal"],
)
def test_bad_input_gets_one_clear_message(tmp_path, record, seat, message):
    done = run_command("review", saved(tmp_path, record), "--seat", seat)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert message in done.stderr
