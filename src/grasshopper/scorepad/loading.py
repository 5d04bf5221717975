"""The games in any files that a season is made of: records and sheets, or folders of them."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from grasshopper.errors import Problem
from grasshopper.files.reading import read_bytes, unicode_text
from grasshopper.names import stored_name
from grasshopper.record import from_record, parse_record
from grasshopper.record.fields import quoted
from grasshopper.scorepad.reading import parse_sheets
from grasshopper.scorepad.reading.dates import moment_of
from grasshopper.scorepad.reading.text import is_json
from grasshopper.scorepad.sheet import Sheet

_SUFFIXES = (".json", ".csv", ".tsv", ".xlsx")


def sheet_of(record: Mapping[str, Any]) -> Sheet:
    game, name, when = from_record(record, seed=0), record.get("id"), record.get("played_at")
    played_at = moment_of(when)
    if when not in (None, "") and played_at is None:
        raise Problem("sheet-not-a-date", found=quoted(when).strip("'"))
    return Sheet(
        tuple(map(stored_name, game.players)),
        game.rules,
        game.scores,
        game.first_dealer,
        id=None if name in (None, "") else str(name),
        played_at=played_at,
        ended_early=record.get("ended_early") is True and not game.finished,
        practice=record.get("practice") is True,
    )


def parse_games(content: bytes, max_hand: int | None = None, encoding: str | None = None) -> list[Sheet]:
    """A record's game, or a sheet's games, each with a date that can be read or with none."""
    if is_json(unicode_text(content) or content.decode("latin-1")):
        sheets = [sheet_of(parse_record(content))]
    else:
        sheets = parse_sheets(content, max_hand, any_length=True, encoding=encoding)
    for sheet in sheets:
        if sheet.date_problem:
            raise sheet.date_problem
    return sheets


def read_games(
    paths: Iterable[Path], max_hand: int | None = None, encoding: str | None = None
) -> Iterator[Sheet]:
    for path in paths:
        if path.is_dir():
            # Excel and macOS leave files of their own beside a sheet.
            ours = (each for each in path.iterdir() if not each.name.startswith(("~$", ".")))
            yield from read_games(
                sorted(f for f in ours if f.suffix.lower() in _SUFFIXES and f.is_file()), max_hand, encoding
            )
            continue
        try:
            yield from parse_games(read_bytes(path), max_hand, encoding)
        except Problem as cause:
            if "path" in cause.details:
                raise
            raise Problem("season-in-file", path=str(path), cause=cause) from None
