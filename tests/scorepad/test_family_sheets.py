"""Sheets as families type them, and as other score keepers export them."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grasshopper.errors import Problem
from grasshopper.locales import FOLDER, LANGUAGES
from grasshopper.rules import LEADS, Rules
from grasshopper.scorepad.reading import parse_sheets
from grasshopper.scorepad.sheet import Sheet, SheetRound
from grasshopper.scorepad.writing import to_csv
from grasshopper.service.operations.sheets import import_file
from tests.helpers import EXAMPLES, ROOT, run_command
from tests.scorepad.samples import as_csv, as_xlsx, one_sheet, refusal

FAMILY = EXAMPLES / "family-sheets"
WHOLE, POINTS, LATE = (
    json.loads((FAMILY / f"{name}.result.json").read_text())
    for name in ("whole", "points-only", "late-and-left")
)
NAMES = WHOLE["players"]
SIZES = [1, 2, 3, 2, 1, 1]
OVER = [cell for name in NAMES for cell in (name, "")]


def body(cells, labels=range(1, 7), result=WHOLE):
    """`cells` makes a player's cells from the bid, the tricks and the points as they are written."""
    return [
        [
            label,
            *(
                cell
                for b, t, p, g in zip(*line.values(), strict=True)
                for cell in cells(b, t, f"{p}{'-' * g}")
            ),
        ]
        for label, line in zip(labels, result["rounds"], strict=True)
    ]


def turned(rows):
    return [[row[at] if at < len(row) else "" for row in rows] for at in range(max(map(len, rows)))]


def both(bid, tricks, _):
    return bid, tricks


BODY = body(both)
TWO = [["Round", *OVER], ["", *["Bid", "Tricks"] * 3]]
ONE = ["Round", *(f"{name} {what}" for name in NAMES for what in ("bid", "tricks"))]
LONG = [[row[0], name, *row[1 + 2 * seat : 3 + 2 * seat]] for row in BODY for seat, name in enumerate(NAMES)]
LONG_HEAD = ["round", "player", "bid", "tricks"]
ALONE = ["Round", *NAMES]
MARKS = body(lambda b, t, p: [p])
PAIRS = body(lambda b, t, p: [f"{b}/{t}"])
SUMS = [[name, total] for name, total in zip(NAMES, WHOLE["totals"], strict=True)]
RUNNING = [
    [1, 11, -5, 20],
    [2, 6, -9, 16],
    [3, 3, -13, 36],
    [4, 23, -17, 32],
    [5, 18, -21, 27],
    [6, 29, -1, 47],
]

SAME = {
    **{
        f"{bid} and {tricks}": [TWO[0], ["", *[bid, tricks] * 3], *BODY]
        for bid, tricks in [
            ("Bid", "Took"),
            ("Soll", "Ist"),
            ("Dich.", "Fatte"),
            ("Ann", "Pris"),
            ("Bid", "Nabbed"),
        ]
    },
    "a word of their own in one row": [[cell.replace("tricks", "nabbed") for cell in ONE], *BODY],
    "a word of their own, long": [[*LONG_HEAD[:3], "nabbed"], *LONG],
    **{f"corner {corner!r}": [[corner, *ONE[1:]], *BODY] for corner in ("#", "", "Nr.", "Cards")},
    **{
        f"hand sizes under {corner!r}": [[corner, *OVER], TWO[1], *body(both, SIZES)]
        for corner in ("", "Karten")
    },
    "hand sizes, long": [["Cards", *LONG_HEAD[1:]], *([SIZES[row[0] - 1], *row[1:]] for row in LONG)],
    "# in the long shape": [["#", *LONG_HEAD[1:]], *LONG],
    "# in the lower row": [["", *OVER], ["#", *TWO[1][1:]], *BODY],
    "no first column": [row[1:] for row in [*TWO, *BODY, ["", "", 29, "", -1, "", 47]]],
    "bid/tricks": [ALONE, *PAIRS, ["Total", 29, -1, 47]],
    "tricks/bid": [["", *NAMES], *body(lambda b, t, p: [f"{t}/{b}"])],
    "as on the screen": [["#", *NAMES], *body(lambda b, t, p: [f"{t}/{b} {p}"]), ["+", 44, 24, 62]],
    "pairs beside points": [TWO[0], ["", *["Bid/tricks", ""] * 3], *body(lambda b, t, p: [f"{b}/{t}", ""])],
    "bids and points": [TWO[0], ["", *["Bid", "Points"] * 3], *body(lambda b, t, p: [b, p])],
    "across": turned([ONE, *BODY]),
    "across, names once": turned([["Player", *OVER], TWO[1], *BODY, ["Total", "", 29, "", -1, "", 47]]),
    "across, pairs": [["Christmas"], *turned([["Name", *NAMES], *PAIRS])],
    "across, by player": [
        ["Player", *(cell for number in range(1, 7) for cell in (f"Round {number}", ""))],
        ["", *["Bid", "Tricks"] * 6],
        *([name, *(cell for row in LONG if row[1] == name for cell in row[2:])] for name in NAMES),
    ],
    "across, in one row": [
        ["player_name", *(f"round_{number}_{what}" for number in range(1, 7) for what in ("bid", "tricks"))],
        *([name, *(cell for row in LONG if row[1] == name for cell in row[2:])] for name in NAMES),
    ],
    **{
        f"a row {label!r}": [
            *TWO,
            *BODY,
            [label, "", -15, "", -25, "", -15],
            ["Who won", "", 29, "", -1, "", 47],
        ]
        for label in ("×5", "Büntetés", "Hoppla", "")
    },
    "from 0": [
        ["round_index", "player_name", "bid", "tricks_won"],
        *([row[0] - 1, *row[1:]] for row in LONG),
    ],
    "a table of totals": [LONG_HEAD, *LONG, [], ["player_name", "total_score"], *SUMS],
    "a table of ranks": [
        ONE,
        *BODY,
        ["Rank", "Player", "Total"],
        *([n, *row] for n, row in enumerate(SUMS, 1)),
    ],
    "a table of sums": [LONG_HEAD, *LONG, ["Player", "Bids", "Tricks", "Points"], ["North", 8, 4, 29]],
    "a table of sums first": [["Player", "Total"], *SUMS, [], LONG_HEAD, *LONG],
    "a table of sums beside": [[*LONG_HEAD, "", "player", "total"], [*LONG[0], "", *SUMS[0]], *LONG[1:]],
    "totals under the names again": [*TWO, *BODY, [], NAMES, WHOLE["totals"]],
    "pairs with a colon": [ALONE, *body(lambda b, t, p: [f"{b}:{t}"])],
    "a table of points": [ONE, *BODY, [], ALONE, *MARKS],
    "a table of running totals": [ONE, *BODY, [], ALONE, *RUNNING],
    "a remark like a header": [LONG_HEAD, *LONG[:8], ["Total", "chaos"], *LONG[8:]],
}
BY_POINTS = {
    "with sums": [ALONE, *MARKS, ["Points", 44, 24, 62], ["", -15, -25, -15], ["Total", 29, -1, 47]],
    "under a remark": [ALONE, ["(no.)", "(p)", "(p)", "(p)"], *MARKS],
    "beside a column of words": [[*ALONE, "Snack"], *([*row, "cake"] for row in MARKS)],
    "names alone": [NAMES, *(row[1:] for row in MARKS), [29, -1, 47]],
    "opened in Excel": [["", *NAMES], *body(lambda b, t, p: [-t if "-" in p else p])],
    "with a dash": [["Cards", *NAMES], *body(lambda b, t, p: [p.replace("-", " –")], SIZES)],
    "headed": [["Round", *(f"{name} points" for name in NAMES)], *MARKS],
    "across": turned([["", *NAMES], *MARKS]),
    "long": [
        ["round", "player", "score"],
        *([row[0], *each] for row in MARKS for each in zip(NAMES, row[1:], strict=True)),
    ],
    "on our paper": [
        ["Round", *(cell for name in NAMES for cell in (name, "", ""))],
        ["", *["Bid", "Tricks", "Points"] * 3],
        *body(lambda b, t, p: ["", "", p]),
    ],
}


@pytest.mark.parametrize(
    "name", ["bid-and-got", "no-corner", "french-paper", "penalty-row", "points-only", "late-and-left"]
)
def test_the_examples(name):
    expected = {"points-only": POINTS, "late-and-left": LATE}.get(name, WHOLE)
    assert one_sheet((FAMILY / f"{name}.csv").read_bytes()).result() == expected


@pytest.mark.parametrize(
    ("rows", "expected"),
    [*((rows, WHOLE) for rows in SAME.values()), *((rows, POINTS) for rows in BY_POINTS.values())],
    ids=[*SAME, *(f"points {name}" for name in BY_POINTS)],
)
def test_a_family_sheet_gives_the_expected_result(rows, expected):
    for content in (as_csv(rows), as_csv(rows, ";"), as_xlsx(rows)):
        assert one_sheet(content).result() == expected


def paper(language, seats, max_hand, middle):
    """The words and cells of web/src/pad/paper/PaperSheet.svelte, with two or three seats filled."""
    lines = "".join((FOLDER / language / f"web-{area}.ftl").read_text("utf-8") for area in ("pad", "ui"))
    say = dict(line.split(" = ", 1) for line in lines.splitlines() if " = " in line)
    names = [*NAMES[: min(seats, 3)], *[""] * (seats - 3)]
    sizes = Rules(max_hand=max_hand).hands
    taken, lost, kept = sum(sizes), 5 * len(sizes), 20 * len(sizes)
    footers = [say["pad-column-points"], "×5", say["pad-column-total"]]
    return [
        [say["ui-app-name"], "", "", say["pad-paper-date"], "24.12.2026"],
        [
            say["ui-round"],
            say["pad-paper-cards"],
            *(c for n in names for c in (("", n, "") if middle else (n, "", ""))),
        ],
        ["", "", *[say[f"pad-column-{what}"] for what in ("bid", "tricks", "points")] * seats],
        *(
            [
                number,
                size if number < len(sizes) else "☾",
                0,
                size,
                f"{size}-",
                *[0, 0, 20] * (min(seats, 3) - 1),
            ]
            for number, size in enumerate(sizes, 1)
        ),
        *(
            [label, "", "", "", own, *["", "", others] * (min(seats, 3) - 1)]
            for label, own, others in zip(footers, (taken, -lost, taken - lost), (kept, 0, kept), strict=True)
        ),
        [say["pad-paper-scoring"]],
        [f"{say['pad-blind']} {say['pad-blind-how']}"],
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_paper_sheet_imports_as_it_is_printed(language):
    for seats in range(2, 8):
        for max_hand in range(1, 11):
            rows = paper(language, seats, max_hand, middle=(seats + max_hand) % 2)
            sheet = one_sheet(as_csv(rows, ",;"[max_hand % 2]), None, any_length=max_hand == 1)
            tricks = sum(sheet.rules.hands)
            assert (sheet.finished, sheet.day, sheet.players) == (True, "2026-12-24", tuple(NAMES[:seats]))
            assert sheet.totals[:2] == (tricks - 10 * max_hand, 40 * max_hand)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([TWO[0], ["", *["X", "Y"] * 3], *BODY], 'Row 2: the headings "X, Y" do not say'),
        ([TWO[1], *BODY], "Row 1: the players' names are missing"),
        ([TWO[0][:-2], TWO[1], *BODY], "Row 1: the player's name is missing"),
        ([ALONE, *MARKS[:2], [3, "2-", 31, 20]], 'Row 4, round 3, East: "31" is neither the points'),
        ([ALONE, *MARKS[:2], [3, "2-", "2-", 20]], "Row 4: the tricks of round 3 add up to 4"),
        ([ALONE, *MARKS[:2], ["tree", *MARKS[2][1:]]], 'Row 4: "tree" is not the number of a round'),
        ([["#", *NAMES], ["NaN", *PAIRS[0][1:]], *PAIRS[1:]], 'Row 2: "NaN" is not the number of a round'),
        ([ALONE, [1], [2]], "no round below it"),
        ([ALONE, [1, 45, 30, 25]], 'Row 2, round 1, North: "45" is neither'),
        ([LONG_HEAD, [1, "North the second", 1, 1], *LONG[1:]], "Is the name misspelt?"),
        ([ALONE, [1, "01-Jan", "1/0", "0/0"]], "North: the spreadsheet has made a date"),
        (turned([ALONE, *MARKS[:2], [3, "2-", "?!", 20]]), "Row 3, round 3, East"),
        ([ONE, ["start", "", 5, "", "ten"], *BODY], "Row 2: the points that East starts on"),
        ([[*ONE, "sheet_version"], [*BODY[0], 5]], "newer Grasshopper"),
    ],
)
def test_a_refusal_names_the_real_cause(rows, message):
    assert message in refusal(as_csv(rows, ";"))


def test_an_order_that_the_sums_do_not_show_is_asked_for():
    rows = [["Round", "Ann", "Bo"], [1, "1/0", "0/1"], [2, "2/1", "0/1"]]
    assert "--order bid/tricks | --order tricks/bid" in refusal(as_csv(rows))
    assert one_sheet(as_csv(rows), order="tricks/bid").scores[1] == SheetRound((1, 1), (2, 0))
    assert one_sheet(as_csv([["Stiche/Ansage"], *rows])).scores[1] == SheetRound((1, 1), (2, 0))
    question = import_file(as_csv(rows), ask=True).question
    assert (question.option, len(question.choices), "--" in question.text) == ("order", 2, False)


def test_a_second_game_that_begins_like_the_first_is_no_summary():
    sheets = parse_sheets(as_csv([ALONE, *MARKS[:2], ALONE, *MARKS, ALONE, *MARKS[:1]]), 3)
    assert [len(sheet.scores) for sheet in sheets] == [2, 6, 1]


def test_twenty_points_for_ten_tricks():
    rows = [["Round", "Ann", "Bo"], *([number, f"{number}-", 20] for number in range(1, 10))]
    assert one_sheet(as_csv([*rows, [10, "0-", 20]]), 10).scores[9] == SheetRound((None, 10), (0, 10))
    assert "Write that one as 10/10" in refusal(as_csv([*rows, [10, 20, 20]]), 10)


@pytest.mark.parametrize(
    ("title", "day"),
    [
        (["Christmas, game 2, 24.12.2026"], "2026-12-24"),
        (["Dátum:", "2026. december 24."], "2026-12-24"),
        (["December 24", "2026"], "2026-12-24"),
        (["Date", "01/02/2026"], None),
        (["Our 25 games of 2026"], None),
    ],
)
def test_a_date_above_the_table(title, day):
    (game,) = import_file(as_csv([title, *TWO, *BODY])).games
    assert (game.played_at and game.played_at[:10]) == day
    assert bool(game.possible_days) == ("01/02/2026" in title)


def test_points_to_start_on_count_in_the_total_alone(tmp_path):
    header, *rows = (FAMILY / "late-and-left.csv").read_text().splitlines()
    for lines in ([header, "start,,,,,,,,30", *rows], [header, *rows[:2], "Start,,,,,,,30,", *rows[2:]]):
        result = one_sheet("\n".join(lines).encode()).result()
        assert result == LATE | {"totals": [80, 40, 54, 76], "winners": [3], "start": [0, 0, 0, 30]}
    (tmp_path / "late.csv").write_text("\n".join(lines))
    printed = run_command("score", tmp_path / "late.csv", "--max-hand", 3).stdout
    assert "Start 30 1 (0)0 20 (0)0 20 (1)1 11 2 (0)0 20 (1)2 2-" in " ".join(printed.split())
    assert "North left after round 4" in printed


@st.composite
def evenings(draw):
    """Any game, finished or not, in which people come and go."""
    rules = Rules(draw(st.sampled_from(LEADS)), draw(st.integers(1, 5)))
    present, count = set(range(first := draw(st.integers(2, 7)))), first
    rounds = []
    sizes = rules.hands[: draw(st.integers(0, rules.round_count))]
    for size in (*sizes, *rules.hands[len(sizes) : len(sizes) + 1]):
        if rounds and len(present) > 2 and draw(st.booleans()):
            present = present - {draw(st.sampled_from(sorted(present)))}
        if len(present) < 7 and draw(st.booleans()):
            present, count = present | {count}, count + 1
        takers = draw(st.lists(st.sampled_from(sorted(present)), min_size=size, max_size=size))
        rounds.append(
            {each: (draw(st.none() | st.integers(0, size)), takers.count(each)) for each in present}
        )
    seats = draw(st.permutations(range(count)))
    scores = [
        SheetRound(*zip(*(each.get(seat, (None, None)) for seat in seats), strict=True)) for each in rounds
    ]
    in_play = scores.pop() if len(sizes) < rules.round_count else None
    start = tuple(draw(st.sampled_from([0, 0, 0, -7, 45])) for _ in seats)
    return Sheet(
        tuple(f"Player {seat}" for seat in seats),
        rules,
        tuple(scores),
        draw(st.integers(0, count - 1)),
        open_bids=in_play.bids if in_play and set(in_play.bids) != {None} else (),
        ended_early=bool(in_play and scores) and draw(st.booleans()),
        start=start if any(start) else (),
        away=tuple(at for at, seat in enumerate(seats) if in_play and seat not in present),
        bots=draw(st.sampled_from([(), ("expert", *[None] * (count - 1))])),
    )


@settings(max_examples=200)
@given(evenings(), st.sampled_from(",;"))
def test_any_game_with_arrivals_and_departures_comes_back_unchanged(sheet, separator):
    assert parse_sheets(to_csv(sheet, separator)) == [sheet]


def test_a_sheet_of_version_2_opens():
    content = (ROOT / "tests/fixtures/v2/sheet.csv").read_bytes()
    sheet = one_sheet(content, None)
    assert (sheet.totals, sheet.away, sheet.scores[1].bids) == ((80, 24, 38, 61), (0,), (0, None, 0, None))


def test_a_sheet_of_version_3_opens_with_its_revision():
    earlier, content = ((ROOT / f"tests/fixtures/{each}/sheet.csv").read_bytes() for each in ("v2", "v4"))
    sheet = one_sheet(content, None)
    assert sheet == replace(one_sheet(earlier, None), saved_as="r1-5f0c9a7e")
    assert to_csv(sheet, ";") == content


POINTS_ONLY = (FAMILY / "points-only.csv").read_text()


@pytest.mark.parametrize("name", ["Saïd", "Won", "Mano", "Adu", "Jeu", "Day", "Nome", "Sum", "No", "Pont"])
@pytest.mark.parametrize("instead_of", ["North", "South"])
@pytest.mark.parametrize("corner", ["Round", "#", ""])
def test_a_player_of_a_sheet_of_points_may_be_named_like_a_heading(name, instead_of, corner):
    (usual,) = parse_sheets(POINTS_ONLY.encode(), 3)
    (sheet,) = parse_sheets(POINTS_ONLY.replace(instead_of, name).replace("Round", corner).encode(), 3)
    assert sheet.players == tuple(name if each == instead_of else each for each in usual.players)
    assert sheet.scores == usual.scores


def test_beside_such_players_a_true_heading_is_still_no_player_and_a_slip_is_named():
    header, *rounds = (
        line.split(",") for line in POINTS_ONLY.replace("East", "Saïd").replace("South", "Won").split()
    )
    rows = [[*header, "Cards"], *([*row, size] for row, size in zip(rounds, SIZES, strict=True))]
    assert parse_sheets(as_csv(rows))[0].players == ("North", "Saïd", "Won")
    rows[3][2] = "2-"
    with pytest.raises(Problem, match="the tricks of round 3 add up to 4"):
        parse_sheets(as_csv(rows))
