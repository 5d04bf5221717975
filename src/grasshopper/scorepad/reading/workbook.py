"""An .xlsx file as one grid for each tab."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date
from typing import Any

import openpyxl

from grasshopper.errors import Problem
from grasshopper.scorepad.reading.grid import Grid, Row, Unsaved, short, tidy_cells

MAX_UNPACKED_BYTES = 5_000_000
# A far-off cell costs a few bytes in the file, and every empty cell up to it in time.
MAX_CELLS = 2_000_000
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")


def workbook_grids(content: bytes) -> list[Grid]:
    try:
        has_formulas = _inspect(content)
        with warnings.catch_warnings():
            # openpyxl warns of each style and extension that it drops.
            warnings.simplefilter("ignore")
            return _grids(content, has_formulas)
    except Problem:
        raise
    except Exception as error:  # A damaged workbook fails in zlib, XML or openpyxl, each in its own way.
        raise Problem("sheet-damaged") from error


def _inspect(content: bytes) -> bool:
    """Refuse what is too large or no workbook, and say whether any cell has a formula."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        # zipfile never unpacks more than a part says that it holds.
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise Problem("sheet-unpacks-too-large", limit=MAX_UNPACKED_BYTES)
        if not any(name.startswith("xl/") and name.endswith(".xml") for name in archive.namelist()):
            raise Problem("sheet-other-format")
        parts = [archive.read(part).replace(b"\0", b"") for part in archive.infolist()]
    # No spreadsheet program declares entities, and they would unpack a second time.
    if any(b"<!ENTITY" in part for part in parts):
        raise Problem("sheet-damaged")
    return any(map(_FORMULA.search, parts))


def _grids(content: bytes, has_formulas: bool) -> list[Grid]:
    grids: dict[str, Grid] = {}
    values = _rows(content, formulas=False)
    formulas = _rows(content, formulas=True) if has_formulas else None
    for title, number, cells in values:
        texts = [_text(cell.value) for cell in cells]
        for column, typed in enumerate(next(formulas)[2] if formulas else ()):
            # A formula that came to "" is saved as an empty string; one never worked out has no type.
            if typed.data_type == "f" and not texts[column] and cells[column].data_type == "n":
                texts[column] = Unsaved(typed.value if isinstance(typed.value, str) else "=ARRAY")
        if tidy := tidy_cells(texts):
            grids.setdefault(title, Grid(short(title), [])).rows.append(Row(number, tidy))
    return list(grids.values())


def _rows(content: bytes, formulas: bool) -> Iterator[tuple[str, int, tuple[Any, ...]]]:
    book = openpyxl.load_workbook(
        io.BytesIO(content), read_only=True, data_only=not formulas, keep_links=False
    )
    seen = 0
    for tab in book.worksheets:
        if tab.sheet_state != "visible":
            continue
        # Some programs state a wrong size, and openpyxl would stop reading there.
        tab.reset_dimensions()
        for number, cells in enumerate(tab.iter_rows(), 1):
            seen += len(cells) + 1
            if seen > MAX_CELLS:
                raise Problem("sheet-too-many-cells", limit=MAX_CELLS)
            if cells:
                yield tab.title, number, cells


def _text(value: object) -> str:
    if value is None:
        return ""
    return value.isoformat() if isinstance(value, date) else str(value)
