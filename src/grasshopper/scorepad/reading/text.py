"""A CSV file as a grid, whatever its separator."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from grasshopper.errors import Problem
from grasshopper.files.reading import json_text
from grasshopper.scorepad.reading.encodings import decoded
from grasshopper.scorepad.reading.grid import Grid, Row, tidy_cells
from grasshopper.scorepad.reading.words import known_headings

MAX_ROWS = 100_000
_SEPARATORS = ",;\t|"
_EXCEL_HINT = re.compile(r'"?sep=([^\w"\r\n])', re.IGNORECASE)
_JSON = re.compile(r'^[ \t\[]*\{\s*"[^"\n]*"\s*:', re.MULTILINE)
_ROWS_TO_TRY = 100
_HEADINGS_OF_A_HEADER = 4


def is_json(content: bytes) -> bool:
    """Also where it is damaged, or has something before it. A title in brackets is not."""
    return _JSON.search(json_text(content[:8000])) is not None


def text_grid(content: bytes, encoding: str | None) -> Grid:
    if is_json(content):
        raise Problem("sheet-is-json")
    # Old programs pad with NULs, and end a file with Ctrl-Z.
    text = decoded(content, encoding).replace("\0", "").strip("\ufeff\x1a")
    return Grid("", list(_rows(text, _separator(text))))


def _separator(text: str) -> str:
    """The one that finds most headings in a row. A mere count would be misled by the commas in `2,0`."""
    hint = _EXCEL_HINT.match(text)
    separators = sorted((hint[1] if hint else "") + _SEPARATORS, key=text.count, reverse=True)
    # Names alone above their points are no headings, so there the commonest one is taken.
    best, most = separators[0], 0
    for separator in separators:
        with suppress(Problem):
            for row in islice(_rows(text, separator), _ROWS_TO_TRY):
                found = known_headings(row.cells) if len(row.cells) > 1 else 0
                if found >= _HEADINGS_OF_A_HEADER:
                    return separator
                if found > most:
                    best, most = separator, found
    return best


def _rows(text: str, separator: str) -> Iterator[Row]:
    number = 0
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    has_quotes = '"' in text
    try:
        for number, cells in enumerate(reader, 1):
            if not any(cells):
                continue
            if number > MAX_ROWS:
                raise Problem("sheet-too-long", limit=MAX_ROWS)
            if has_quotes and any(_swallows_rows(cell, separator) for cell in cells):
                raise Problem("sheet-open-quote", row=number)
            if tidy := tidy_cells(cells):
                yield Row(number, tidy, len(cells))
    except csv.Error:
        raise Problem("sheet-open-quote", row=number + 1) from None


def _swallows_rows(cell: str, separator: str) -> bool:
    """A quote that is never closed takes the following rows into its cell, and they would be lost."""
    if "\n" not in cell and "\r" not in cell:
        return False
    return any(line.count(separator) >= 3 and re.search(r"\d", line) for line in cell.splitlines()[1:])
