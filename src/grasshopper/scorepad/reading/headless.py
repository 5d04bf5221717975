"""Why no header was found: the cause that the likeliest row shows."""

from collections import Counter
from collections.abc import Sequence

from grasshopper.errors import Problem
from grasshopper.scorepad.reading.cells import could_be_entry, is_figure
from grasshopper.scorepad.reading.grid import Row, short
from grasshopper.scorepad.reading.seats import seats_alone
from grasshopper.scorepad.reading.words import (
    column_of,
    heading_key,
    is_round_heading,
    key,
    known_headings,
    measure_of,
)

_ROWS_TO_TRY = 100


def why_no_header(rows: Sequence[Row]) -> Problem:
    rows = rows[:_ROWS_TO_TRY]
    return _in_second_row(rows) or _under_names(rows) or _in_one_row(rows)


def _in_second_row(rows: Sequence[Row]) -> Problem | None:
    for row in rows:
        # Headings that come again for each player.
        repeated = [cell for cell, count in Counter(row.cells).items() if count > 1 and key(cell).isalpha()]
        kinds = {measure_of(heading_key(cell)) for cell in repeated}
        if {"bid", "tricks"} <= kinds:
            return Problem("sheet-no-names", row=row.number)
        if len(repeated) > 1 or kinds & {"bid", "tricks"}:
            return Problem("sheet-unknown-headings", row=row.number, found=short(", ".join(repeated)))
    return None


def _under_names(rows: Sequence[Row]) -> Problem | None:
    for index, row in enumerate(rows):
        seats = seats_alone(row, skip=0) if is_round_heading(row[0]) and known_headings(row.cells) < 2 else ()
        cells = [(each, seat) for each in rows[index + 1 : index + 5] for seat in seats if each[seat.points]]
        if seats and not any(is_figure(each[seat.points]) for each, seat in cells):
            return Problem("sheet-no-rounds")
        for each, seat in cells:
            if not could_be_entry(cell := each[seat.points]):
                where: dict[str, str | int] = {
                    "row": each.number,
                    "round": short(each[0]),
                    "player": short(seat.name),
                }
                return Problem("sheet-not-points", found=short(cell), **where)
    return None


def _in_one_row(rows: Sequence[Row]) -> Problem:
    likeliest = max(rows, key=lambda row: known_headings(row.cells))
    if known_headings(likeliest.cells) < 2:
        return Problem("sheet-no-header")
    found = set(map(column_of, likeliest.cells))
    if "player" not in found:
        # The wide shape: its headings hold the names.
        found = {measure_of(word) for cell in likeliest.cells for word in cell.split()}
    missing = next((column for column in ("bid", "tricks", "player") if column not in found), "round")
    return Problem("sheet-column-missing", row=likeliest.number, column=missing)
