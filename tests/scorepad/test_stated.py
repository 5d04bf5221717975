"""A sheet is read rightly or not at all: what it states is checked, and no column of scores vanishes."""

import json
from itertools import accumulate

import pytest

from grasshopper.scorepad.reading import parse_sheets
from grasshopper.service.operations.sheets import import_file
from tests.helpers import run_command
from tests.scorepad.samples import as_csv, one_sheet, refusal
from tests.scorepad.test_family_sheets import (
    ALONE,
    BODY,
    FAMILY,
    LONG,
    LONG_HEAD,
    MARKS,
    NAMES,
    ONE,
    PAIRS,
    RUNNING,
    WHOLE,
    body,
    turned,
)

POINTS = [[number, *line["points"]] for number, line in enumerate(WHOLE["rounds"], 1)]
NET = body(lambda b, t, p: [t - 5 if "-" in p else int(p)])
RUNNING_BEFORE = turned([range(1, 7), *(list(accumulate(each)) for each in turned(POINTS)[1:])])


def example(name):
    return (FAMILY / f"{name}.csv").read_bytes()


def beside(figures, heading="points"):
    header = [*ONE, *(f"{name} {heading}" for name in NAMES)]
    return [header, *([*row, *more[1:]] for row, more in zip(BODY, figures, strict=True))]


def slipped(figures):
    """East has 19 in round 2."""
    return [figures[0], [*figures[1][:2], 19, figures[1][3]], *figures[2:]]


@pytest.mark.parametrize("figures", [MARKS, POINTS, NET, RUNNING, RUNNING_BEFORE])
@pytest.mark.parametrize("heading", ["points", "total"])
def test_a_column_of_points_or_totals_is_checked_in_any_notation(figures, heading):
    assert one_sheet(as_csv(beside(figures, heading))).result() == WHOLE
    wrong = as_csv(beside(slipped(figures), heading))
    given = "1-" if figures is POINTS else figures[1][2]
    assert f"Row 3, round 2, East: the bid and tricks give {given}, and the sheet says 19." in refusal(wrong)
    assert one_sheet(wrong, points="ignore").result() == WHOLE


TOTALS = {
    "under the tricks": lambda n, e, s: [ONE, *BODY, ["Total", "", n, "", e, "", s]],
    "at the top": lambda n, e, s: [ONE, ["Total", n, "", e, "", s], *BODY],
    "under points": lambda *totals: [*beside(MARKS), ["Endstand", *[""] * 6, *totals]],
    "under points alone": lambda *totals: [ALONE, *MARKS, ["Összesen", *totals]],
    "across": lambda *totals: turned([["Name", *NAMES], *PAIRS, ["Total", *totals]]),
    "across, by player": lambda *totals: [
        ["Player", *(f"Round {row[0]} {what}" for row in BODY for what in ("bid", "tricks")), "Total"],
        *(
            [name, *(cell for row in LONG if row[1] == name for cell in row[2:]), total]
            for name, total in zip(NAMES, totals, strict=True)
        ),
    ],
    "beside sums": lambda *totals: [*beside(MARKS), ["Total", *map(sum, turned(BODY)[1:]), *totals]],
    "with more words": lambda *totals: [ALONE, *MARKS, ["Total after grasshoppers", *totals]],
    "labelled once": lambda n, e, s: [
        LONG_HEAD,
        *LONG,
        ["Total", "North", "", n],
        ["", "East", "", e],
        ["", "South", "", s],
    ],
    "in a table": lambda *totals: [LONG_HEAD, *LONG, ["Player", "Total"], *zip(NAMES, totals, strict=True)],
    "under the names again": lambda *totals: [ONE, *BODY, ["", *NAMES], ["Total", *totals]],
    "under a second table": lambda *totals: [ONE, *BODY, ALONE, *PAIRS, ["Total", *totals]],
}


@pytest.mark.parametrize("rows", TOTALS.values(), ids=TOTALS)
def test_a_total_is_before_or_after_the_grasshoppers_or_refused(rows):
    for totals in ((29, -1, 47), (44, 24, 62)):
        assert one_sheet(as_csv(rows(*totals))).totals == (29, -1, 47)
    message = "East: the rounds give a total of -1, or 24 before the grasshoppers, and the sheet says 50."
    assert message in refusal(as_csv(rows(29, 50, 47)))


def test_totals_between_rounds_and_those_of_several_games():
    assert one_sheet(as_csv([ALONE, *MARKS[:3], ["Total", *RUNNING[2][1:]], *MARKS[3:]])).finished
    assert "sheet says 95" in refusal(as_csv([ONE, *BODY, ONE, *BODY, ["Total", "", 58, "", -2, "", 95]]))
    assert len(parse_sheets(as_csv([ONE, *BODY, ONE, *BODY, ["Total", "", 58, "", -2, "", 94]]), 3)) == 2


def test_points_that_disagree_are_asked_about_everywhere():
    path = FAMILY / "points-disagree.csv"
    message = "Row 3, round 1, East: the bid and tricks give 0-, and the sheet says 20."
    assert f"{message} To say so, use --points ignore" in refusal(path.read_bytes(), 1)
    done = run_command("score", path, "--max-hand", 1, "--points", "ignore", "--json")
    assert json.loads(done.stdout)["totals"] == [7, 15]
    question = import_file(path.read_bytes(), ask=True).question
    assert (question.text, question.option, question.choices[0].value) == (message, "points", "ignore")
    assert len(import_file(path.read_bytes(), points="ignore").games) == 1


def test_a_second_table_is_no_second_game_and_is_checked_too():
    assert one_sheet(example("summary-below")).totals == (47, 53, 0)
    assert "Row 10, round 2, East" in refusal(as_csv([ONE, *BODY, ALONE, *slipped(MARKS)]))
    wrong = example("summary-below").replace(b"1/1=11,1/0=0", b"1/1=12,1/0=0")
    assert "give 11, and the sheet says 1/1=12" in refusal(wrong)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            example("other-scoring"),
            'The points fit "ten and one a trick", not the rulebook. Row 2, round 1, East',
        ),
        (b"Round,Ann,Bo\n1,14,20\n2,13,20\n3,12,20\n", "this game was dealt in hands of 4, 3, 2, which"),
        (
            b"round,cards,player,bid,tricks\n1,12,A,6,6\n1,12,B,6,6\n",
            '"cards" must be a whole number from 1 to 10',
        ),
        (as_csv([ALONE, *NET]), 'Row 2: in "-5" the grasshopper is already taken off'),
        (as_csv([ALONE, *RUNNING]), "is a running total"),
        (as_csv([ALONE, *RUNNING_BEFORE]), 'Row 3: "11" is a running total'),
        (as_csv([row[1:] for row in (ALONE, *RUNNING_BEFORE)]), "is a running total"),
        (b"round,A points,B points,Day\n1,11,20,20\n2,12,20,20\n", '("Day") holds scores'),
        (b"round,Ann,Bo,\n1,11,20,20\n2,12,20,0-\n", 'column 4 ("20") holds scores'),
        (b"round,A bid,A tricks,B bid,B tricks,Cy\n1,1,1,0,0,20\n2,2,2,0,0,20\n", '("Cy") holds scores'),
        (b"round,A bid,A tricks,B bid,B tricks,Cy points\n1,1,1,0,0,20\n2,2,2,0,0,20\n", "holds scores"),
    ],
)
def test_a_refusal_names_the_true_cause(content, message):
    assert message in refusal(content, None)


@pytest.mark.parametrize("name", ["Mano", "Saïd", "Won", "Total", "Nome", "Day", "Adu", "Carte", "Pont"])
@pytest.mark.parametrize("heading", ["{}", "{} points"])
def test_a_player_who_is_named_like_a_heading_and_takes_no_trick(name, heading):
    names = ["North", "East", name]
    rows = [["round", *map(heading.format, names)], [1, 11, 20, 20], [2, 11, 20, 20]]
    result = one_sheet(as_csv(rows), 1).result()
    assert (result["players"], result["totals"], result["winners"]) == (names, [22, 40, 40], [1, 2])


def test_the_example_of_such_a_player_and_a_true_column_of_sums():
    assert one_sheet(example("named-like-a-heading"), 1).totals == (22, 40, 40)
    assert one_sheet(b"round,Ann,Bo,Sum\n1,11,0-,11\n2,0-,11,11\n", 1).players == ("Ann", "Bo")
    assert one_sheet(b"round,Ann,Bo,Game\n1,11,0-,12\n2,0-,11,12\n", 1).id == "12"


def test_the_example_of_two_code_pages():
    assert '"Noè" (Windows-1252) or "Noč"' in refusal(example("windows-1252"), 1)


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("round,Ann,Bo,Max 1,11,0-,20 2,0-,0-,11", {"Ann": 6, "Bo": -10, "Max": 31}),
        ("round,Ann,Total,Bo,Total 1,1-,1,0-,0 2,11,12,20,20", {"Ann": 7, "Bo": 15}),
        ("round,player,bid,tricks 1,Ann,1,1 ,Media,0,0 2,Ann,0,0 ,Media,1,1", {"Ann": 31, "Media": 31}),
        ("round,player,bid,tricks 1,Ann,1,1 ,Bo,0,0 ,Sum,1,1 2,Ann,0,0 ,Bo,1,1", {"Ann": 31, "Bo": 31}),
    ],
)
def test_a_player_is_told_from_a_sum(text, totals):
    sheet = one_sheet(text.replace(" ", "\n").encode(), 1)
    assert dict(zip(sheet.players, sheet.totals, strict=True)) == totals


@pytest.mark.parametrize("name", ["Won", "Mano", "Day"])
def test_such_a_player_may_come_late(name):
    rows = [["round", "Ann", "Bo", name], *([number, f"{number}-", 20] for number in range(1, 11))]
    assert one_sheet(as_csv([*rows, [11, "9-", 20], [12, "8-", 20, 20]]), 10).totals == (12, 240, 20)
