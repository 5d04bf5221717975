"""The games in any files that a season is made of: records and sheets, or folders of them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from grasshopper.errors import Problem
from grasshopper.files.reading import read_bytes
from grasshopper.names import stored_name
from grasshopper.record import from_record, parse_record
from grasshopper.record.fields import quoted
from grasshopper.scorepad.bots import bots_by_name, stated_bots
from grasshopper.scorepad.reading import parse_sheets
from grasshopper.scorepad.reading.dates import moment_of
from grasshopper.scorepad.reading.text import is_json
from grasshopper.scorepad.sheet import Sheet, rounds_of

_SUFFIXES = (".json", ".csv", ".tsv", ".xlsx")


def sheet_of(record: Mapping[str, Any]) -> Sheet:
    game, name, when = from_record(record, seed=0), record.get("id"), record.get("played_at")
    players, played_at = tuple(map(stored_name, game.players)), moment_of(when)
    lost_date = when not in (None, "") and played_at is None
    # Tables and the terminal give a record its id.
    says_nothing = "bots" not in record and name is not None
    return Sheet(
        players,
        game.rules,
        rounds_of(game.scores),
        game.first_dealer,
        id=None if name in (None, "") else str(name),
        played_at=played_at,
        ended_early=record.get("ended_early") is True and not game.finished,
        practice=record.get("practice") is True,
        bots=bots_by_name(players) if says_nothing else stated_bots(record.get("bots"), len(players)),
        notes=(Problem("sheet-date-left-out", found=quoted(when).strip("'")),) if lost_date else (),
    )


def parse_games(content: bytes, max_hand: int | None = None, **answers: str | None) -> list[Sheet]:
    """A record's game, or a sheet's games. The options are those of `parse_sheets`."""
    if is_json(content):
        return [sheet_of(parse_record(content))]
    return parse_sheets(content, max_hand, any_length=True, **answers)


def read_games(paths: Iterable[Path], max_hand: int | None = None, **answers: str | None) -> Iterator[Sheet]:
    for path in paths:
        if path.is_dir():
            # Excel and macOS leave files of their own beside a sheet.
            ours = (each for each in path.iterdir() if not each.name.startswith(("~$", ".")))
            files = sorted(each for each in ours if each.suffix.lower() in _SUFFIXES and each.is_file())
            yield from read_games(files, max_hand, **answers)
            continue
        try:
            sheets = parse_games(read_bytes(path), max_hand, **answers)
        except Problem as cause:
            raise cause if "path" in cause.details else _in_file(path, cause) from None
        for sheet in sheets:
            notes = (*sheet.notes, *sheet.comings_and_goings(), *sheet.why_left_out())
            yield replace(sheet, notes=tuple(_in_file(path, note) for note in notes))


def _in_file(path: Path, cause: Problem) -> Problem:
    return Problem("season-in-file", path=str(path), cause=cause)
