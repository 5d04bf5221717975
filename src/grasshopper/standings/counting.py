"""Which games count, each once, and in which order."""

import hashlib
import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime

from grasshopper.scorepad.sheet import Sheet

# What the pad calls an imported game whose sheet has no id.
_FINGERPRINT = "sheet-"
# An id that a program made up. One that a person typed ("1", "Sunday") comes again in other files.
_UNIQUE = re.compile(r"(?=.*\d)[\w-]{16,}", re.ASCII)
_EMPTY = 255


def counted_games(
    sheets: Iterable[Sheet], person: Callable[[str], str]
) -> tuple[list[Sheet], dict[str, int]]:
    """The games in order of play, and how many were left out for each reason."""
    given = list(sheets)
    games = _deduplicated(given, person)
    real = [game for game in games if not game.practice]
    over = [game for game in real if game.finished or (game.ended_early and game.scores)]
    left_out = {
        "doubled": len(given) - len(games),
        "practice": len(games) - len(real),
        "unfinished": len(real) - len(over),
    }
    return sorted(over, key=moment_played), left_out


def lasting_id(sheet: Sheet) -> str:
    """An id under which a browser can keep this game: the same each time that the sheet is imported."""
    if sheet.id and _UNIQUE.fullmatch(sheet.id):
        return sheet.id
    digest = hashlib.sha256(repr((sheet.id, sheet.day, _content(sheet, str.casefold))).encode()).hexdigest()
    return ("named-" if sheet.id else _FINGERPRINT) + digest[:24]


def differing_copies(sheets: Iterable[Sheet]) -> list[Sheet]:
    """The copy that counts, of each game whose copies differ in a name or a number."""
    copies: dict[str, list[Sheet]] = {}
    for sheet in sheets:
        if sheet.id and is_unique_id(sheet.id):
            copies.setdefault(sheet.id, []).append(sheet)
    differing = (each for each in copies.values() if len({_content(copy, str) for copy in each}) > 1)
    return [max(reversed(each), key=_progress) for each in differing]


def _deduplicated(sheets: list[Sheet], person: Callable[[str], str]) -> list[Sheet]:
    """Of two copies of a game the longer one counts, and of two as long the later one, as a correction."""
    named: dict[object, Sheet] = {}
    nameless = []
    for sheet in sheets:
        if sheet.id is None or sheet.id.startswith(_FINGERPRINT):
            nameless.append(sheet)
            continue
        identity = sheet.id if _UNIQUE.fullmatch(sheet.id) else (sheet.id, _content(sheet, person))
        if identity not in named or _progress(sheet) >= _progress(named[identity]):
            named[identity] = sheet

    kept = {id(sheet) for sheet in named.values()}
    days: dict[object, set[str | None]] = {}
    for sheet in named.values() if nameless else ():
        days.setdefault(_content(sheet, person), set()).add(sheet.day)
    # With no id, a game is another's copy when all its numbers are the same and no date tells them apart.
    for sheet in sorted(nameless, key=lambda each: each.day is None):
        seen = days.setdefault(_content(sheet, person), set())
        if not (seen and (sheet.day is None or seen & {sheet.day, None})):
            seen.add(sheet.day)
            kept.add(id(sheet))
    return list({id(sheet): sheet for sheet in sheets if id(sheet) in kept}.values())


def _progress(sheet: Sheet) -> tuple[int, bool]:
    return len(sheet.scores), sheet.ended_early


def _content(sheet: Sheet, person: Callable[[str], str]) -> object:
    """Each player's column, in whichever order they are written."""
    columns = []
    for seat, name in enumerate(sheet.players):
        cells = (cell for score in sheet.scores for cell in (score.bids[seat], score.tricks[seat]))
        start = f"{sheet.start[seat]:+}" if sheet.start and sheet.start[seat] else ""
        columns.append(
            (person(name), bytes(_EMPTY if cell is None else cell for cell in cells) + start.encode())
        )
    return tuple(sorted(columns))


def moment_played(sheet: Sheet) -> datetime:
    """Games with no date come first, in the order in which they were given."""
    moment = sheet.played_at or datetime.min
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def numbers_of(sheet: Sheet) -> object:
    """Equal for two sheets with the same columns, whatever their names and order."""
    return _content(sheet, lambda _: "")


def is_unique_id(game_id: str | None) -> bool:
    """Whether a program made it up for one game."""
    return bool(game_id and _UNIQUE.fullmatch(game_id) and not game_id.startswith(_FINGERPRINT))
