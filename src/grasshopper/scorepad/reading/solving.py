"""Bids and tricks from points alone, under house rules: those that alone give the points and add up."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import cast

from grasshopper.errors import Problem
from grasshopper.rules import Scoring
from grasshopper.scorepad.reading.cells import Line, is_marked, points_in
from grasshopper.scorepad.reading.grid import whole_number
from grasshopper.scorepad.writing import NOT_WRITTEN


def solved(lines: list[Line], scoring: Scoring, plans: Iterable[Sequence[int]]) -> list[Line]:
    """`plans` are the lists of hand sizes that the game may have had. Lines with tricks stay as they are."""
    rounds: dict[int, list[Line]] = defaultdict(list)
    for line in lines:
        rounds[line.round] += [line] if line.entry or line.tricks else []
    open_rounds = [each for each in rounds.values() if not all(line.tricks for line in each)]
    found: dict[Line, set[Line]] = defaultdict(set)
    refusals = []
    for sizes in plans:
        try:
            ways = [_ways(each, scoring, sizes) for each in open_rounds]
        except Problem as refusal:
            refusals.append(refusal)
            continue
        for written, readings in zip(open_rounds, ways, strict=True):
            for line, *meanings in zip(written, *readings, strict=True):
                found[line].update(meanings)
    if open_rounds and not found:
        raise max(refusals, key=lambda each: cast(int, each.details["round"]))
    for line, meant in found.items():
        if len(meant) > 1:
            raise line.refusal("sheet-points-unclear", line.entry)
    return [min(found[line]) if line in found else line for line in lines]


def _ways(lines: list[Line], scoring: Scoring, sizes: Sequence[int]) -> list[list[Line]]:
    """One reading of the round, or two where there are more."""
    if not 1 <= lines[0].round <= len(sizes):
        raise lines[0].refusal("sheet-round-range", limit=len(sizes))
    size = sizes[lines[0].round - 1]
    by_sum: dict[int, list[list[Line]]] = {0: [[]]}
    for line in lines:
        pairs = [(line.bid, line.tricks)] if line.tricks else _meanings(line.entry, line.bid, scoring, size)
        meanings = [line._replace(bid=bid, tricks=tricks) for bid, tricks in pairs]
        if not meanings:
            raise line.refusal("sheet-points-impossible", line.entry, size=size)
        before, by_sum = by_sum, defaultdict(list)
        for (taken, ways), meant in product(before.items(), meanings):
            if (total := taken + (whole_number(meant.tricks) or 0)) <= size:
                by_sum[total] = [*by_sum[total], *([*way, meant] for way in ways)][:2]
    if size not in by_sum:
        raise lines[0].refusal("sheet-points-no-sum", size=size)
    return by_sum[size]


@lru_cache(maxsize=4096)
def _meanings(entry: str, written_bid: str, scoring: Scoring, size: int) -> list[tuple[str, str]]:
    """The bids and tricks that give these points."""
    number, stated, meanings = points_in(entry), whole_number(written_bid), set()
    for bid, tricks in product(range(size + 1), repeat=2):
        points, is_missed = scoring.points(bid, tricks), bid != tricks
        # Excel opens `2-` as -2. Where a miss costs points, `2-` may itself be -2.
        may_be_turned = is_marked(entry) if points < 0 else not scoring.per_trick_off
        fits = number == points or (is_missed and may_be_turned and number == -points)
        if fits and stated in (None, bid) and (is_missed or not is_marked(entry)):
            tells_bid = not is_missed or scoring.per_trick_off or stated is not None
            meanings.add((str(bid) if tells_bid else NOT_WRITTEN, str(tricks)))
    return sorted(meanings)
