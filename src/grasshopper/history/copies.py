"""Copies of one game: their id and revision, and which of them counts."""

import hashlib
import re
from collections.abc import Sequence

from grasshopper.history import revisions
from grasshopper.scorepad.sheet import Sheet

# How the id of a typed sheet begins, which follows from what it says.
_NAMELESS, _NAMED = "sheet-", "named-"
# An id that a program made up. One that a person typed ("1", "Sunday") comes again in other files.
_MADE_UP = re.compile(r"(?=.*\d)[\w-]{16,}", re.ASCII)
_EMPTY = 255


def has_lasting_id(sheet: Sheet) -> bool:
    return bool(_MADE_UP.fullmatch(sheet.id or ""))


def lasting_id(sheet: Sheet) -> str:
    """The same each time that a sheet is read. Stored games have it, so it must never change."""
    if sheet.id and has_lasting_id(sheet):
        return sheet.id
    columns = []
    for seat, name in enumerate(sheet.players):
        cells = (cell for score in sheet.scores for cell in (score.bids[seat], score.tricks[seat]))
        start = f"{sheet.start[seat]:+}" if sheet.start and sheet.start[seat] else ""
        columns.append(
            (name.casefold(), bytes(_EMPTY if cell is None else cell for cell in cells) + start.encode())
        )
    digest = hashlib.sha256(repr((sheet.id, sheet.day, tuple(sorted(columns)))).encode()).hexdigest()
    return (_NAMED if sheet.id else _NAMELESS) + digest[:24]


def is_nameless(sheet: Sheet) -> bool:
    return sheet.id is None or sheet.id.startswith(_NAMELESS)


def is_typed(sheet: Sheet) -> bool:
    return not has_lasting_id(sheet) or (sheet.id or "").startswith((_NAMELESS, _NAMED))


def root_of(sheet: Sheet) -> str:
    start = sheet.start or (0,) * len(sheet.players)
    rounds, house = [[each.bids, each.tricks] for each in sheet.scores], sheet.rules.house()
    return revisions.root([sheet.players, sheet.rules.max_hand, start, rounds, *([house] if house else [])])


def stated_revision(sheet: Sheet) -> str:
    """Empty if it has none. A file has `rROOT REVISION`, and if it was edited since, descends from that."""
    saved_root, _, saved = sheet.saved_as.removeprefix("r").partition(" ")
    if sheet.revision or not revisions.is_revision(saved):
        return sheet.revision
    root = root_of(sheet)
    return saved if saved_root == root else revisions.after([saved], root.removesuffix(":1"))


def revision_of(sheet: Sheet) -> str:
    return stated_revision(sheet) or root_of(sheet)


def holds(one: Sheet, other: Sheet) -> bool:
    """Whether `other` says nothing that `one` does not: the same game, or an earlier stage of it."""
    is_as_far = len(other.scores) == len(one.scores) and (one.is_over or not other.is_over)
    return (
        (one.players, one.rules.max_hand, one.start) == (other.players, other.rules.max_hand, other.start)
        and one.rules.house() == other.rules.house()
        and one.scores[: len(other.scores)] == other.scores
        and (is_as_far or not other.is_over)
        and other.day in (one.day, None)
    )


def rivals(copies: Sequence[Sheet]) -> list[Sheet]:
    """The copy that counts, and after it any that were changed independently and differ: a question."""
    found: list[Sheet] = []
    if len(copies) == 1:
        return list(copies)
    # Of two that are as far, the one that was given later is taken for a correction.
    for head in sorted(revisions.heads(copies, revision_of), key=_progress)[::-1]:
        if not any(holds(each, head) for each in found):
            found.append(head)
    return found


def _progress(sheet: Sheet) -> tuple[int, bool, bool, int]:
    return len(sheet.scores), sheet.is_over, sheet.day is not None, revisions.changes(revision_of(sheet))
