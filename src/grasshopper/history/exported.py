"""The games in a club's export, for a new club as for a season or the pad."""

import re
from dataclasses import asdict, field
from typing import Annotated, Any, Literal, TypeVar

from annotated_types import MaxLen, Predicate

from grasshopper.checking import checked
from grasshopper.data import Data
from grasshopper.errors import Problem
from grasshopper.files.reading import json_text, parse_json
from grasshopper.history import revisions
from grasshopper.history.game import PlayedGame, PlayedRound, Text, sheet_of
from grasshopper.rules import Rules
from grasshopper.scorepad.bots import UNKNOWN_LEVEL
from grasshopper.scorepad.sheet import MAX_NAMES, Sheet

FORMAT = "grasshopper-club"
# Only a club with house rules needs more than version 1.
VERSION = 2
T = TypeVar("T")
_FORMAT_FIELD = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
MAX_BYTES = 48_000_000
Names = Annotated[list[Text], MaxLen(MAX_NAMES)]


class _About(Data):
    id: Text
    played_at: Text | None
    players: Names
    members: list[Text | None]
    seen_by_server: bool
    corrected_by: Text | None
    earlier_totals: Annotated[list[int], MaxLen(MAX_NAMES)] | None
    caveats: list[Literal["hints", "substitute"]] = field(default_factory=list)
    taken_out_by: Text | None = None


class _Sheet(Data):
    game: _About
    rules: Rules
    first_dealer: int
    rounds: list[PlayedRound]
    start: list[int]


class ExportedGame(Data):
    sheet: _Sheet
    record: dict[str, Any] | None
    written_as: Names | None = None
    revision: Annotated[str, Predicate(revisions.is_revision)] | None = None
    bots: list[Text | None] = field(default_factory=list)
    apart: list[Text] = field(default_factory=list)
    added_by: Text | None = None


class _Games(Data):
    games: list[ExportedGame]


def is_export(content: bytes) -> bool:
    return _FORMAT_FIELD.search(json_text(content)) is not None


def checked_export(kind: type[T], content: bytes) -> T:
    fields = parse_json(content)
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise Problem("club-file-other")
    if fields.get("version") not in range(1, VERSION + 1):
        raise Problem("store-newer")
    try:
        return checked(kind, fields)
    except Problem as problem:
        if problem.code.startswith("rules-"):
            raise
        raise Problem("club-file-field", field=problem.details["field"]) from None


def games_in_export(content: bytes) -> list[Sheet]:
    return [sheet_in(each, number) for number, each in enumerate(checked_export(_Games, content).games, 1)]


def sheet_in(exported: ExportedGame, number: int, as_written: bool = False) -> Sheet:
    """With the members' present names, unless `as_written`."""
    sheet, about, revision = exported.sheet, exported.sheet.game, exported.revision
    written = exported.written_as or about.players
    if revision and not as_written and written != about.players:
        revision = revisions.after([revision], "club")
    game = PlayedGame(
        id=about.id,
        revision=revision,
        played_at=about.played_at,
        players=written if as_written else about.players,
        max_hand=sheet.rules.max_hand,
        lead=sheet.rules.lead,
        house=sheet.rules.house(),
        first_dealer=sheet.first_dealer,
        ended_early=len(sheet.rounds) < sheet.rules.round_count,
        rounds=sheet.rounds,
        start=sheet.start,
        bots=exported.bots or [None if member else UNKNOWN_LEVEL for member in about.members],
        apart=exported.apart,
    )
    return sheet_of(checked(PlayedGame, asdict(game)), number)
