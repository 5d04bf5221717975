"""The games in a record or a sheet."""

from collections.abc import Mapping
from typing import Any

from grasshopper.errors import Problem
from grasshopper.names import stored_name
from grasshopper.record import from_record, parse_record
from grasshopper.record.fields import quoted
from grasshopper.scorepad.bots import bots_by_name, stated_bots
from grasshopper.scorepad.reading import parse_sheets
from grasshopper.scorepad.reading.dates import moment_of
from grasshopper.scorepad.reading.text import is_json
from grasshopper.scorepad.sheet import Sheet, rounds_of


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


def parse_games(content: bytes, max_hand: int | None = None, **answers: Any) -> list[Sheet]:
    """A record's game, or a sheet's games. The options are those of `parse_sheets`."""
    if is_json(content):
        return [sheet_of(parse_record(content))]
    return parse_sheets(content, max_hand, any_length=True, **answers)
