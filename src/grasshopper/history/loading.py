"""The games in any files that a season is made of: records, sheets and clubs' exports, or folders of them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from grasshopper.errors import Problem, TooLarge
from grasshopper.files.reading import MAX_FILE_BYTES, read_bytes
from grasshopper.history import exported
from grasshopper.scorepad.loading import parse_games
from grasshopper.scorepad.reading.text import is_json
from grasshopper.scorepad.sheet import Sheet

_SUFFIXES = (".json", ".csv", ".tsv", ".xlsx")


def games_in(content: bytes, max_hand: int | None = None, **answers: Any) -> list[Sheet]:
    """Only a whole club may be larger than any other file."""
    if is_json(content) and exported.is_export(content):
        return exported.games_in_export(content)
    if len(content) > MAX_FILE_BYTES:
        raise TooLarge("file-too-large", limit=MAX_FILE_BYTES)
    return parse_games(content, max_hand, **answers)


def read_games(paths: Iterable[Path], max_hand: int | None = None, **answers: Any) -> Iterator[Sheet]:
    for path in paths:
        if path.is_dir():
            # Excel and macOS leave files of their own beside a sheet.
            ours = (each for each in path.iterdir() if not each.name.startswith(("~$", ".")))
            files = sorted(each for each in ours if each.suffix.lower() in _SUFFIXES and each.is_file())
            yield from read_games(files, max_hand, **answers)
            continue
        try:
            sheets = games_in(read_bytes(path, exported.MAX_BYTES), max_hand, **answers)
        except Problem as cause:
            raise cause if "path" in cause.details else _in_file(path, cause) from None
        for sheet in sheets:
            notes = (*sheet.notes, *sheet.comings_and_goings(), *sheet.why_left_out())
            yield replace(sheet, notes=tuple(_in_file(path, note) for note in notes))


def _in_file(path: Path, cause: Problem) -> Problem:
    return Problem("season-in-file", path=str(path), cause=cause)
