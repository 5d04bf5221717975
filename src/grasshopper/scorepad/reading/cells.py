"""A round in one cell: the rulebook's points (`20`, `11`, `2-`), or bid and tricks together (`1/2`)."""

import re
from functools import lru_cache
from typing import NamedTuple

from grasshopper.errors import Problem
from grasshopper.rules import MAX_HAND, RULEBOOK_SCORING, Rules
from grasshopper.scorepad.reading.grid import refused, whole_number
from grasshopper.scorepad.writing import NOT_WRITTEN

ORDERS = ("bid/tricks", "tricks/bid")
HAND_SIZES = {size: Rules(max_hand=size).hands for size in range(1, MAX_HAND + 1)}
_DASHES = str.maketrans("−–—‐‑", "-----")
_MISSED = re.compile(r"'?(-?\d{1,4}) ?-")
_PAIR = re.compile(r"""(?:'|=")?(\d{1,2}|\?) ?[/\\|:-] ?(\d{1,2}|\?)(?:[ (=:]+(-?\d{1,4}) ?-?\)?)?"?""")
# What a spreadsheet makes of 1/2.
AS_DATE = re.compile(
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


def is_marked(cell: str) -> bool:
    """As a missed bid."""
    return _MISSED.fullmatch(cell.translate(_DASHES)) is not None


@lru_cache(maxsize=256)
def pair_in(cell: str) -> tuple[int | None, ...]:
    """The numbers of `1/2 (2-)`, with None for one that is not written. Empty for another cell."""
    pair = _PAIR.fullmatch(cell.translate(_DASHES))
    return tuple(whole_number(each or "") for each in pair.groups()) if pair else ()


@lru_cache(maxsize=256)
def bid_and_tricks(cell: str) -> tuple[str, str] | None:
    """By the rulebook's scoring, with the two numbers of `1/2` in the order in which they stand."""
    if pair := _PAIR.fullmatch(cell.translate(_DASHES)):
        return pair[1], pair[2]
    number = points_in(cell)
    if number is None:
        return None
    # Excel opens `2-` as -2. Without its minus, a small number can still be nothing but a missed bid.
    if abs(number) <= MAX_HAND:
        return NOT_WRITTEN, str(abs(number))
    if not RULEBOOK_SCORING.kept < number <= RULEBOOK_SCORING.zero or signed_number(cell) is None:
        return None
    bid = "0" if number == RULEBOOK_SCORING.zero else str(number - RULEBOOK_SCORING.kept)
    return bid, bid


def is_figure(cell: str) -> bool:
    return whole_number(cell) is not None or bid_and_tricks(cell) is not None


def is_score(cell: str) -> bool:
    """`20`, `11`, `2-` or `1/2`: an entry that cannot be a count of cards or tricks."""
    number = signed_number(cell)
    return bid_and_tricks(cell) is not None and (number is None or number > RULEBOOK_SCORING.kept)


def could_be_entry(cell: str) -> bool:
    return bid_and_tricks(cell) is not None or AS_DATE.fullmatch(cell) is not None
