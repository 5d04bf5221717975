"""Reading a file for the score pad. Nothing is stored."""

from collections.abc import Mapping
from importlib.util import find_spec
from typing import Any

from grasshopper.data import Data
from grasshopper.errors import Problem, explain
from grasshopper.history.game import PlayedGame, played_game
from grasshopper.history.loading import games_in
from grasshopper.plain_rules import HandSize
from grasshopper.rules import Rules
from grasshopper.scorepad.sheet import Sheet
from grasshopper.service.call import Call
from grasshopper.service.callers import ANYBODY
from grasshopper.service.inputs import Encoding, Order, Points, rules_in
from grasshopper.service.operation import LARGE_BODY_BYTES, operation
from grasshopper.service.rates import PAD

Fields = Mapping[str, Any]
_MOST_NOTES = 20
_WORKBOOK = b"PK\x03\x04"


class ImportedGame(PlayedGame):
    """Its id and revision are the same each time that it is imported."""

    possible_days: list[str]
    """What an unclear date could mean."""
    open_bids: list[int | None]
    """The bids so far of the round in play."""
    away: list[int]
    """The seats that are not at the table for the round in play."""


class ImportChoice(Data):
    value: str
    players: list[str]
    """The names as they then read."""


class ImportQuestion(Data):
    text: str
    option: str
    """The query parameter that takes the answer."""
    choices: list[ImportChoice]


class ImportedFile(Data):
    games: list[ImportedGame]
    notes: list[str]
    """What the reader left out."""
    question: ImportQuestion | None = None
    """With `ask`, in place of a refusal that an answer would settle."""


@operation("POST", "pad/import", who=ANYBODY, rate=PAD, max_bytes=LARGE_BODY_BYTES)
async def read_sheet(
    call: Call,
    body: bytes,
    max_hand: HandSize | None = None,
    rules: str | None = None,
    encoding: Encoding | None = None,
    order: Order | None = None,
    points: Points | None = None,
    ask: bool = False,
) -> ImportedFile:
    """The games in a score sheet (CSV or .xlsx), a record or a club's export, sent as the body.

    `rules` is the JSON object, for a sheet that does not carry its own.
    """
    if body.startswith(_WORKBOOK) and find_spec("openpyxl") is None:
        raise Problem("device-no-workbooks")
    return await call.service.files.run(
        import_file, body, max_hand, encoding, call.language, order, ask, points, rules_in(rules)
    )


def import_file(
    content: bytes,
    max_hand: int | None = None,
    encoding: str | None = None,
    language: str = "en",
    order: str | None = None,
    ask: bool = False,
    points: str | None = None,
    rules: Rules | None = None,
) -> ImportedFile:
    options: dict[str, Any] = {
        "max_hand": max_hand,
        "rules": rules,
        "encoding": encoding,
        "order": order,
        "points": points,
    }
    try:
        sheets = games_in(content, **options)
    except Problem as problem:
        if ask and (question := _question(problem, content, options, language)):
            return ImportedFile(games=[], notes=[], question=question)
        raise
    if any(sheet.practice for sheet in sheets):
        raise Problem("pad-import-practice")
    notes = [note for sheet in sheets for note in (*sheet.notes, *sheet.comings_and_goings())][:_MOST_NOTES]
    return ImportedFile(games=list(map(_imported, sheets)), notes=[explain(note, language) for note in notes])


def _imported(sheet: Sheet) -> ImportedGame:
    open_bids = list(sheet.open_bids or (None,) * len(sheet.players))
    return ImportedGame(list(sheet.possible_days), open_bids, list(sheet.away), **vars(played_game(sheet)))


def _question(problem: Problem, content: bytes, options: Fields, language: str) -> ImportQuestion | None:
    """Each answer is tried first, so that none is offered in vain."""
    from grasshopper.scorepad.reading.choices import choices_for
    from grasshopper.scorepad.reading.presets import preset_in

    if preset_in(problem):
        # The pad answers this one with other rules.
        return None
    option, values = choices_for(problem) or ("", ())
    choices: list[ImportChoice] = []
    for value in values if options.get(option) is None else ():
        try:
            sheets = games_in(content, **{**options, option: int(value) if option == "max_hand" else value})
        except Problem as further:
            if (choices_for(further) or (option,))[0] == option and not preset_in(further):
                continue
            sheets = []
        players = list(dict.fromkeys(name for sheet in sheets for name in sheet.players))
        if option != "encoding" or not players or all(players != each.players for each in choices):
            choices.append(ImportChoice(value, players))
    return ImportQuestion(explain(problem, language), option, choices) if choices else None
