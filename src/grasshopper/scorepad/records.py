"""The sheet of a game record."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from grasshopper.errors import Problem
from grasshopper.names import clean_name
from grasshopper.record import from_record
from grasshopper.record.fields import quoted
from grasshopper.scorepad.reading.dates import moment_of
from grasshopper.scorepad.sheet import Sheet


def sheet_of(record: Mapping[str, Any]) -> Sheet:
    game = from_record(record, seed=0)
    name, when = record.get("id"), record.get("played_at")
    sheet = Sheet(
        tuple(map(clean_name, game.players)),
        game.rules,
        game.scores,
        game.first_dealer,
        id=None if name in (None, "") else str(name),
        played_at=moment_of(when),
        ended_early=record.get("ended_early") is True and not game.finished,
        practice=record.get("practice") is True,
    )
    if when not in (None, "") and sheet.played_at is None:
        return replace(sheet, date_problem=Problem("sheet-not-a-date", found=quoted(when).strip("'")))
    return sheet
