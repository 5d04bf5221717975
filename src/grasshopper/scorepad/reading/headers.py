"""Finding the header, in one row or two, and what each of its columns holds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from grasshopper.errors import Problem
from grasshopper.rules import MAX_HAND, MAX_ROUNDS, MIN_PLAYERS
from grasshopper.scorepad.reading import words
from grasshopper.scorepad.reading.cells import could_be_entry, is_figure, is_nothing
from grasshopper.scorepad.reading.grid import Row, short
from grasshopper.scorepad.reading.seats import (
    Seat,
    holds_scores,
    seats_alone,
    seats_in_one_row,
    seats_in_two_rows,
)
from grasshopper.scorepad.reading.words import column_of, key, round_number

_LONG = ("round", "player", "bid", "tricks")
_ROWS_TO_TRY = 100
_ROWS_OF_A_GAME = MAX_ROUNDS + 4


@dataclass(frozen=True, slots=True)
class Header:
    """Without a column "round", the rounds are counted as they come."""

    row: Row
    columns: dict[str, int]
    # In the long shape there is one, with no name, and a column "player".
    seats: list[Seat]
    takes_next_row: bool = False


def header_at(rows: Sequence[Row], index: int) -> Header | None:
    """The header that this row begins or, where its "round" stands here, ends."""
    row = rows[index]
    says_round = "round" in map(column_of, row.cells)
    if len(row.cells) < MIN_PLAYERS - says_round or (not says_round and any(map(is_figure, row.cells))):
        return None
    body = rows[index + 1 : index + 1 + _ROWS_OF_A_GAME]
    if not says_round and not any(could_be_entry(cell) for each in body[:4] for cell in each.cells):
        return None
    # It ends at the next table's headings.
    body = [
        *body[:2],
        *takewhile(lambda each: len(each.cells) < 2 or any(map(is_figure, each.cells)), body[2:]),
    ]
    if header := _long(row, body) or _wide(row, seats_in_one_row(row, body), body):
        return header
    headed = (at for at, cell in enumerate(row.cells) if column_of(cell) == "round")
    # Further down, a round's number looks like a score.
    corner = next((at for at in headed if not holds_scores(at, body[:MAX_HAND])), None)
    # A row with something under "round" is the first round already.
    is_half = body and not body[0][corner] and (says_round or not body[0][0].isdigit())
    if is_half and (header := _of_two(row, body[0], body[1:])):
        return replace(header, takes_next_row=True)
    if says_round and index and (header := _of_two(rows[index - 1], row, body)):
        return header
    return _of_names(row, body, corner)


def _of_two(upper: Row, lower: Row, body: Sequence[Row]) -> Header | None:
    if any(map(is_figure, lower.cells)) and "round" not in map(column_of, lower.cells):
        return None
    width = range(max(len(upper.cells), len(lower.cells)))
    cells = tuple(lower[at] if column_of(lower[at]) else upper[at] for at in width)
    both = Row(upper.number, cells, lower.width and max(upper.width or 0, lower.width), lower.numbers)
    # A header that is whole in the lower row has a title above it.
    if _long(lower, body):
        return None
    return _wide(both, seats_in_two_rows(upper, lower, body), body) or _long(both, body)


def _long(row: Row, body: Sequence[Row]) -> Header | None:
    found = set(map(column_of, row.cells))
    if "player" not in found or not found & {"bid", "tricks", "points"}:
        return None
    has_both = {"bid", "tricks"} <= found
    # With no "round", rounds must be seen to follow, and not one row of sums for each player.
    repeats = has_both and column_of(row[0]) != "player" and len(body) > 1 and body[0][0] == body[1][0] != ""
    if "round" not in found and not (repeats and round_number(body[0][0]) is not None):
        return None
    columns = _columns(row, _LONG if has_both else ())
    if "bid" in columns and "tricks" not in columns and body:
        # Whatever the family calls them: the sums will show whether these are the tricks.
        unknown = [at for at, cell in enumerate(row.cells) if key(cell) and not words.is_like_a_heading(cell)]
        counts = [at for at in unknown if body[0][at].isdigit()]
        columns |= {"tricks": counts[0]} if len(counts) == 1 else {}
    theirs = {kind: columns[kind] for kind in words.MEASURES if kind in columns}
    if not {"bid", "tricks"} <= set(theirs) and ("points" not in theirs or "tricks" in theirs):
        return None
    return _with_corner(Header(row, columns, [Seat("", theirs)]), columns["player"], body)


def _of_names(row: Row, body: Sequence[Row], corner: int | None) -> Header | None:
    """Names alone, each above a column of points or of cells such as `1/2`."""
    rounds = [each for each in body if key(each[corner or 0]) not in words.START]
    # A remark may stand between, but not a second row of headings.
    if rounds and not any(map(is_figure, rounds[0].cells)) and all(row.cells[1:]):
        rounds = rounds[1:]
    is_numbered = [each[0].rstrip(".") for each in rounds[:3]] in (list("123"), list("012"))
    seats = seats_alone(row, rounds, 0 if corner is None and is_numbered else corner)
    # Words that come again are headings, and numbers are no names.
    if corner is None and len({seat.name for seat in seats if not seat.name.isdigit()}) < len(seats):
        return None
    header = _wide(row, seats, rounds)
    if header is None or not rounds:
        return None
    first = [cell for seat in seats if not is_nothing(cell := rounds[0][seat.first])]
    likely = sum(could_be_entry(cell) or (corner is not None and is_figure(cell)) for cell in first)
    if "round" not in header.columns:
        # With no number to go by, it takes more to tell a first round from a row of totals.
        return header if len(rounds) > 1 and likely == len(first) >= MIN_PLAYERS else None
    has_round = any(round_number(each[header.columns["round"]]) is not None for each in rounds[:4])
    return header if has_round and 2 * likely >= len(first) >= MIN_PLAYERS else None


def _wide(row: Row, seats: list[Seat], body: Sequence[Row]) -> Header | None:
    if not seats:
        return None
    theirs = {at for seat in seats for at in seat.columns.values()}
    rest = Row(row.number, tuple("" if at in theirs else cell for at, cell in enumerate(row.cells)))
    columns = {column: at for column, at in _columns(rest, ("round",)).items() if column != "player"}
    return _with_corner(Header(row, columns, seats), min(theirs), body)


def _with_corner(header: Header, before: int, body: Sequence[Row]) -> Header:
    """Where no heading says, the rounds stand in the first column that has numbers."""
    taken = {at for column, at in header.columns.items() if column != "cards"}
    free = sorted(set(range(before)) - taken, key=lambda at: (at == header.columns.get("cards"), at))
    corner = next((at for at in free if any(round_number(row[at]) is not None for row in body[:4])), None)
    return header if corner is None else replace(header, columns={"round": corner} | header.columns)


def _columns(row: Row, needed: Sequence[str]) -> dict[str, int]:
    keys = list(map(words.heading_key, row.cells))
    columns = {}
    for column, synonyms in words.COLUMNS.items():
        if word := next((word for word in synonyms if word in keys), None):
            at = columns[column] = keys.index(word)
            again = keys.index(word, at + 1) if column in needed and keys.count(word) > 1 else None
            # Beyond an empty column may stand a table of sums, which has no rounds of its own.
            if again and (column == "round" or "" not in row.cells[at:again]):
                raise Problem("sheet-column-twice", row=row.number, column=short(row[at]))
    return columns


def why_no_header(rows: Sequence[Row]) -> Problem:
    """The cause that the likeliest row shows."""
    for row in rows[:_ROWS_TO_TRY]:
        # Headings that come again for each player.
        repeated = [cell for cell, count in Counter(row.cells).items() if count > 1 and key(cell).isalpha()]
        kinds = set(map(column_of, repeated))
        if {"bid", "tricks"} <= kinds:
            return Problem("sheet-no-names", row=row.number)
        if len(repeated) > 1 or kinds & {"bid", "tricks"}:
            return Problem("sheet-unknown-headings", row=row.number, found=short(", ".join(repeated)))
    likeliest = max(rows[:_ROWS_TO_TRY], key=lambda row: words.known_headings(row.cells))
    if words.known_headings(likeliest.cells) < 2:
        is_blank = column_of(likeliest[0]) == "round" and not any(is_figure(row[1]) for row in rows)
        return Problem("sheet-no-rounds" if is_blank and likeliest[MIN_PLAYERS] else "sheet-no-header")
    found = set(map(column_of, likeliest.cells))
    if "player" not in found:
        # The wide shape: its headings hold the names.
        found = {column_of(word) for cell in likeliest.cells for word in cell.split()}
    missing = next((column for column in ("bid", "tricks", "player") if column not in found), "round")
    return Problem("sheet-column-missing", row=likeliest.number, column=missing)
