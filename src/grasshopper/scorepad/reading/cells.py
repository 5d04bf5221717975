"""A round in one cell: the rulebook's points (`20`, `11`, `2-`), or bid and tricks together (`1/2`)."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from grasshopper.errors import Problem
from grasshopper.rules import MAX_HAND, Rules
from grasshopper.rules.scoring import EXACT_BONUS, GRASSHOPPER_COST, KEPT_ZERO, points
from grasshopper.scorepad.reading.grid import refused, short, whole_number
from grasshopper.scorepad.writing import NOT_WRITTEN

ORDERS = ("bid/tricks", "tricks/bid")
HAND_SIZES = {size: Rules(max_hand=size).hands for size in range(1, MAX_HAND + 1)}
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
    bid: str = ""
    tricks: str = ""
    entry: str = ""
    # What the sheet states beside them.
    points: str = ""
    total: str = ""

    def refusal(self, code: str, cell: str = "", **details: str | int) -> Problem:
        return refused(cell, code, self.row, round=self.round, player=self.player, **details)


def is_nothing(cell: str) -> bool:
    """Empty, or struck out."""
    return not cell.isdigit() and cell.translate(_DASHES).casefold() in _NOT_THERE


def signed_number(cell: str) -> int | None:
    return whole_number(cell.translate(_DASHES))


@lru_cache(maxsize=1024)
def points_in(cell: str) -> int | None:
    """Without the grasshopper's mark."""
    missed = _MISSED.fullmatch(cell.translate(_DASHES))
    return int(missed[1]) if missed else signed_number(cell)


@lru_cache(maxsize=256)
def pair_in(cell: str) -> tuple[int | None, ...]:
    """The numbers of `1/2 (2-)`, with None for one that is not written. Empty for another cell."""
    pair = _PAIR.fullmatch(cell.translate(_DASHES))
    return tuple(whole_number(each or "") for each in pair.groups()) if pair else ()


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
            raise line.refusal("sheet-unclear-order", line.entry)
        order = min(misfits, key=misfits.__getitem__)
    return readings[order or ORDERS[0]]


def _read(line: Line, order: str) -> Line:
    if not line.entry:
        return line
    found = bid_and_tricks(line.entry)
    if found is None:
        code = "sheet-became-date" if _AS_DATE.fullmatch(line.entry) else "sheet-not-points"
        raise line.refusal(code, line.entry)
    is_pair = points_in(line.entry) is None
    bid, tricks = reversed(found) if is_pair and order == ORDERS[1] else found
    # A bid in a column of its own stands, unless the points say that another one was kept.
    if line.bid and not is_pair:
        if bid == "0" and whole_number(line.bid) == MAX_HAND:
            tricks = line.bid
        elif (whole_number(line.bid) == int(tricks)) != (bid == tricks):
            raise line.refusal("sheet-points-misfit", line.entry, bid=short(line.bid))
        bid = line.bid
    return line._replace(bid=bid, tricks=tricks)


def _with_tens(lines: list[Line]) -> list[Line]:
    """Ten tricks, bid and taken, score 20 as a kept zero does. A 20 is that if nobody else took any."""
    twenties = [line for line in lines if line.round == MAX_HAND and points_in(line.entry) == KEPT_ZERO]
    taken = _taken(lines)
    if not twenties or taken[MAX_HAND] or taken[MAX_HAND - 1] != MAX_HAND - 1:
        return lines
    if len(twenties) > 1:
        raise Problem("sheet-unclear-ten", row=twenties[0].row)
    return [line._replace(bid="10", tricks="10") if line is twenties[0] else line for line in lines]


def _taken(lines: list[Line]) -> Counter[int]:
    taken = Counter[int]()
    for line in lines:
        taken.update({line.round: whole_number(line.tricks) or 0} if line.tricks else {})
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
        if (pair := pair_in(line.entry)) and line.tricks == NOT_WRITTEN:
            against += 1
        elif pair and None not in pair:
            against += points(int(line.bid), int(line.tricks)) != pair[2]
    return against


def other_notation(lines: list[Line]) -> Problem | None:
    """Why points do not add up, where they would as net points or as running totals."""
    # Further down, 20 points may mean two things.
    early = [line for line in lines if line.entry and line.round < MAX_HAND]
    figures = {(line.player, line.round): points_in(line.entry) or 0 for line in early}
    for is_running, cost in ((False, GRASSHOPPER_COST), (True, GRASSHOPPER_COST), (True, 0)):
        plain = []
        for line in early:
            before = figures.get((line.player, line.round - 1), 0) if is_running else 0
            own = figures[line.player, line.round] - before
            plain.append(line._replace(entry=str(own + cost * (own <= EXACT_BONUS)), bid=""))
        changed = [old for old, new in zip(early, plain, strict=True) if new.entry != old.entry]
        is_readable = changed and all(line.entry.isdigit() and bid_and_tricks(line.entry) for line in plain)
        if is_readable and not _misfits([_read(line, ORDERS[0]) for line in plain], None):
            code = "sheet-running-totals" if is_running else "sheet-net-points"
            return changed[0].refusal(code, changed[0].entry)
    return None
