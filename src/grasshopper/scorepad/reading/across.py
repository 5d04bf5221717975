"""A sheet with the rounds across the top, turned so that they run down the page."""

from collections.abc import Sequence

from grasshopper.scorepad.reading.cells import HAND_SIZES, points_in, signed_number
from grasshopper.scorepad.reading.grid import Row, tidy_cells
from grasshopper.scorepad.reading.words import BLIND_ROUND, column_of, cuts, is_sum, measure_of, round_number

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


def _round_and_measure(cell: str) -> tuple[int | None, str | None]:
    """From `3`, `Round 3 bid` or `tricks_3`."""
    if (number := round_number(cell)) is not None:
        # `2-` is a round's points.
        return (number if signed_number(cell) == points_in(cell) else None), None
    for halves in cuts(cell):
        for one, other in (halves, halves[::-1]):
            if (number := round_number(one.replace("_", " "))) is not None and measure_of(other):
                return number, measure_of(other)
    return None, None


def _counts_rounds(row: Row) -> bool:
    found = [pair for pair in map(_round_and_measure, row.cells) if pair[0] not in (None, BLIND_ROUND)]
    numbers = tuple(number for number, _ in found)
    distinct = list(dict.fromkeys(numbers))
    counts = (
        len(distinct) > 1
        and distinct[0] in (0, 1)
        and distinct == list(range(distinct[0] or 0, len(distinct) + (distinct[0] or 0)))
    )
    return counts and (
        list(numbers) == sorted(numbers, key=distinct.index)
        or any(sizes[: len(numbers)] == numbers for sizes in HAND_SIZES.values())
    )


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
    """One row for each player, with a bid and tricks for each round: the same in the long shape."""
    top, *body = table
    has_measures = bool(body) and sum(measure_of(cell) == "bid" for cell in body[0].cells) > 1
    below = body.pop(0) if has_measures else Row(top.number, ())
    rounds: dict[int, dict[str, int]] = {}
    number = None
    for at in range(max(len(top.cells), len(below.cells))):
        found, measure = _round_and_measure(top[at])
        number = found if top[at] else number
        if number is not None and (measure := measure or measure_of(below[at])):
            rounds.setdefault(number, {})[measure] = at
    if not rounds or not all({"bid", "tricks"} <= set(columns) for columns in rounds.values()):
        return []
    before = range(min(at for columns in rounds.values() for at in columns.values()))
    headed = (at for at in before if "player" in (column_of(top[at]), column_of(below[at])))
    name = next(headed, len(before) - 1)
    lines = [Row(top.number, ("round", "player", "bid", "tricks"))]
    for number, columns in rounds.items():
        label = "blind" if number == BLIND_ROUND else str(number)
        for row in body:
            if row[name] and not is_sum(row[name]):
                lines.append(Row(row.number, (label, row[name], row[columns["bid"]], row[columns["tricks"]])))
    return lines if before else []
