"""Whose columns are whose, in the wide shape."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from grasshopper.errors import Problem
from grasshopper.names import spelling_key
from grasshopper.rules import MAX_PLAYERS, MIN_PLAYERS
from grasshopper.scorepad.reading.grid import Row, Unsaved, name_in, short
from grasshopper.scorepad.reading.words import (
    column_of,
    cuts,
    heading_key,
    is_nobody,
    is_remark_heading,
    is_round_heading,
    is_sum,
    key,
    measure_of,
    without_measure,
)

# A file of many games may have columns for more people than any one game.
_MOST_SEATS = 30
# What may join a name to its heading. It is no part of the names when all of them have it.
_JOINTS = (
    re.compile(r"(.+?)(?: ?[:,]| [-–—/|]|['’]s?| tricks)", re.IGNORECASE),
    re.compile(r"(?:[-–—/|:] |(?:of|by|von|de|di) |d['’])(.+)"),
    re.compile(r"[(\[](.+)[)\]]"),
)


@dataclass(frozen=True, slots=True)
class Seat:
    """A player's columns. A form may have some with no name above them."""

    name: str
    bid: int | None = None
    tricks: int | None = None
    points: int | None = None

    @property
    def columns(self) -> list[int]:
        return [at for at in (self.bid, self.tricks, self.points) if at is not None]


@dataclass(slots=True)
class _Claim:
    """The columns that would be somebody's, if this is a name."""

    name: str
    columns: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))


def seats_in_one_row(headings: Sequence[str], row: int) -> tuple[Seat, ...]:
    """From `Anna bid` and `Anna tricks`, or another word in place of `tricks`, or else `Anna points`."""
    return (
        _seats(headings, row)
        or _seats(_with_tricks_named(headings), row)
        or _seats(headings, row, needed="points", fewest=MIN_PLAYERS)
    )


def seats_in_two_rows(upper: Row, lower: Row, corner: str) -> tuple[Seat, ...]:
    """From names above their headings, or below them."""
    width = range(max(len(upper.cells), len(lower.cells)))
    # A merged cell is saved in its first column alone.
    spread = [upper[0]]
    for at in width[1:]:
        spread.append(upper[at] or spread[-1])
    below = [lower[at] for at in width]
    for names, measures, row in ((spread, below, upper), (below, spread, lower)):
        kinds = _kinds(measures)
        counts = Counter(kinds)
        needed = "tricks" if counts["tricks"] else "points"
        if counts[needed] < 2 or (needed == "tricks" and counts["bid"] < 2):
            continue
        nameless: list[Seat] = []
        if row is upper:
            names, nameless = _regrouped(upper, spread, kinds)
        headings = []
        for at, kind in enumerate(kinds):
            named = kind in ("bid", "tricks", "points") and names[at] and names[at] != corner
            if named and type(names[at]) is Unsaved:
                name_in(names[at], row.number)
            headings.append(f"{names[at]} {kind}" if named else "")
        seats = _seats(headings, row.number, needed)
        if len(seats) > 1 or (seats and nameless and corner):
            return (*seats, *nameless)
    return ()


def seats_alone(row: Row, skip: int | None) -> tuple[Seat, ...]:
    """From names with one column each."""
    names = {at: without_measure(cell) for at, cell in enumerate(row.cells) if at != skip and cell}
    if any(column_of(cell) in ("bid", "tricks") for cell in names.values()):
        return ()
    names = {at: name for at, name in names.items() if not is_like_a_heading(name)}
    if not MIN_PLAYERS <= len(names) <= _MOST_SEATS:
        return ()
    return tuple(Seat(name, points=at) for at, name in names.items())


def is_like_a_heading(name: str) -> bool:
    return any(
        is_other(name) for is_other in (column_of, is_sum, is_round_heading, is_remark_heading, measure_of)
    )


def _kinds(measures: Sequence[str]) -> list[str | None]:
    keys = list(map(heading_key, measures))
    # Without its dot, the French paper's "Ann." is a heading only where it comes again.
    kinds = ["bid" if each == "ann" and keys.count(each) > 1 else measure_of(each) for each in keys]
    if "bid" in kinds and "tricks" not in kinds:
        # Whatever the family calls them: the sums will show whether these are the tricks.
        unknown = Counter(each for each, kind in zip(keys, kinds, strict=True) if each and not kind)
        words = [word for word, count in unknown.items() if count == kinds.count("bid")]
        if len(words) == 1:
            return ["tricks" if each == words[0] else kind for each, kind in zip(keys, kinds, strict=True)]
    return kinds


def _regrouped(upper: Row, spread: list[str], kinds: list[str | None]) -> tuple[list[str], list[Seat]]:
    """A name may be typed above the middle one of its columns, and a form may have columns to spare."""
    groups: list[dict[str, int]] = [{}]
    for at, kind in enumerate(kinds):
        if kind in groups[-1]:
            groups.append({})
        if kind in ("bid", "tricks", "points"):
            groups[-1][kind] = at
    names, nameless, end = list(spread), [], 0
    for group in groups:
        first, last = min(group.values()), max(group.values())
        typed = {upper[at] for at in range(first, last + 1)} - {""}
        if len(typed) == 1 or not (typed or any(upper.cells[end:first] if end else ())):
            names[first : last + 1] = [min(typed, default="")] * (last + 1 - first)
            nameless += (
                [] if typed else [Seat("", group.get("bid"), group.get("tricks"), group.get("points"))]
            )
        end = last + 1
    return names, nameless


def _with_tricks_named(headings: Sequence[str]) -> list[str]:
    """`Anna xyz` as `Anna tricks`, where each player with a bid has that one other column."""
    halves = [heading.rpartition(" ") for heading in headings]
    bidders = {name for name, _, word in halves if name and measure_of(word) == "bid"}
    words = Counter(key(word) for name, _, word in halves if name in bidders and not measure_of(word))
    if len(bidders) < MIN_PLAYERS or list(words.values()) != [len(bidders)]:
        return []
    return [
        f"{name} tricks" if name in bidders and key(word) in words else heading
        for heading, (name, _, word) in zip(headings, halves, strict=True)
    ]


def _seats(headings: Sequence[str], row: int, needed: str = "tricks", fewest: int = 1) -> tuple[Seat, ...]:
    """A name may hold a heading's word ("Bid tricks"), so only one with both columns is a player's."""
    free = dict(enumerate(headings))
    seats = []
    for style in ("word after", "phrase after", "anywhere"):
        for claim in _claims(free, style):
            bids, tricks, points = (
                [at for at in claim.columns[kind] if at in free] for kind in ("bid", "tricks", "points")
            )
            if needed == "points":
                if tricks or not points or column_of(claim.name) or is_sum(claim.name):
                    continue
            elif not bids or not tricks or len({*bids, *tricks}) < 2:
                continue
            if len(bids) > 1 or len(tricks) > 1:
                raise Problem("sheet-player-columns-twice", row=row, player=short(claim.name))
            seats.append(Seat(claim.name, *(min(each, default=None) for each in (bids, tricks, points))))
            for at in (*bids, *tricks, *points, *claim.columns["beside"]):
                free.pop(at, None)
    if len(seats) < fewest:
        return ()
    for claim in _claims({at: cell for at, cell in free.items() if not column_of(cell)}, "anywhere"):
        for has, lacks in (("bid", "tricks"), ("tricks", "bid")):
            if claim.columns[has] and not is_nobody(claim.name):
                found = short(headings[claim.columns[has][0]])
                raise Problem("sheet-column-alone", row=row, found=found, column=lacks)
    seats.sort(key=lambda seat: min(seat.columns[:2]))
    if len(seats) > _MOST_SEATS:
        raise Problem(
            "sheet-player-count", row=row, found=len(seats), lowest=MIN_PLAYERS, highest=MAX_PLAYERS
        )
    names = [seat.name for seat in seats]
    # The pad's own export, known by this column, joins nothing to a name.
    if "first_dealer" not in headings:
        names = _without_joints(names)
    return tuple(replace(seat, name=name) for name, seat in zip(names, seats, strict=True))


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
