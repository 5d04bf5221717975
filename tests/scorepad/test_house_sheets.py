import json
import random
from dataclasses import asdict, replace

import pytest

from grasshopper import Rules
from grasshopper.errors import Problem
from grasshopper.history.loading import read_games
from grasshopper.rules import SCORING_PRESETS
from grasshopper.scorepad.reading import parse_sheets
from grasshopper.scorepad.sheet import Sheet, SheetRound, rounds_of
from grasshopper.scorepad.writing import to_csv
from grasshopper.service.operations.sheets import import_file
from grasshopper.standings.season import season_of
from tests.helpers import EXAMPLES, ROOT, played_out, random_rules, run_command
from tests.scorepad.samples import as_csv, as_xlsx, long_rows, one_sheet, refusal

OTHER_SCORING, DOWNWARDS = (
    EXAMPLES / f"family-sheets/{name}.csv" for name in ("other-scoring", "dealt-downwards")
)
TEN_AND_ONE, TEN_AND_TWO = (Rules(scoring=SCORING_PRESETS[name]) for name in ("ten-and-one", "ten-and-two"))


def sheet_under(rules, seed=0):
    game = played_out(rules, seed)
    return Sheet(game.players, game.rules, rounds_of(game.scores))


def read(text, rules=None):
    return one_sheet(text.replace("; ", "\n").encode(), None, rules=rules)


def told(text, rules=None):
    return refusal(text.replace("; ", "\n").encode(), None, rules=rules)


@pytest.mark.parametrize("seed", range(25))
def test_any_rules_come_back_from_an_export_and_from_a_typed_sheet(seed):
    sheet = sheet_under(Rules.from_plain(random_rules(random.Random(seed))), seed)
    exported = to_csv(sheet, ";").decode("utf-8-sig").splitlines()
    assert one_sheet(to_csv(sheet), None, rules=TEN_AND_TWO) == sheet
    assert one_sheet(as_xlsx([line.split(";") for line in exported]), None) == sheet
    typed = "\n".join(";".join(line.split(";")[:10]) for line in exported)
    assert one_sheet(typed.encode(), None, rules=sheet.rules) == sheet


@pytest.mark.parametrize("seed", range(60))
def test_points_alone_give_the_true_tricks_or_are_refused_as_unclear(seed):
    chance = random.Random(seed)
    scoring = chance.choice([*SCORING_PRESETS.values(), random_rules(chance)["scoring"]])
    rules = Rules(max_hand=3, hands=chance.choice([None, [4, 10, 2]]), scoring=scoring)
    sheet = sheet_under(rules, seed)
    rows = [[number, *line["points"]] for number, line in enumerate(sheet.result()["rounds"], 1)]
    try:
        found = one_sheet(as_csv([["round", *sheet.players], *rows]), None, rules=rules)
    except Problem as problem:
        assert problem.code == "sheet-points-unclear" and rules.scoring != TEN_AND_ONE.scoring
    else:
        assert [each.tricks for each in found.scores] == [each.tricks for each in sheet.scores]
        assert found.totals == sheet.totals


def test_points_beside_bids_are_read_by_what_adds_up():
    sheet = read("round,A bid,A points,B bid,B points; 1,1,-2,0,-2; 2,1,-2,0,10", TEN_AND_TWO)
    assert sheet.scores == (SheetRound((1, 0), (0, 1)), SheetRound((1, 0), (2, 0)))
    assert "can come from different bids and tricks" in told("round,A,B; 1,-2,-2", TEN_AND_TWO)
    assert 'cannot give "17"' in told("round,A,B; 1,17,10", TEN_AND_ONE)
    assert "the bid is not written down" in told("round,A,B; 1,?/1,0/0", TEN_AND_TWO)


def test_points_that_fit_a_preset_name_it_and_are_then_read_by_it():
    refused = run_command("score", OTHER_SCORING).stderr
    rules = json.loads(refused.split("--rules '")[1].split("'")[0]) | {"hands": [*range(1, 8)]}
    result = json.loads(run_command("score", OTHER_SCORING, "--rules", json.dumps(rules), "--json").stdout)
    assert (result["totals"], result["winners"]) == ([84, 70, 14], [0])


@pytest.mark.parametrize(
    ("content", "rules", "preset"),
    [
        (OTHER_SCORING.read_bytes(), None, "ten-and-one"),
        (
            as_xlsx([["Notes"]], [line.split(",") for line in OTHER_SCORING.read_text().splitlines()]),
            None,
            "ten-and-one",
        ),
        (b"round,A,B\n1,11,10\n2,10,2\n", None, "ten-and-one"),
        (b"round,A,B\n1,11,20\n2,20,2-\n", TEN_AND_ONE, "rulebook"),
        (b"round,A,B\n1,1/1=12,1/0=-2\n", None, "ten-and-two"),
    ],
    ids=range(5),
)
def test_the_pad_is_told_the_preset_by_the_code(content, rules, preset):
    with pytest.raises(Problem) as refused:
        import_file(content, ask=True, rules=rules)
    assert refused.value.code == f"sheet-other-scoring-{preset}"


@pytest.mark.parametrize(
    ("text", "given", "hands", "blind", "is_finished"),
    [
        (DOWNWARDS.read_text(), None, (3, 2, 1), False, True),
        (DOWNWARDS.read_text(), Rules(hands=[3, 2, 1, 1], blind=True), (3, 2, 1, 1), True, False),
        (DOWNWARDS.read_text(), Rules(hands=[5, 5]), (3, 2, 1), False, True),
        ("Cards,A,B; 10,20,0-; 2,12,20", None, (10, 2), False, True),
        ("round,cards,A,B; 1,2,12,20; 2,1,11,20; blind,1,20,1-", None, (2, 1, 1), True, True),
        ("round,cards,A,B; 1,1,11,20; 2,2,12,20; 3,2,,; 4,1,,", None, (1, 2, 2, 1), False, False),
        ("round,cards,A,B; 1,1,11,20; 2,2,12,20", None, Rules().hands, True, False),
        ("round,cards,A,B; 1,1,11,20; 2,7,12,20", None, Rules().hands, True, False),
    ],
    ids=range(8),
)
def test_a_column_of_hand_sizes_gives_the_deals(text, given, hands, blind, is_finished):
    sheet = read(text, given)
    assert (sheet.rules.hands, sheet.rules.blind, sheet.finished) == (hands, blind, is_finished)


def test_the_example_that_was_dealt_downwards():
    assert read(DOWNWARDS.read_text()).totals == (52, 4)
    assert "add up to 4" in told(DOWNWARDS.read_text().replace("1,3,East,0,1", "1,3,East,0,2"))


def test_a_gap_in_the_column_of_hand_sizes_is_named():
    assert 'Row 3: "cards" must be' in told("round,cards,A,B; 1,3,13,20; 2,n/a,12,20; 3,1,11,20")


def test_a_minus_may_stand_behind_points_that_are_lost():
    text = "round,A bid,A tricks,A points,B bid,B tricks,B points; 1,1,1,12,1,0,2-"
    assert read(text, TEN_AND_TWO).totals == (12, -2)
    assert "give -2, and the sheet says 2." in told(text.removesuffix("-"), TEN_AND_TWO)


def test_a_latecomer_and_uneven_bids():
    text = "round,cards,A,B,C; start,,,,-4000; 1,3,2/2,0/1,; 2,2,1/1,1/0,1/1"
    rules = replace(TEN_AND_TWO, bids="uneven")
    assert read(text, rules).totals == (26, -4, -3988)
    assert "Row 4, round 2: the bids add up" in told(text.replace("1/0,1/1", "0/0,1/1"), rules)


def test_an_export_keeps_its_own_rules_and_says_so():
    sheet = sheet_under(Rules(max_hand=2))
    found = one_sheet(to_csv(sheet), None, rules=TEN_AND_ONE)
    assert found == sheet and [note.code for note in found.notes] == ["sheet-own-rules"]
    content = (ROOT / "tests/fixtures/v4/sheet-house-rules.csv").read_bytes()
    assert parse_sheets(content)[0].result() == json.loads(
        (EXAMPLES / "house-rules.result.json").read_bytes()
    )
    assert '"follow_suit"' in refusal(content.replace(b"bids=uneven", b"follow_suit=yes"), None)
    assert "Row 3: the column house_rules" in refusal(content.replace(b"bids=uneven", b"bids=free", 1), None)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--rules", '{"follow_suit": true}'], '"follow_suit"'),
        (["--rules", '{"hands": [3,'], "--rules: "),
        (["--rules", "missing.json"], "missing.json"),
        (["--rules", '{"hands": [3]}', "--max-hand", 5], "--max-hand contradicts --rules"),
    ],
)
def test_bad_rules_on_the_command_line_get_one_line(flags, message):
    failed = run_command("score", DOWNWARDS, *flags)
    assert (failed.returncode, failed.stderr.count("\n")) == (1, 1) and message in failed.stderr


def test_a_season_rates_all_games_and_keeps_averages_and_records_apart(tmp_path):
    rich = Rules(max_hand=2, scoring={"zero": 100, "kept": 100, "grasshopper": 0})
    plain = [sheet_under(Rules(max_hand=2), seed) for seed in (1, 2)]
    other = replace(sheet_under(rich, 3), players=("A", "B", "Guest"))
    for number, sheet in enumerate([other, *plain]):
        (tmp_path / f"{number}.csv").write_bytes(to_csv(sheet))
    table, alone = season_of(read_games([tmp_path]))["everybody"], season_of(plain)["everybody"]
    averages = {row["name"]: row["average"] for row in alone["players"]} | {"Guest": None}
    assert {row["name"]: row["average"] for row in table["players"]} == averages
    assert {row["name"]: row["games"] for row in table["players"]} == {"A": 3, "B": 3, "C": 2, "Guest": 1}
    (figures,) = table["other_rules"]
    assert (table["house"], table["records"]) == (None, alone["records"])
    assert (figures["house"], figures["games"]) == ({"scoring": asdict(rich.scoring)}, 1)
    assert figures["players"][0]["average"] == figures["records"][0]["value"] == max(other.totals)
    assert "A kept bid of 0 scores 100" in run_command("season", tmp_path).stdout


def test_rules_come_from_a_file_as_windows_saves_it(tmp_path):
    (tmp_path / "ours.json").write_text('{"max_hand": 3.0, "scoring": {"grasshopper": 0}}', encoding="utf-16")
    (tmp_path / "sheet.csv").write_bytes(as_csv(long_rows()))
    shown = run_command("score", "sheet.csv", "--rules", "ours.json", cwd=tmp_path).stdout
    assert "wins" in shown and "House rules" in shown and "rasshopper" not in shown


@pytest.mark.parametrize(("second", "total"), [("11,10,10", 20), ("11,10,0", 10)])
def test_a_player_named_like_a_heading_is_kept_where_a_zero_pays_ten(second, total):
    rules = Rules(max_hand=1, scoring=SCORING_PRESETS["ten-and-one"])
    sheet = read(f"round,North,East,Mano\n1,11,10,10\n2,{second}\n", rules)
    assert (sheet.players, tuple(sheet.totals)) == (("North", "East", "Mano"), (22, 20, total))
