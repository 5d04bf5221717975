"""The games of a match so far, kept in a file so that it can be resumed or lengthened."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from grasshopper.arena.match import Match, Outcome
from grasshopper.errors import Problem
from grasshopper.files.reading import parse_json, read_bytes
from grasshopper.files.saving import write_atomically

FORMAT = "grasshopper-arena"
VERSION = 2
_MAX_BYTES = 100_000_000


class Journal(NamedTuple):
    outcomes: list[Outcome]
    # By bot, its fingerprint. Version 1 has none.
    code: list[str] | None


def read_journal(path: Path, match: Match, code: list[str]) -> Journal:
    content = read_bytes(path, _MAX_BYTES) if path.exists() else b""
    if not content:
        return Journal([], code)
    try:
        fields = parse_json(content)
    except Problem:
        fields = None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise Problem("arena-journal-damaged", path=str(path))
    if (version := fields.get("version")) not in range(1, VERSION + 1):
        newer = type(version) is int and version > VERSION
        raise Problem("arena-journal-newer" if newer else "arena-journal-damaged", path=str(path))
    for field, value in _settings(match).items():
        if fields.get(field) != value:
            raise Problem("arena-journal-other-match", path=str(path), field=field)
    games: Any = fields.get("games")
    known = code if version == 1 else fields.get("code")
    is_whole = isinstance(games, list) and all(_is_outcome(game, len(match.bots)) for game in games)
    if not is_whole or not isinstance(known, list) or len(known) != len(code):
        raise Problem("arena-journal-damaged", path=str(path))
    for name, then, now in zip(match.bots, known, code, strict=True):
        # A bot that failed in the first game has been mended, and nothing is mixed.
        if games and then != now:
            raise Problem("arena-journal-other-code", path=str(path), name=name)
    return Journal([Outcome(*game) for game in games], None if version == 1 else code)


def write_journal(path: Path, match: Match, code: list[str], outcomes: Sequence[Outcome]) -> None:
    fields = {"format": FORMAT, "version": VERSION, **_settings(match), "code": code, "games": outcomes}
    write_atomically(path, json.dumps(fields, separators=(",", ":")).encode())


def _settings(match: Match) -> dict[str, Any]:
    rules = match.rules
    agreed = {"house": rules.house() or None, "lead": rules.lead, "max_hand": rules.max_hand}
    return {"bots": list(match.bots), **agreed, "seed": match.seed}


def _is_outcome(game: object, seats: int) -> bool:
    return (
        isinstance(game, list)
        and len(game) == len(Outcome._fields)
        and all(isinstance(row, list) and list(map(type, row)) == [int] * seats for row in game)
    )
