"""What is wrong or ambiguous gets a message that names the row and the cause."""

import io
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grasshopper.errors import Problem
from grasshopper.scorepad.reading import parse_sheets
from tests.scorepad.samples import as_csv, as_xlsx, changed, long_rows, refusal, wide_rows, with_column

LONG, WIDE = long_rows(), wide_rows()
WRONG = [
    (
        changed(long_rows(), 8, 3, 2),
        "Rows 8 to 10: the tricks of round 3 add up to 4, but the hand size is 3",
    ),
    (changed(wide_rows(), 7, 2, 1), "Row 7: the tricks of round 6 add up to 2, but the hand size is 1"),
    (changed(long_rows(), 6, 2, 3), "Row 6, round 2, Öcsi: the bid 3 is above the hand size, 2"),
    ([*WIDE[:2], [2, 3]], "Row 3, round 2, Nagyi: the bid 3 is above the hand size, 2"),
    (changed(long_rows(), 4, 3, ""), "Row 4, round 1, Szülő: the cell for the tricks is empty"),
    (changed(wide_rows(), 7, 6, ""), "Row 7, round 6, Szülő: the cell for the tricks is empty"),
    (changed(wide_rows(), 7, 5, ""), "Row 7, round 6, Szülő: the cell for the bid is empty"),
    *((changed(long_rows(), 3, 2, cell), f'0 or more, not "{cell}"') for cell in ("-", "1.5", "-1", "one")),
    (LONG[:5] + LONG[6:], "Row 5: Öcsi is missing from round 2"),
    (changed(changed(wide_rows(), 3, 3, ""), 3, 4, ""), "Row 3: Öcsi is missing from round 2"),
    (changed(long_rows(), 19, 1, "Szulo"), "Row 19: Szulo is in this round alone"),
    ([*LONG, LONG[5]], "Row 20: Öcsi stands twice in round 2, first in row 6"),
    (changed(long_rows(), 8, 1, "Nagyí"), "Row 8: Nagyí is in this round alone"),
    (changed(long_rows(), 8, 1, ""), "Row 8: the player's name is missing"),
    (changed(long_rows(), 8, 1, "#NAME?"), 'Row 8: "#NAME?" is what a program left of a name'),
    (long_rows(names=("A" * 41, "B", "C")), "Row 2: A name can be 40 characters long at most"),
    (WIDE[:3] + WIDE[4:], "Row 4: round 3 is missing"),
    ([*WIDE[:3], [3], *WIDE[4:]], "Row 4: round 3 is missing or empty"),
    (WIDE[:3] + WIDE[2:], "Row 4: round 2 stands twice, first in row 3"),
    (LONG + LONG[1:], "Row 20: round 1 stands twice, first in row 2"),
    (changed(wide_rows(), 7, 0, ""), "Row 7: the number of the round is missing"),
    (changed(wide_rows(), 7, 0, "sixish"), 'Row 7: "sixish" is not the number of a round'),
    (changed(wide_rows(), 2, 0, 0), "Row 2: there is no round 0"),
    ([*WIDE, [7, 0, 0, 0, 0, 1, 1]], "Row 8: there is no round 7; this game's rounds run from 1 to 6"),
    (wide_rows(names=("Ann", "ANN", "Bo")), "Row 1: the columns for Ann stand twice"),
    ([row[:-1] for row in WIDE], 'Row 1: the column "Szülő bid" has no column "tricks"'),
    ([row[:3] for row in WIDE], "a game takes 2 to 7 players, and this one has 1"),
    ([LONG[0], *([1, name, 0, 0] for name in "ABCDEFGH")], "Row 9: a game takes 2 to 7 players"),
    ([row[:3] for row in LONG], 'Row 1: the header has no column "tricks"'),
    (with_column(LONG, "Bid", 0), 'Row 1: the column "bid" stands twice'),
    (with_column(LONG, "max_hand", 4), "Row 2: max_hand is 4 here, but 3"),
    (with_column(LONG, "max_hand", 11), 'Row 2: max_hand should be a whole number from 1 to 10, not "11"'),
    (LONG[1:], "No header was found"),
    (LONG[:1], "The sheet has a header, but no round below it"),
    ([], "The file is empty"),
]


@pytest.mark.parametrize(("rows", "message"), WRONG, ids=[message for _, message in WRONG])
def test_a_wrong_sheet_names_the_row_and_the_cause(rows, message):
    assert message in refusal(as_csv(rows))
    assert message in refusal(as_xlsx(rows))


@pytest.mark.parametrize(("max_hand", "row"), [(None, 5), (10, 5), (4, 5), (2, 4), (1, 3)])
def test_a_sheet_of_another_length_says_which(max_hand, row):
    message = refusal(as_csv(WIDE), max_hand)
    assert message.startswith(f"Row {row}: ")
    assert "use --max-hand 3" in message


def test_a_slip_in_a_short_game_is_named_rather_than_its_length():
    assert "Row 3: the tricks of round 2 add up to 3" in refusal(as_csv(changed(wide_rows(), 3, 2, 1)), None)


def test_cells_never_slip_or_vanish():
    assert "Row 2 has 6 cells" in refusal(b"round,player,bid,tricks\n1,Ann,1,0,1,0\n1,Bo,0,0,0,0\n")
    open_quote = as_csv(with_column(WIDE, "note", "")).replace(b"1,1,1,\r", b'1,1,1,"wow\r', 1)
    assert "Row 4: a quotation mark is never closed" in refusal(open_quote)


def zipped(**parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def far_cell():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in range(1, 200):
        book.active.cell(row, 16_000).number_format = "0.0"
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"1," * 500_001, "larger than the limit of 1,000,000 bytes"),
        (lambda: zipped(**{"xl/workbook.xml": b" " * 5_000_001}), "Unpacked, the workbook is larger"),
        (far_cell, "more than the limit of 2,000,000 cells"),
        (lambda: b"1\n" * 100_001, "more than the limit of 100,000 rows"),
        (lambda: b"1," * 501, "more than the limit of 500 columns"),
        (lambda: zipped(**{"xl/workbook.xml": b'<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), "damaged"),
        (lambda: as_xlsx(LONG)[:-200], "damaged"),
        (lambda: zipped(mimetype="application/vnd.oasis.opendocument.spreadsheet"), "neither CSV nor"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "neither CSV nor"),
        (lambda: b'{"format": "grasshopper-game"}', "grasshopper replay"),
    ],
)
def test_a_file_past_a_limit_or_of_another_kind_is_refused(make, message):
    assert message in refusal(make())


CELLS = st.sampled_from(["", "round", "bid", "tricks", "total", "blind", "A bid", "date", "game", "99", '"'])


@settings(max_examples=300)
@given(
    st.sampled_from([long_rows, wide_rows]),
    st.lists(
        st.tuples(st.integers(0, 6), st.integers(0, 3), CELLS | st.integers(-1, 4) | st.text(max_size=4))
    ),
)
def test_no_edit_crashes_the_reader_or_yields_an_impossible_game(make, edits):
    rows = make()
    for row, column, value in edits:
        rows[row][column] = value
    with suppress(Problem):
        for sheet in parse_sheets(as_csv(rows), any_length=True):
            assert [sum(filter(None, s.tricks)) for s in sheet.scores] == list(
                sheet.rules.hands[: len(sheet.scores)]
            )
