"""The games of a match so far, kept in a file so that it can be resumed or lengthened."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from grasshopper.arena.match import Match, Outcome
from grasshopper.errors import Problem
from grasshopper.files.reading import parse_json, read_bytes
from grasshopper.files.saving import write_atomically

FORMAT = "grasshopper-arena"
VERSION = 1
_MAX_BYTES = 100_000_000


def read_journal(path: Path, match: Match) -> list[Outcome]:
    content = read_bytes(path, _MAX_BYTES) if path.exists() else b""
    if not content:
        return []
    try:
        fields = parse_json(content)
    except Problem:
        fields = None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise Problem("arena-journal-damaged", path=str(path))
    if (version := fields.get("version")) != VERSION:
        newer = type(version) is int and version > VERSION
        raise Problem("arena-journal-newer" if newer else "arena-journal-damaged", path=str(path))
    for field, value in _settings(match).items():
        if fields.get(field) != value:
            raise Problem("arena-journal-other-match", path=str(path), field=field)
    games = fields.get("games")
    if not isinstance(games, list) or not all(_is_outcome(game, len(match.bots)) for game in games):
        raise Problem("arena-journal-damaged", path=str(path))
    return [Outcome(*game) for game in games]


def write_journal(path: Path, match: Match, outcomes: Sequence[Outcome]) -> None:
    fields = {"format": FORMAT, "version": VERSION, **_settings(match), "games": outcomes}
    write_atomically(path, json.dumps(fields, separators=(",", ":")).encode())


def _settings(match: Match) -> dict[str, Any]:
    rules = match.rules
    return {"bots": list(match.bots), "lead": rules.lead, "max_hand": rules.max_hand, "seed": match.seed}


def _is_outcome(game: object, seats: int) -> bool:
    return (
        isinstance(game, list)
        and len(game) == len(Outcome._fields)
        and all(isinstance(row, list) and list(map(type, row)) == [int] * seats for row in game)
    )
