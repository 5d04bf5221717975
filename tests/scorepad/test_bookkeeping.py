"""The table of cases, against the Python rules. web/src/pad/game/rules.test.ts holds the pad to it."""

import csv
from dataclasses import replace
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grasshopper.errors import Problem
from grasshopper.names import clean_name, name_key
from grasshopper.rules import Rules, highest_bidder
from grasshopper.scorepad.sheet import Sheet, SheetRound
from grasshopper.scorepad.writing import to_csv
from tests.scorepad.samples import CASES, each_case, one_sheet


def sheet_of(case):
    scores = tuple(SheetRound(tuple(line["bids"]), tuple(line["tricks"])) for line in case["rounds"])
    rules = Rules(case["lead"], case["max_hand"], **case.get("house", {}))
    return Sheet(tuple(case["players"]), rules, scores, case["first_dealer"])


@each_case
def test_the_rules_agree_with_the_table(case):
    sheet = sheet_of(case)
    result = sheet.result()
    assert list(sheet.rules.hands) == [line["size"] for line in case["rounds"]]
    for index, (line, scored) in enumerate(zip(case["rounds"], result["rounds"], strict=True)):
        assert (sheet.first_dealer + index) % len(sheet.players) == line["dealer"]
        assert highest_bidder(line["bids"], line["dealer"]) == line["leader"]
        others = sum(line["bids"]) - line["bids"][line["dealer"]]
        assert sheet.rules.forbidden_bid(line["size"], others) == line.get("forbidden")
        marks = zip(scored["points"], scored["grasshoppers"], strict=True)
        assert [f"{points}{'-' * missed}" for points, missed in marks] == line["points"]
    assert (result["totals"], result["winners"]) == (case["totals"], case["winners"])
    first = next(csv.DictReader(to_csv(sheet).decode().splitlines()))
    assert (first["sheet_version"], first.get("house_rules")) == (
        "4" if "house" in case else "3",
        case.get("house_rules"),
    )


@each_case
def test_a_written_sheet_comes_back_unchanged_and_holds_no_formula(case):
    whole = replace(sheet_of(case), id="-1", played_at=datetime.fromisoformat("2026-12-24T19:30:00+01:00"))
    bids = (0,) + (None,) * (len(whole.players) - 1)
    for sheet in (whole, replace(whole, scores=whole.scores[:1], open_bids=bids, ended_early=True)):
        for separator in ",;":
            content = to_csv(sheet, separator)
            assert one_sheet(content, None) == sheet
            for excels_separator in ",;":
                header = next(
                    csv.reader([content.decode("utf-8-sig").splitlines()[0]], delimiter=excels_separator)
                )
                assert not [cell for cell in header if cell.strip().startswith(tuple("=+-@"))]


def is_clean(name):
    try:
        return clean_name(name) == name
    except Problem:
        return False


PIECES = [*"=+-@'\",;:()._/#|aB1 ", "bid", "tricks", "points", "total", "'s", "round", "ő"]
NAMES = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join).filter(is_clean)


@settings(max_examples=400)
@given(st.lists(NAMES, min_size=3, max_size=3, unique_by=name_key), st.sampled_from(",;"))
def test_any_names_come_back_unchanged(names, separator):
    sheet = replace(sheet_of(CASES[0]), players=tuple(names))
    assert one_sheet(to_csv(sheet, separator), None) == sheet


@pytest.mark.parametrize(
    "names", [("Max", "Ann", "Bo"), ("(a)", "(b)", "(c)"), ("de Vries", "von Au", "di Leo")]
)
def test_a_game_that_has_only_begun_keeps_its_names(names):
    sheet = replace(sheet_of(CASES[0]), players=names, scores=(), open_bids=(1, 0, None))
    assert one_sheet(to_csv(sheet), None) == sheet
