"""From cells that hold a whole round, such as `11` or `1/2`, to bids and tricks."""

from collections import Counter
from collections.abc import Iterable, Sequence

from grasshopper.errors import Problem
from grasshopper.rules import MAX_HAND, RULEBOOK_SCORING, Rules, Scoring
from grasshopper.scorepad.reading.cells import (
    AS_DATE,
    HAND_SIZES,
    ORDERS,
    Line,
    bid_and_tricks,
    pair_in,
    points_in,
)
from grasshopper.scorepad.reading.grid import short, whole_number
from grasshopper.scorepad.reading.solving import solved
from grasshopper.scorepad.writing import NOT_WRITTEN


def spelled_out(lines: list[Line], order: str | None, rules: Rules, max_hand: int | None) -> list[Line]:
    """The lines with each entry turned into a bid and tricks."""
    if not any(line.entry for line in lines):
        return lines
    plans = [sizes for length, sizes in HAND_SIZES.items() if max_hand in (None, length)]
    plans = plans if rules.deals_by_the_book else [rules.hands]
    readings, refusals = {}, []
    has_pairs = any(pair_in(line.entry) for line in lines)
    for each in [order] if order else ORDERS if has_pairs else ORDERS[:1]:
        try:
            readings[each] = _reading(lines, each, rules, plans)
        except Problem as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    one, other = (list(readings.values())[at] for at in (0, -1))
    if one == other:
        return one
    misfits = {each: _misfits(reading, rules.scoring, plans) for each, reading in readings.items()}
    if not any(misfits.values()):
        line = next(line for line, swapped in zip(one, other, strict=True) if line != swapped)
        raise line.refusal("sheet-unclear-order", line.entry)
    return readings[min(misfits, key=misfits.__getitem__)]


def _reading(lines: list[Line], order: str, rules: Rules, plans: list[tuple[int, ...]]) -> list[Line]:
    """The rulebook's points speak for themselves, so a slip in them can be named more exactly."""
    if rules.deals_by_the_book and rules.scoring == RULEBOOK_SCORING:
        return _with_tens([_read(line, order) for line in lines])
    pairs_read = [_read(line, order) if points_in(line.entry) is None else line for line in lines]
    return solved(pairs_read, rules.scoring, plans)


def _read(line: Line, order: str) -> Line:
    if not line.entry:
        return line
    found = bid_and_tricks(line.entry)
    if found is None:
        code = "sheet-became-date" if AS_DATE.fullmatch(line.entry) else "sheet-not-points"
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
    twenties = [
        line for line in lines if line.round == MAX_HAND and points_in(line.entry) == RULEBOOK_SCORING.zero
    ]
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


def _misfits(lines: list[Line], scoring: Scoring, plans: Iterable[Sequence[int]]) -> int:
    """How many sums, and points beside a pair, speak against this reading."""
    taken = _taken(lines)
    against = min(
        sum(sizes[number - 1 : number] != (count,) for number, count in taken.items()) for sizes in plans
    )
    for line in lines:
        if (pair := pair_in(line.entry)) and line.tricks == NOT_WRITTEN:
            against += 1
        elif pair and None not in pair:
            against += scoring.points(int(line.bid), int(line.tricks)) != pair[2]
    return against


def other_notation(lines: list[Line]) -> Problem | None:
    """Why the rulebook's points do not add up, where they would as net points or as running totals."""
    # Further down, 20 points may mean two things.
    early = [line for line in lines if line.entry and line.round < MAX_HAND]
    figures = {(line.player, line.round): points_in(line.entry) or 0 for line in early}
    grasshopper = RULEBOOK_SCORING.grasshopper
    for is_running, cost in ((False, grasshopper), (True, grasshopper), (True, 0)):
        plain = []
        for line in early:
            before = figures.get((line.player, line.round - 1), 0) if is_running else 0
            own = figures[line.player, line.round] - before
            plain.append(line._replace(entry=str(own + cost * (own <= RULEBOOK_SCORING.kept)), bid=""))
        changed = [old for old, new in zip(early, plain, strict=True) if new.entry != old.entry]
        is_readable = changed and all(line.entry.isdigit() and bid_and_tricks(line.entry) for line in plain)
        if is_readable and not _misfits(
            [_read(line, ORDERS[0]) for line in plain], RULEBOOK_SCORING, HAND_SIZES.values()
        ):
            code = "sheet-running-totals" if is_running else "sheet-net-points"
            return changed[0].refusal(code, changed[0].entry)
    return None
