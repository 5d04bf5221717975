"""Finding the header, in one row or two, and what each of its columns holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from grasshopper.errors import Problem
from grasshopper.names import spelling_key
from grasshopper.rules import MAX_PLAYERS, MIN_PLAYERS
from grasshopper.scorepad.reading.grid import Row, Unsaved, name_in, short
from grasshopper.scorepad.reading.words import (
    COLUMNS,
    column_of,
    cuts,
    heading_key,
    is_nobody,
    known_headings,
    measure_of,
)

# A file of many games may have columns for more people than any one game.
_MOST_SEATS = 30
_LONG = ("round", "player", "bid", "tricks")
# What may join a name to its heading. It is no part of the names when all of them have it.
_JOINTS = (
    re.compile(r"(.+?)(?: ?[:,]| [-–—/|]|['’]s?| tricks)", re.IGNORECASE),
    re.compile(r"(?:[-–—/|:] |(?:of|by|von|de|di) |d['’])(.+)"),
    re.compile(r"[(\[](.+)[)\]]"),
)


@dataclass(frozen=True, slots=True)
class Seat:
    """A player's two columns in the wide shape."""

    name: str
    bid: int
    tricks: int


@dataclass(frozen=True, slots=True)
class Header:
    row: Row
    columns: dict[str, int]
    # Empty in the long shape.
    seats: tuple[Seat, ...] = ()
    takes_next_row: bool = False


def header_at(rows: Sequence[Row], index: int) -> Header | None:
    """The header whose "round" stands in this row. The row above or below may hold the other half."""
    row = rows[index]
    if "round" not in map(column_of, row.cells):
        return None
    if set(_LONG) <= set(map(column_of, row.cells)):
        return Header(row, _columns(row, _LONG))
    if seats := _seats(row.cells, row.number):
        return _wide(row, row, seats)
    below = rows[index + 1] if index + 1 < len(rows) else None
    # A row with something under "round" is the first round already.
    if below and not below[_round_column(row)] and (header := _of_two(row, below, row)):
        return header
    return _of_two(rows[index - 1], row, row) if index else None


def why_no_header(rows: Sequence[Row]) -> Problem:
    likeliest = max(rows[:100], key=lambda row: known_headings(row.cells))
    if known_headings(likeliest.cells) < 2:
        return Problem("sheet-no-header")
    found = set(map(column_of, likeliest.cells))
    missing = next((column for column in _LONG if column not in found), "player")
    return Problem("sheet-column-missing", row=likeliest.number, column=missing)


def _of_two(upper: Row, lower: Row, own: Row) -> Header | None:
    width = range(max(len(upper.cells), len(lower.cells)))
    plain = [lower[at] if column_of(lower[at]) else upper[at] for at in width]
    both = Row(own.number, tuple(plain), lower.width and max(upper.width or 0, lower.width))
    if set(_LONG) <= set(map(column_of, plain)) and not any(map(str.isdigit, lower.cells)):
        return Header(both, _columns(both, _LONG), takes_next_row=own is upper)
    corner = both[_round_column(both)]
    # A merged cell is saved in its first column alone.
    spread = [upper[0]]
    for at in width[1:]:
        spread.append(upper[at] or spread[-1])
    for names, measures, row in ((spread, lower, upper), (lower, spread, lower)):
        kinds = [measure_of(heading_key(measures[at])) for at in width]
        if kinds.count("bid") < 2 or kinds.count("tricks") < 2:
            continue
        headings = []
        for at, kind in enumerate(kinds):
            named = kind in ("bid", "tricks") and names[at] and names[at] != corner
            if named and type(names[at]) is Unsaved:
                name_in(names[at], row.number)
            headings.append(f"{names[at]} {kind}" if named else "")
        if seats := _seats(headings, row.number):
            return _wide(both, own, seats, takes_next_row=own is upper)
    return None


def _round_column(row: Row) -> int | None:
    return next((at for at, cell in enumerate(row.cells) if column_of(cell) == "round"), None)


def _wide(row: Row, own: Row, seats: tuple[Seat, ...], takes_next_row: bool = False) -> Header | None:
    theirs = {column for seat in seats for column in (seat.bid, seat.tricks)}
    rest = Row(own.number, tuple("" if at in theirs else cell for at, cell in enumerate(row.cells)))
    columns = _columns(rest, ("round",))
    return Header(row, columns, seats, takes_next_row) if "round" in columns else None


def _columns(row: Row, needed: Sequence[str]) -> dict[str, int]:
    keys = list(map(heading_key, row.cells))
    columns = {}
    for column, words in COLUMNS.items():
        word = next((word for word in words if word in keys), None)
        if word is None:
            continue
        columns[column] = keys.index(word)
        if column in needed and keys.count(word) > 1:
            raise Problem("sheet-column-twice", row=row.number, column=short(row[columns[column]]))
    return columns


@dataclass(slots=True)
class _Claim:
    """The columns that would be somebody's, if this is a name."""

    name: str
    columns: dict[str, list[int]] = field(default_factory=lambda: {"bid": [], "tricks": [], "beside": []})


def _seats(headings: Sequence[str], row: int) -> tuple[Seat, ...]:
    """A name may hold a heading's word ("Bid tricks"), so only one with both columns is a player's."""
    free = dict(enumerate(headings))
    seats = []
    for style in ("word after", "phrase after", "anywhere"):
        for claim in _claims(free, style):
            bids, tricks = ([at for at in claim.columns[kind] if at in free] for kind in ("bid", "tricks"))
            if not bids or not tricks or len({*bids, *tricks}) < 2:
                continue
            if len(bids) > 1 or len(tricks) > 1:
                raise Problem("sheet-player-columns-twice", row=row, player=short(claim.name))
            seats.append(Seat(claim.name, bids[0], tricks[0]))
            for at in (*bids, *tricks, *claim.columns["beside"]):
                free.pop(at, None)
    if not seats:
        return ()
    for claim in _claims({at: cell for at, cell in free.items() if not column_of(cell)}, "anywhere"):
        for has, lacks in (("bid", "tricks"), ("tricks", "bid")):
            if claim.columns[has] and not is_nobody(claim.name):
                found = short(headings[claim.columns[has][0]])
                raise Problem("sheet-column-alone", row=row, found=found, column=lacks)
    seats.sort(key=lambda seat: min(seat.bid, seat.tricks))
    if len(seats) > _MOST_SEATS:
        raise Problem(
            "sheet-player-count", row=row, found=len(seats), lowest=MIN_PLAYERS, highest=MAX_PLAYERS
        )
    names = [seat.name for seat in seats]
    # The pad's own export, known by this column, joins nothing to a name.
    if "first_dealer" not in headings:
        names = _without_joints(names)
    return tuple(Seat(name_in(name, row), s.bid, s.tricks) for name, s in zip(names, seats, strict=True))


def _claims(headings: dict[int, str], style: str) -> list[_Claim]:
    claims: dict[str, _Claim] = {}
    for at, heading in headings.items():
        halves = [(a, b) for a, b in cuts(heading) if b[:1].isalpha() or b[:1] in "(["]
        if style == "word after":
            halves = [(name, word) for name, word in halves if " " not in word]
        elif style == "anywhere":
            halves += [(name, word) for word, name in cuts(heading)]
        for name, word in halves:
            if name and (measure := measure_of(word)):
                columns = claims.setdefault(spelling_key(name), _Claim(name)).columns[measure]
                columns += [] if at in columns else [at]
    return list(claims.values())


def _without_joints(names: list[str]) -> list[str]:
    for joint in _JOINTS:
        matches = [joint.fullmatch(name) for name in names]
        if all(match or is_nobody(name) for match, name in zip(matches, names, strict=True)):
            names = [match[1] if match else name for match, name in zip(matches, names, strict=True)]
    return names
