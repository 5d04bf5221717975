"""A round in one cell: the rulebook's points (`20`, `11`, `2-`), or bid and tricks together (`1/2`)."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from grasshopper.errors import Problem
from grasshopper.rules import MAX_HAND, Rules
from grasshopper.rules.scoring import EXACT_BONUS, KEPT_ZERO, points
from grasshopper.scorepad.reading.grid import Unsaved, short, whole_number
from grasshopper.scorepad.writing import NOT_WRITTEN

ORDERS = ("bid/tricks", "tricks/bid")
HAND_SIZES = {size: Rules(max_hand=size).hand_sizes for size in range(1, MAX_HAND + 1)}
_DASHES = str.maketrans("−–—‐‑", "-----")
_MISSED = re.compile(r"'?(\d{1,2}) ?-")
_PAIR = re.compile(r"""(?:'|=")?(\d{1,2}|\?) ?[/\\|:-] ?(\d{1,2}|\?)(?:[ (=:]+(\d{1,2}) ?-?\)?)?"?""")
# What a spreadsheet makes of 1/2.
_AS_DATE = re.compile(
    r"\d{4}-\d\d-\d\d.*|\d{1,2}[./-]\d{1,2}[./-]\d{2,4}|\d\d?[-. ]+[^\W\d]{3,5}\.?|[^\W\d]{3,5}[-. ]+\d\d"
)
_NOT_THERE = frozenset({"", "-", "--", "x", "/", "·", "n/a"})


class Line(NamedTuple):
    """One player's round. `entry` is the one cell that holds it all, where bid and tricks have none."""

    row: int
    round: int
    player: str
    bid: str
    tricks: str
    entry: str = ""


def is_nothing(cell: str) -> bool:
    """Empty, or struck out."""
    return not cell.isdigit() and cell.translate(_DASHES).casefold() in _NOT_THERE


def signed_number(cell: str) -> int | None:
    return whole_number(cell.translate(_DASHES))


def points_in(cell: str) -> int | None:
    """Without the grasshopper's mark."""
    missed = _MISSED.fullmatch(cell.translate(_DASHES))
    return int(missed[1]) if missed else signed_number(cell)


@lru_cache(maxsize=256)
def bid_and_tricks(cell: str) -> tuple[str, str] | None:
    """What the cell holds, with the two numbers of `1/2` in the order in which they stand."""
    if pair := _PAIR.fullmatch(cell.translate(_DASHES)):
        return pair[1], pair[2]
    number = points_in(cell)
    if number is None:
        return None
    # Excel opens `2-` as -2. Without its minus, a small number can still be nothing but a missed bid.
    if abs(number) <= MAX_HAND:
        return NOT_WRITTEN, str(abs(number))
    if not EXACT_BONUS < number <= KEPT_ZERO or signed_number(cell) is None:
        return None
    bid = "0" if number == KEPT_ZERO else str(number - EXACT_BONUS)
    return bid, bid


def is_figure(cell: str) -> bool:
    return whole_number(cell) is not None or bid_and_tricks(cell) is not None


def is_score(cell: str) -> bool:
    """`20`, `11`, `2-` or `1/2`: an entry that cannot be a count of cards or tricks."""
    number = signed_number(cell)
    return bid_and_tricks(cell) is not None and (number is None or number > EXACT_BONUS)


def could_be_entry(cell: str) -> bool:
    return bid_and_tricks(cell) is not None or _AS_DATE.fullmatch(cell) is not None


def spelled_out(lines: list[Line], order: str | None, max_hand: int | None) -> list[Line]:
    """The lines with each entry turned into a bid and tricks."""
    if not any(line.entry for line in lines):
        return lines
    readings = {each: _with_tens([_read(line, each) for line in lines]) for each in ORDERS}
    one, other = readings.values()
    if order is None and one != other:
        misfits = {each: _misfits(reading, max_hand) for each, reading in readings.items()}
        if not any(misfits.values()):
            line = next(line for line, swapped in zip(one, other, strict=True) if line != swapped)
            raise Problem("sheet-unclear-order", row=line.row, found=short(line.entry))
        order = min(misfits, key=misfits.__getitem__)
    return _checked_tens(readings[order or ORDERS[0]])


def _read(line: Line, order: str) -> Line:
    if not line.entry:
        return line
    found = bid_and_tricks(line.entry)
    if found is None:
        if type(line.entry) is Unsaved:
            raise Problem("sheet-unsaved-formula", row=line.row, found=short(line.entry))
        code = "sheet-became-date" if _AS_DATE.fullmatch(line.entry) else "sheet-not-points"
        raise Problem(code, row=line.row, round=line.round, player=line.player, found=short(line.entry))
    is_pair = points_in(line.entry) is None
    bid, tricks = reversed(found) if is_pair and order == ORDERS[1] else found
    # A bid in a column of its own stands, unless the points say that another one was kept.
    if line.bid and not is_pair:
        if bid == "0" and whole_number(line.bid) == MAX_HAND:
            tricks = line.bid
        elif (whole_number(line.bid) == int(tricks)) != (bid == tricks):
            where: dict[str, str | int] = {"row": line.row, "round": line.round, "player": line.player}
            raise Problem("sheet-points-misfit", found=short(line.entry), bid=short(line.bid), **where)
        bid = line.bid
    return line._replace(bid=bid, tricks=tricks)


def _twenties(lines: Sequence[Line]) -> list[Line]:
    """Ten tricks, bid and taken, score 20 as a kept zero does. These could be it, if nobody else took any."""
    tenth = [line for line in lines if line.round == MAX_HAND]
    if any(whole_number(line.tricks) for line in tenth):
        return []
    return [line for line in tenth if points_in(line.entry) == KEPT_ZERO]


def _with_tens(lines: list[Line]) -> list[Line]:
    twenties = _twenties(lines)
    if len(twenties) != 1 or _taken(lines).get(MAX_HAND - 1) != MAX_HAND - 1:
        return lines
    ten = str(MAX_HAND)
    return [line._replace(bid=ten, tricks=ten) if line is twenties[0] else line for line in lines]


def _checked_tens(lines: list[Line]) -> list[Line]:
    if (twenties := _twenties(lines)) and _taken(lines).get(MAX_HAND - 1) == MAX_HAND - 1:
        raise Problem("sheet-unclear-ten", row=twenties[0].row)
    return lines


def _taken(lines: Sequence[Line]) -> dict[int, int]:
    taken: dict[int, int] = {}
    for line in lines:
        if line.tricks:
            taken[line.round] = taken.get(line.round, 0) + (whole_number(line.tricks) or 0)
    return taken


def _misfits(lines: list[Line], max_hand: int | None) -> int:
    """How many sums, and points beside a pair, speak against this reading."""
    taken = _taken(lines)
    against = min(
        sum(sizes[number - 1 : number] != (count,) for number, count in taken.items())
        for length, sizes in HAND_SIZES.items()
        if max_hand in (None, length)
    )
    for line in lines:
        pair = _PAIR.fullmatch(line.entry.translate(_DASHES))
        if pair and line.tricks == NOT_WRITTEN:
            against += 1
        elif pair and pair[3] and line.bid != NOT_WRITTEN:
            against += points(int(line.bid), int(line.tricks)) != int(pair[3])
    return against
