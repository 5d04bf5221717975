"""Cells as text, whichever kind of file they came from."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from grasshopper.errors import Problem
from grasshopper.names import stored_name
from grasshopper.scorepad.formulas import unguarded

MAX_COLUMNS = 500
# Spaces that nobody sees, which come along with text pasted from a page.
_INVISIBLE = " \u200b\u200e\u200f\u2060\ufeff"
_NUMBER = re.compile(r"[+-]?\d{1,9}(?:[.,]\d{0,20})?(?:e[+-]?\d{1,2})?", re.IGNORECASE)
_AS_TEXT = re.compile(r"""'(.*)|="(.*)\"""")
_SPREADSHEET_ERROR = re.compile(r"#(?:[^\W\d_]{3,}[!?]|DIV/0!|N/A|NV)|Err:\d+")


class Unsaved(str):
    """A formula in a workbook that no spreadsheet program has worked out yet."""


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: tuple[str, ...]
    # How many cells were written, empty ones included; None in a workbook, where none can slip sideways.
    width: int | None = None
    # Where a column of the file was turned into this row: the row that each cell came from.
    numbers: tuple[int, ...] = ()

    def number_at(self, column: int) -> int:
        return self.numbers[column] if column < len(self.numbers) else self.number

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True, slots=True)
class Grid:
    title: str
    rows: list[Row]


def tidy_cells(cells: Iterable[str]) -> tuple[str, ...]:
    """Without stray spaces, and without the empty cells at the end."""
    tidy = [cell if cell.isalnum() else _tidy(cell) for cell in cells]
    while tidy and not tidy[-1]:
        tidy.pop()
    if len(tidy) > MAX_COLUMNS:
        raise Problem("sheet-too-wide", limit=MAX_COLUMNS)
    return tuple(tidy)


def _tidy(cell: str) -> str:
    return cell if type(cell) is Unsaved else " ".join(cell.split()).strip(_INVISIBLE)


@lru_cache(maxsize=256)
def whole_number(cell: str) -> int | None:
    """The number in `2`, `2.0`, `2,0`, `'2` or `２`."""
    text = unicodedata.normalize("NFKC", cell)
    if wrapped := _AS_TEXT.fullmatch(text):
        text = wrapped[1] or wrapped[2] or ""
    if not _NUMBER.fullmatch(text):
        return None
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else None


def name_in(cell: str, row: int) -> str:
    # A formula with no letter in it refers to no other cell: it is a name such as =1+1.
    is_formula = type(cell) is Unsaved and any(map(str.isalpha, cell))
    if is_formula or _SPREADSHEET_ERROR.fullmatch(cell) or "\ufffd" in cell:
        raise refused(cell, "sheet-lost-name", row)
    try:
        return stored_name(unguarded(cell))
    except Problem as cause:
        raise Problem("sheet-in-row", row=row, cause=cause) from None


def refused(cell: str, code: str, row: int, **details: str | int) -> Problem:
    """A formula with no value is the true cause of whatever else is wrong with its cell."""
    code = "sheet-unsaved-formula" if type(cell) is Unsaved else code
    return Problem(code, row=row, found=short(cell), **details)


def short(cell: str) -> str:
    return cell if len(cell) <= 40 else cell[:39] + "…"
