"""Whether two games with different ids are one evening: scored on two phones, or typed in as well."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Generic, Literal, NamedTuple, TypeVar

from grasshopper.scorepad.sheet import Sheet, SheetRound

Id = TypeVar("Id")
Likeness = Literal["same", "alike"]
# Two real games share about a third of their cells, and a few early rounds are alike in any two.
_ALIKE = 0.75
_TELLING_CELLS = 12
# Of the games that share a column. Only very short ones are that many.
_MOST_COMPARED = 12


class Seated(NamedTuple):
    sheet: Sheet
    # By seat, anything that is equal for the same person.
    people: Sequence[Hashable]


def likeness(one: Seated, other: Seated) -> Likeness | None:
    """`same` if nothing that both sheets say differs. Either is no more than a reason to ask."""
    a, b = one.sheet, other.sheet
    if (a.day and b.day and a.day != b.day) or a.id in b.apart or b.id in a.apart:
        return None
    known = [(seat, other.people.index(each)) for seat, each in enumerate(one.people) if each in other.people]
    if 2 * len(known) < len(one.people):
        return None
    # A name may be mistyped, so whoever is left over is paired in the order of the seats.
    left_over = (
        [seat for seat in range(len(game.people)) if seat not in {pair[side] for pair in known}]
        for side, game in enumerate((one, other))
    )
    pairs = [*known, *zip(*left_over, strict=False)]
    cells = [cell for rounds in zip(a.scores, b.scores, strict=False) for cell in _compared(*rounds, pairs)]
    is_whole = len(known) == len(one.people) == len(other.people) and len(a.scores) == len(b.scores)
    if is_whole and cells and all(map(all, cells)) and all(a.totals[i] == b.totals[j] for i, j in pairs):
        return "same"
    return (
        "alike"
        if len(cells) >= _TELLING_CELLS and sum(agree for agree, _ in cells) >= _ALIKE * len(cells)
        else None
    )


def _compared(
    one: SheetRound, other: SheetRound, pairs: list[tuple[int, int]]
) -> Iterator[tuple[bool, bool]]:
    """For each pair of seats: whether their outcomes agree, and their bids where both are known."""
    outcomes, others = _outcomes(one), _outcomes(other)
    for i, j in pairs:
        bids = {one.bids[i], other.bids[j]} - {None}
        yield outcomes[i] == others[j], len(bids) < 2


def _outcomes(score: SheetRound) -> list[tuple[int | None, bool]]:
    """Not the points, so that an evening is known again when it was read under another scoring."""
    return list(zip(score.tricks, score.grasshoppers, strict=True))


def is_telling(sheet: Sheet) -> bool:
    """Whether the game is long enough not to come out the same twice."""
    return len(sheet.scores) * len(sheet.players) >= _TELLING_CELLS


class LikenessIndex(Generic[Id]):
    """Finds the few games that are worth comparing, since a slip leaves somebody's column whole."""

    def __init__(self) -> None:
        self._ids: dict[Hashable, dict[Id, None]] = defaultdict(dict)

    def add(self, game_id: Id, sheet: Sheet) -> None:
        for column in _columns(sheet):
            self._ids[column, sheet.day][game_id] = self._ids[column, "any day"][game_id] = None

    def candidates(self, sheet: Sheet) -> Iterable[Id]:
        days = (sheet.day, None) if sheet.day else ("any day",)
        found = (self._ids.get((column, day), {}) for column in _columns(sheet) for day in days)
        return dict.fromkeys(each for ids in found for each in islice(reversed(ids), _MOST_COMPARED))


def _columns(sheet: Sheet) -> list[int]:
    """As hashes. The first stands for all columns together, which tells short games apart."""
    columns = [hash(each) for each in zip(*map(_outcomes, sheet.scores), strict=True)]
    return [hash(tuple(sorted(columns))), *(columns if is_telling(sheet) else ())]
