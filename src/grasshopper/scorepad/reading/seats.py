"""Whose columns are whose, in the wide shape."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from grasshopper.errors import Problem
from grasshopper.names import spelling_key
from grasshopper.rules import MIN_PLAYERS, RULEBOOK_SCORING
from grasshopper.scorepad.reading import words
from grasshopper.scorepad.reading.cells import bid_and_tricks, is_nothing, is_score, points_in
from grasshopper.scorepad.reading.grid import Row, refused, short, whole_number

# What may join a name to its heading. It is no part of the names when all of them have it.
_JOINTS = (
    re.compile(r"(.+?)(?: ?[:,]| [-–—/|]|['’]s?| tricks)", re.IGNORECASE),
    re.compile(r"(?:[-–—/|:] |(?:of|by|von|de|di) |d['’])(.+)"),
    re.compile(r"[(\[](.+)[)\]]"),
)


class Seat(NamedTuple):
    """A player's columns, by what they hold. A form may have some with no name above them."""

    name: str
    columns: dict[str, int]

    @property
    def first(self) -> int:
        return min(self.columns.values())


def seats_in_one_row(row: Row, body: Sequence[Row]) -> list[Seat]:
    """From `Anna bid` and `Anna tricks`, or `Bid: Anna`, or else `Anna points`."""
    before = [(name, word, at) for at, cell in enumerate(row.cells) for name, word in words.cuts(cell)]
    after = [(word, name, at) for name, word, at in before if not words.measure_of(row[at])]
    claims = _claims(before) + _claims(after)
    needed = {"bid", "tricks"} if any({"bid", "tricks"} <= set(each) for _, each in claims) else {"points"}
    seats: list[Seat] = []
    taken: set[int] = set()
    # A name may hold a heading's word ("Bid tricks"), so those who have all their columns go first.
    for name, claim in sorted(claims, key=lambda each: not needed <= set(each[1])):
        free = {kind: each for kind, columns in claim.items() if (each := sorted(columns - taken))}
        is_whole = needed <= set(free)
        if is_whole and any(len(free[kind]) > 1 for kind in needed):
            raise Problem("sheet-player-columns-twice", row=row.number, player=short(name))
        if is_whole or (free and not words.column_of(row[min(free.values())[0]])):
            seats.append(Seat(name, {kind: columns[0] for kind, columns in free.items()}))
            taken.update(*free.values())
    seats = _whole(sorted(seats, key=lambda seat: seat.first), row, body)
    # The pad's own export, known by this column, joins nothing to a name.
    for joint in () if "first_dealer" in row.cells else _JOINTS:
        found = [(joint.fullmatch(seat.name), seat) for seat in seats]
        if all(match or words.is_nobody(seat.name) for match, seat in found):
            seats = [seat._replace(name=match[1]) if match else seat for match, seat in found]
    return seats


def _claims(cuts: list[tuple[str, str, int]]) -> list[tuple[str, dict[str, set[int]]]]:
    """Each text that could be a name, the longest first, with the columns that would then be theirs."""
    cuts = sorted((cut for cut in cuts if cut[0]), key=lambda cut: -len(cut[0]))
    bidders = {name for name, word, _ in cuts if words.measure_of(word) == "bid"}
    cuts = [cut for cut in cuts if cut[0] in bidders or words.measure_of(cut[1])]
    claims: dict[str, tuple[str, dict[str, set[int]]]] = {}
    for (name, _, at), kind in zip(cuts, words.measures_of([word for _, word, _ in cuts]), strict=True):
        if kind:
            claims.setdefault(spelling_key(name), (name, {}))[1].setdefault(kind, set()).add(at)
    return list(claims.values())


def seats_in_two_rows(upper: Row, lower: Row, body: Sequence[Row]) -> list[Seat]:
    """From names above their headings, or below them."""
    kinds = words.measures_of([words.heading_key(cell) for cell in lower.cells])
    if max(kinds.count("tricks"), kinds.count("points")) < MIN_PLAYERS:
        # A merged cell is saved in its first column alone.
        spread = [upper[0]]
        for at in range(1, len(lower.cells)):
            spread.append(upper[at] or spread[-1])
        above = zip(lower.cells, map(words.measure_of, spread), strict=False)
        joined = tuple(f"{name} {kind}" if name and kind else "" for name, kind in above)
        seats = seats_in_one_row(Row(lower.number, joined), body)
        return seats if len(seats) >= MIN_PLAYERS else []
    groups: list[dict[str, int]] = []
    for at, kind in enumerate(kinds):
        if kind and (not groups or kind in groups[-1] or (upper[at] and kind in ("bid", "total"))):
            groups.append({})
        if kind:
            groups[-1][kind] = at
    seats, end = [], 0
    for group in groups:
        # A name may be typed above any one of its columns.
        first, last = min(group.values()), max(group.values())
        near = (*range(first, last + 1), *(at for at in range(first - 1, end, -1) if lower[at]))
        seats.append(Seat(next(filter(None, map(upper.__getitem__, near)), ""), group))
        end = last
    return _whole(seats, lower, body) if any(seat.name for seat in seats) else []


def seats_alone(row: Row, body: Sequence[Row], corner: int | None) -> list[Seat]:
    """From names with one column each."""
    named = [(words.without_measure(cell), at) for at, cell in enumerate(row.cells) if cell and at != corner]
    # "Total" may come again beside each name.
    totals = {at for name, at in named if words.column_of(name) == "total" and row.cells.count(name) > 1}
    seats = [
        Seat(name, {"points": at} | ({"total": at + 1} if at + 1 in totals else {}))
        for name, at in named
        if at not in totals
    ]
    seats = _whole(seats, row, body)
    others = {words.column_of(name) for name, _ in named if all(name != seat.name for seat in seats)}
    return [] if others & {"player", "bid", "tricks"} else seats


def _whole(seats: list[Seat], row: Row, body: Sequence[Row]) -> list[Seat]:
    """The players among them. A player who lacks a column is refused, and never passed over."""
    whole = [seat for seat in seats if {"bid", "tricks"} <= set(seat.columns)]
    for seat in seats if whole else ():
        lacking = sorted({"bid", "tricks"} - set(seat.columns))
        if len(lacking) == 1 and seat.name and not words.is_nobody(seat.name):
            raise refused(row[seat.first], "sheet-column-alone", row.number, column=lacking[0])
    if whole:
        is_ours = "first_dealer" in row.cells
        return [seat for seat in whole if is_ours or not _sums_others(seat, whole, "tricks", body)]
    scoring = [seat for seat in seats if "points" in seat.columns and "tricks" not in seat.columns]
    players = [seat for seat in scoring if _is_player(seat, body)]
    players = [seat for seat in players if not _sums_others(seat, players, "points", body)]
    return players if len(players) >= MIN_PLAYERS else []


def _is_player(seat: Seat, body: Sequence[Row]) -> bool:
    if words.is_like_a_heading(seat.name):
        return holds_scores(seat.columns["points"], body, seat.name)
    # A column of words is one of remarks, whatever its heading.
    written = "".join(row[seat.columns["points"]] for row in body)
    return any(map(str.isdigit, written)) or not any(map(str.isalpha, written.replace("x", "")))


def holds_scores(column: int, body: Sequence[Row], heading: str = "") -> bool:
    """Whether a column is a player's, whatever its heading: Saïd is not "said", nor Mano the round."""
    cells = [row[column] for row in body if not is_nothing(row[column]) and not words.is_summary(row[0])]
    # Game 12 is the same in every round, and no player could be.
    if words.column_of(heading) in words.ABOUT and len(set(cells)) == 1 and cells[0] not in ("20", "0-"):
        return False
    numbers = [number for number in map(points_in, cells) if number is not None]
    steps = {abs(b - a) for a, b in pairwise(numbers)}
    counts = steps == {1} and not any(cell.endswith("-") for cell in cells)
    # Under a house scoring, Mano's kept zeros are small numbers. A "hand" of them may be the cards.
    is_second_round = words.column_of(heading) == "round" and words.key(heading) != "hand"
    if is_second_round and steps not in ({1}, {0, 1}) and max(numbers, default=0) >= RULEBOOK_SCORING.kept:
        return True
    # Excel opens `0-` as 0, and `2-` as -2.
    only_misses = len(cells) > 1 and set(cells) == {"0"} and not words.is_remark_heading(heading)
    has_score = any(map(is_score, cells)) or min(numbers, default=0) < 0 or only_misses
    return has_score and not counts and 2 * sum(map(bool, map(bid_and_tricks, cells))) > len(cells)


def _sums_others(seat: Seat, seats: list[Seat], kind: str, body: Sequence[Row]) -> bool:
    """ "Total bid" and "Total tricks" are a player's, unless they are the sum of the others'."""
    if not words.is_nobody(seat.name) or (kind == "points" and not words.is_like_a_heading(seat.name)):
        return False
    others = [each.columns[kind] for each in seats if each is not seat]
    fits = [
        own == sum(points_in(row[at]) or 0 for at in others)
        for row in body
        if (own := whole_number(row[seat.columns[kind]])) is not None and any(row[at] for at in others)
    ]
    return all(fits) if fits else words.is_summary(seat.name)
