"""The table of cases that Python and the browser share, and the example sheet in forms to vary."""

import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

from grasshopper.cli.sheets import naming_flags
from grasshopper.errors import Problem
from grasshopper.scorepad.reading import parse_sheets
from tests.helpers import EXAMPLES

CASES = json.loads((Path(__file__).parent / "cases.json").read_text(encoding="utf-8"))
each_case = pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])

EXPECTED = json.loads((EXAMPLES / "sheet.result.json").read_text(encoding="utf-8"))
NAMES = EXPECTED["players"]


def long_rows(header=("round", "player", "bid", "tricks"), names=NAMES):
    return [list(header)] + [
        [number, *seat]
        for number, line in enumerate(EXPECTED["rounds"], 1)
        for seat in zip(names, line["bids"], line["tricks"], strict=True)
    ]


def wide_rows(round_="round", bid="{} bid", tricks="{} tricks", names=NAMES):
    header = [round_, *(heading.format(name) for name in names for heading in (bid, tricks))]
    return [header] + [
        [number, *(cell for seat in zip(line["bids"], line["tricks"], strict=True) for cell in seat)]
        for number, line in enumerate(EXPECTED["rounds"], 1)
    ]


def changed(rows, row, column, value):
    """`row` counts from 1, as in the messages."""
    rows[row - 1][column] = value
    return rows


def with_column(rows, heading, value):
    return [[*rows[0], heading]] + [[*row, value] for row in rows[1:]]


def as_csv(rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(*tabs, merged=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(tabs, 1):
        tab = book.create_sheet(f"Tab {number}")
        for row in rows:
            tab.append([None if cell == "" else cell for cell in row])
        for cells in merged:
            tab.merge_cells(cells)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def one_sheet(content, max_hand=3, **options):
    (sheet,) = parse_sheets(content, max_hand, **options)
    return sheet


def refusal(content, max_hand=3, **options):
    with pytest.raises(Problem) as caught, naming_flags():
        parse_sheets(content, max_hand, **options)
    return str(caught.value)
