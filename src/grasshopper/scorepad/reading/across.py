"""A sheet with the rounds across the top, turned so that they run down the page."""

from collections.abc import Sequence

from grasshopper.scorepad.reading.cells import HAND_SIZES, points_in
from grasshopper.scorepad.reading.grid import Row, tidy_cells
from grasshopper.scorepad.reading.seats import seats_in_one_row, seats_in_two_rows
from grasshopper.scorepad.reading.words import (
    BLIND_ROUND,
    MEASURES,
    TOTALS,
    column_of,
    cuts,
    key,
    measure_of,
    round_number,
)

# Of one table: three rows for each player, and some for sums and remarks.
_MOST_ROWS = 100


def turned(rows: Sequence[Row]) -> list[Row]:
    """Empty unless some row counts the rounds."""
    tops: list[int] = []
    for index, row in enumerate(rows):
        # A player's numbers may happen to count up too, so later tables must begin as the first did.
        if (row.cells[:3] == rows[tops[0]].cells[:3]) if tops else _counts_rounds(row):
            tops.append(index)
    result = list(rows[: tops[0]]) if tops else []
    for top, end in zip(tops, [*tops[1:], len(rows)], strict=False):
        table = rows[top:end]
        if len(table) > _MOST_ROWS:
            return []
        result += _by_player(table) or _transposed(table)
    return result


def _round_in(cell: str) -> int | None:
    """From `3`, `Round 3 bid` or `tricks_3`, but not from `2-`, which is a round's points."""
    parts = [one for a, b in cuts(cell) for one, other in ((a, b), (b, a)) if measure_of(other)]
    numbers = (round_number(each.replace("_", " ")) for each in (cell, *parts))
    return next((each for each in numbers if each is not None), None) if cell[-1:] not in "-−–—" else None


def _counts_rounds(row: Row) -> bool:
    numbers = tuple(each for each in map(_round_in, row.cells) if each is not None and each != BLIND_ROUND)
    distinct = list(dict.fromkeys(numbers))
    counts = len(distinct) > 1 and any(distinct == [*range(first, first + len(distinct))] for first in (0, 1))
    are_sizes = any(sizes[: len(numbers)] == numbers for sizes in HAND_SIZES.values())
    return counts and (are_sizes or list(numbers) == sorted(numbers, key=distinct.index))


def _transposed(table: Sequence[Row]) -> list[Row]:
    top = table[0]
    numbers = tuple(row.number for row in table)
    columns = [[row[at] for row in table] for at in range(max(len(row.cells) for row in table))]
    first = next(at for at, cell in enumerate(top.cells) if round_number(cell) is not None)
    for column in columns[:first]:
        # "Player" stood above the names, and would now stand above the rounds.
        column[0] = column[0] if column_of(column[0]) in ("round", "cards") else ""
    return [Row(top.number, cells, numbers=numbers) for cells in map(tidy_cells, columns) if cells]


def _by_player(table: Sequence[Row]) -> list[Row]:
    """A row for each player is the wide shape, with rounds for seats. This puts it in the long shape."""
    top, *body = table
    seats = seats_in_one_row(top, ()) or (seats_in_two_rows(top, body.pop(0), ()) if body else [])
    rounds = {seat.name.replace("_", " "): seat.columns for seat in seats if seat.name}
    if not rounds or not seats[0].first or any(_round_in(name) is None for name in rounds):
        return []
    before = range(seats[0].first)
    name = next((at for at in before if any(column_of(row[at]) == "player" for row in table[:2])), before[-1])
    rounds |= {cell: {"points": at} for at, cell in enumerate(top.cells) if key(cell) in TOTALS}
    # The last row may sum the others up.
    tricks = [points_in(row[seats[0].columns.get("tricks")]) or 0 for row in body]
    body = body[:-1] if body and key(body[-1][name]) in TOTALS and 2 * tricks[-1] == sum(tricks) else body
    return [Row(top.number, ("round", "player", *MEASURES))] + [
        Row(row.number, (label, row[name], *(row[columns.get(kind)] for kind in MEASURES)))
        for label, columns in rounds.items()
        for row in body
        if row[name] and (key(row[name]) not in TOTALS or row[seats[0].columns.get("tricks")])
    ]
