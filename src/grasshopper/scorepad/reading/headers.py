"""Finding the header, in one row or two, and what each of its columns holds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grasshopper.errors import Problem
from grasshopper.rules import MAX_HAND, MIN_PLAYERS
from grasshopper.scorepad.reading.cells import could_be_entry, is_figure, is_nothing, is_score
from grasshopper.scorepad.reading.grid import Row, short
from grasshopper.scorepad.reading.seats import (
    Seat,
    is_like_a_heading,
    seats_alone,
    seats_in_one_row,
    seats_in_two_rows,
)
from grasshopper.scorepad.reading.words import (
    COLUMNS,
    START,
    column_of,
    heading_key,
    is_round_heading,
    is_summary,
    key,
    measure_of,
    order_in,
    round_number,
    without_measure,
)

_LONG = ("round", "player", "bid", "tricks")


@dataclass(frozen=True, slots=True)
class Header:
    """Without a column "round", the rounds are counted as they come."""

    row: Row
    columns: dict[str, int]
    # Empty in the long shape.
    seats: tuple[Seat, ...] = ()
    takes_next_row: bool = False
    # Whether the column "round" is headed so. Under `#`, `Cards` or nothing there may be hand sizes.
    says_round: bool = True
    # Of the two numbers in `1/2`, where a heading says.
    order: str | None = None


def header_at(rows: Sequence[Row], index: int) -> Header | None:
    """The header that this row begins or, where its "round" stands here, ends."""
    row, following = rows[index], rows[index + 1 : index + 5]
    says_round = "round" in map(column_of, row.cells)
    if not says_round and not _could_head(row, following):
        return None
    if header := _of_one(row, following):
        return header
    corner = _round_column(row)
    # A row with something under "round" is the first round already.
    is_half = following and not following[0][corner] and (says_round or not following[0][0].isdigit())
    if is_half and (header := _of_two(row, following[0], row, following[1:])):
        return header
    if says_round and index and (header := _of_two(rows[index - 1], row, row, following)):
        return header
    return _of_names(row, following)


def header_of_any_names(rows: Sequence[Row], index: int) -> Header | None:
    """Like `header_at`, but a heading's word above scores is a name: Saïd is not "said"."""
    row = rows[index]
    alike = [at for at, cell in enumerate(row.cells) if is_like_a_heading(without_measure(cell))]
    if alike and not any(map(is_figure, row.cells)):
        # Further down, a round's number looks like a score.
        rounds = [each for each in rows[index + 1 : index + 1 + MAX_HAND] if not is_summary(each[0])]
        theirs = {at for at in alike if any(is_score(each[at]) for each in rounds)}
        neutral = tuple(f"Seat {at}" if at in theirs else cell for at, cell in enumerate(row.cells))
        if theirs and (header := _of_names(replace(row, cells=neutral), rows[index + 1 : index + 5])):
            seats = tuple(replace(seat, name=without_measure(row[seat.points])) for seat in header.seats)
            return replace(header, seats=seats, order=order_in(row.cells))
    return header_at(rows, index)


def _could_head(row: Row, following: Sequence[Row]) -> bool:
    if len(row.cells) < MIN_PLAYERS or any(map(is_figure, row.cells)):
        return False
    return any(could_be_entry(cell) for each in following for cell in each.cells)


def _of_one(row: Row, following: Sequence[Row]) -> Header | None:
    return _long(row, following) or _wide(row, row, seats_in_one_row(row.cells, row.number), following)


def _of_two(upper: Row, lower: Row, own: Row, following: Sequence[Row]) -> Header | None:
    width = range(max(len(upper.cells), len(lower.cells)))
    plain = [lower[at] if column_of(lower[at]) else upper[at] for at in width]
    both = Row(own.number, tuple(plain), lower.width and max(upper.width or 0, lower.width))
    header = None
    # A header that is whole in the lower row has a title above it.
    if not any(map(str.isdigit, lower.cells)) and (own is lower or not _long(lower, following)):
        header = _long(both, following)
    seats = () if header else seats_in_two_rows(upper, lower, both[_round_column(both)])
    header = header or _wide(replace(both, numbers=lower.numbers), own, seats, following)
    return header and replace(header, takes_next_row=own is upper, order=order_in(lower.cells))


def _long(row: Row, following: Sequence[Row]) -> Header | None:
    found = set(map(column_of, row.cells))
    if "player" not in found or not found & {"bid", "tricks", "points", "entry"}:
        return None
    says_round = "round" in found
    if not says_round and not ({"bid", "tricks"} <= found and _repeats_players(row, following)):
        return None
    columns = _columns(row, _LONG if {"bid", "tricks"} <= found else ())
    if "bid" in columns and "tricks" not in columns and following:
        # Whatever the family calls them: the sums will show whether these are the tricks.
        unknown = [at for at, cell in enumerate(row.cells) if key(cell) and not column_of(cell)]
        counts = [at for at in unknown if not measure_of(row[at]) and following[0][at].isdigit()]
        columns |= {"tricks": counts[0]} if len(counts) == 1 else {}
    if "entry" in columns:
        columns["points"] = columns["entry"]
    if not {"bid", "tricks"} <= set(columns) and ("points" not in columns or "tricks" in columns):
        return None
    header = Header(row, columns, order=order_in(row.cells))
    return header if says_round else _with_corner(header, columns["player"], following)


def _repeats_players(row: Row, following: Sequence[Row]) -> bool:
    """Whether rounds follow, and not one row of sums for each player."""
    corner = row[0] if column_of(row[0]) != "player" else None
    is_corner = corner is not None and (
        not corner or is_round_heading(corner) or column_of(corner) == "cards"
    )
    return is_corner and len(following) > 1 and following[0][0] == following[1][0] != ""


def _of_names(row: Row, following: Sequence[Row]) -> Header | None:
    """Names alone, each above a column of points or of cells such as `1/2`."""
    corner = _round_column(row)
    rounds = [each for each in following if key(each[corner or 0]) not in START]
    # A remark may stand between, but not a second row of headings.
    if (
        len(rounds) > 1
        and not any(map(is_figure, rounds[0].cells))
        and all(row[at] for at in range(1, len(row.cells)))
    ):
        rounds = rounds[1:]
    if not rounds or "player" in {column_of(cell) for cell in row.cells[1:]}:
        return None
    first = rounds[0]
    is_numbered = [each[0].rstrip(".") for each in rounds[:3]] in (list("123"), list("012"))
    seats = seats_alone(row, skip=0 if corner is None and is_numbered else corner)
    # Words that come again are headings, and numbers are no names.
    if len({seat.name for seat in seats if not seat.name.isdigit()}) < len(seats) and corner is None:
        return None
    entries = [first[seat.points] for seat in seats if not is_nothing(first[seat.points])]
    if len(entries) < MIN_PLAYERS or sum(map(could_be_entry, entries)) * 2 < len(entries):
        return None
    header = _wide(row, row, seats, rounds)
    column = header.columns.get("round") if header else None
    if header is None or (column is not None and all(round_number(each[column]) is None for each in rounds)):
        return None
    # With no number to go by, it takes more to tell a first round from a row of totals.
    if "round" not in header.columns and (len(rounds) < 2 or not all(map(could_be_entry, entries))):
        return None
    return replace(header, order=order_in(row.cells))


def _round_column(row: Row) -> int | None:
    return next((at for at, cell in enumerate(row.cells) if column_of(cell) == "round"), None)


def _wide(row: Row, own: Row, seats: tuple[Seat, ...], following: Sequence[Row]) -> Header | None:
    if not seats:
        return None
    theirs = {column for seat in seats for column in seat.columns}
    rest = Row(own.number, tuple("" if at in theirs else cell for at, cell in enumerate(row.cells)))
    header = Header(row, _columns(rest, ("round",)), seats)
    if "round" not in header.columns:
        return _with_corner(header, min(theirs), following)
    return replace(header, says_round=heading_key(row[header.columns["round"]]) != "hand")


def _with_corner(header: Header, before: int, following: Sequence[Row]) -> Header:
    """The rounds stand in the first column that has numbers, whatever is above it."""
    taken = {at for column, at in header.columns.items() if column != "cards"}
    free = sorted(set(range(before)) - taken, key=lambda at: (at == header.columns.get("cards"), at))
    corner = next((at for at in free if any(round_number(row[at]) is not None for row in following)), None)
    columns = header.columns if corner is None else header.columns | {"round": corner}
    return replace(header, columns=columns, says_round=False)


def _columns(row: Row, needed: Sequence[str]) -> dict[str, int]:
    keys = list(map(heading_key, row.cells))
    columns = {}
    for column, words in COLUMNS.items():
        word = next((word for word in words if word in keys), None)
        if word is None:
            continue
        at = columns[column] = keys.index(word)
        if column in needed and keys.count(word) > 1:
            # Beyond an empty column may stand a table of sums, which has no rounds of its own.
            is_beside = column != "round" and "" in row.cells[at : keys.index(word, at + 1)]
            if not is_beside:
                raise Problem("sheet-column-twice", row=row.number, column=short(row[at]))
    return columns
