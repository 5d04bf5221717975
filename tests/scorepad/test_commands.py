import json

import pytest

from tests.helpers import EXAMPLES, ROOT, run_command
from tests.scorepad.samples import EXPECTED, as_csv, long_rows, one_sheet, wide_rows, with_column


@pytest.mark.parametrize("name", ["sheet-long.csv", "sheet-wide-excel.csv"])
def test_the_examples_give_the_expected_result(name):
    done = run_command("score", EXAMPLES / name, "--max-hand", 3, "--json")
    assert (json.loads(done.stdout), done.stderr) == (EXPECTED, "")


def test_a_wrong_sheet_gets_one_message_in_the_users_language():
    done = run_command("score", EXAMPLES / "sheet-long.csv", env={"GRASSHOPPER_LANGUAGE": "de"})
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert done.stderr.startswith("Zeile 11: ")
    assert "--max-hand 3" in done.stderr


def test_one_of_several_games_is_chosen(tmp_path):
    file = tmp_path / "two.csv"
    file.write_bytes(as_csv([*wide_rows(names="ABC"), *wide_rows(names=("Ann", "Bo", "Cy"))[:3], [3, 1]]))
    assert "The file holds 2 games" in run_command("score", file, "--max-hand", 3).stderr
    done = run_command("score", file, "--max-hand", 3, "--game", 2, "--csv")
    assert one_sheet(done.stdout.encode()).result()["totals"] == [31, -10, 17]
    assert "Row 11: round 3 has no tricks yet" in done.stderr


def test_a_season_of_records_and_sheets(tmp_path):
    (tmp_path / "later.csv").write_bytes(
        as_csv(with_column(long_rows(names=("=1+1", "Nagyi", "Szülő")), "date", "1.2.2026"))
    )
    files = [EXAMPLES / name for name in ("four-players.json", "sheet-long.csv", "sheet-wide-excel.csv")]
    done = run_command("season", *files, tmp_path, "--merge", "=1+1=Öcsi", "--json")
    assert [table["games"] for table in json.loads(done.stdout)["companies"]] == [2, 1]
    assert done.stderr == "1 copy of a game is left out.\n"
    assert "Szülő 1 1 79.0 5/6 3/4 1" in " ".join(run_command("season", *files).stdout.split())


def test_a_season_with_no_file_is_the_terminals(tmp_path):
    env = {"GRASSHOPPER_DATA": str(tmp_path)}
    assert "No game has been played" in run_command("season", env=env).stdout
    record = json.loads((EXAMPLES / "four-players.json").read_text())
    (tmp_path / "records").mkdir()
    (tmp_path / "records" / "one.json").write_text(
        json.dumps(record | {"bots": [None, "zero", "expert", "zero"]})
    )
    done = run_command("season", env=env)
    assert ("1. North" in " ".join(done.stdout.split()), "expert" in done.stdout) == (True, False)
    for flags, names in [([], ["North"]), (["--bots"], ["North", "expert", "zero"])]:
        rows = json.loads(run_command("season", "--json", *flags, env=env).stdout)["everybody"]["players"]
        assert (sorted(row["name"] for row in rows), rows[0]["place"]) == (names, 1)


def test_a_season_names_the_file_that_is_wrong():
    file = EXAMPLES / "illegal-east-withholds-trump.json"
    done = run_command("season", EXAMPLES / "sheet-long.csv", file)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith(f"{file}: Round 2, trick 1, East")


def test_a_sheet_of_version_1_opens():
    sheet = one_sheet((ROOT / "tests/fixtures/v1/sheet.csv").read_bytes(), None)
    assert sheet.result() == EXPECTED | {"players": ["Nagyi", "=1+1", "Szülő"]}
    assert (sheet.day, sheet.rules.lead, sheet.first_dealer) == ("2026-12-24", "winner", 1)
