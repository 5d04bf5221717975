"""The score pad's import and season. They store nothing, and run as jobs of `Service.files`."""

from collections.abc import Mapping, Sequence
from typing import Any

from grasshopper.errors import Problem, explain
from grasshopper.names import stored_name
from grasshopper.rules import MAX_PLAYERS, MIN_PLAYERS, Lead, Rules
from grasshopper.scorepad.bots import bots_by_name, stated_bots
from grasshopper.scorepad.sheet import Sheet, SheetRound
from grasshopper.serializing import Data

Fields = Mapping[str, Any]
_MOST_NOTES = 20


class ImportedGame(Data):
    id: str
    """The same each time that this game is imported."""
    played_at: str | None
    possible_days: list[str]
    """What an unclear date could mean."""
    players: list[str]
    max_hand: int
    lead: Lead
    first_dealer: int
    ended_early: bool
    rounds: list[SheetRound]
    open_bids: list[int | None]
    """The bids so far of the round in play."""
    start: list[int]
    away: list[int]
    """The seats that are not at the table for the round in play."""
    bots: list[str | None]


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


def import_file(
    content: bytes,
    max_hand: int | None = None,
    encoding: str | None = None,
    language: str = "en",
    order: str | None = None,
    ask: bool = False,
) -> ImportedFile:
    from grasshopper.scorepad.loading import parse_games

    options: dict[str, Any] = {"max_hand": max_hand, "encoding": encoding, "order": order}
    try:
        sheets = parse_games(content, **options)
    except Problem as problem:
        if ask and (question := _question(problem, content, options, language)):
            return ImportedFile(games=[], notes=[], question=question)
        raise
    if any(sheet.practice for sheet in sheets):
        raise Problem("pad-import-practice")
    notes = [note for sheet in sheets for note in (*sheet.notes, *sheet.comings_and_goings())][:_MOST_NOTES]
    return ImportedFile(games=list(map(_imported, sheets)), notes=[explain(note, language) for note in notes])


def _imported(sheet: Sheet) -> ImportedGame:
    from grasshopper.standings.counting import lasting_id

    seats = len(sheet.players)
    return ImportedGame(
        id=lasting_id(sheet),
        played_at=sheet.played_at.isoformat() if sheet.played_at else None,
        possible_days=list(sheet.possible_days),
        players=list(sheet.players),
        max_hand=sheet.rules.max_hand,
        lead=sheet.rules.lead,
        first_dealer=sheet.first_dealer,
        ended_early=sheet.ended_early,
        rounds=list(sheet.scores),
        open_bids=list(sheet.open_bids or (None,) * seats),
        start=list(sheet.start or (0,) * seats),
        away=list(sheet.away),
        bots=list(sheet.bots or (None,) * seats),
    )


def _question(problem: Problem, content: bytes, options: Fields, language: str) -> ImportQuestion | None:
    """Each answer is tried first, so that none is offered in vain."""
    from grasshopper.scorepad.loading import parse_games
    from grasshopper.scorepad.reading.choices import choices_for

    option, values = choices_for(problem) or ("", ())
    choices: list[ImportChoice] = []
    for value in values if options.get(option) is None else ():
        try:
            sheets = parse_games(
                content, **{**options, option: int(value) if option == "max_hand" else value}
            )
        except Problem as further:
            if (choices_for(further) or (option,))[0] == option:
                continue
            sheets = []
        players = list(dict.fromkeys(name for sheet in sheets for name in sheet.players))
        if option != "encoding" or not players or all(players != each.players for each in choices):
            choices.append(ImportChoice(value, players))
    return ImportQuestion(explain(problem, language), option, choices) if choices else None


def season(games: Sequence[Fields], merges: Sequence[Fields] = (), bots: bool = False) -> dict[str, Any]:
    from grasshopper.standings.season import season_of

    names = {merge["spelling"]: stored_name(merge["name"]) for merge in merges}
    return season_of([_sheet(game, number) for number, game in enumerate(games, 1)], names, bots)


def _sheet(game: Fields, number: int) -> Sheet:
    from grasshopper.scorepad.reading.dates import moment_of

    rules, players = Rules(max_hand=game["max_hand"]), tuple(map(stored_name, game["players"]))
    scores = tuple(SheetRound(tuple(line["bids"]), tuple(line["tricks"])) for line in game["rounds"])
    start = tuple(game.get("start") or (0,) * len(players))
    if len(start) != len(players):
        raise Problem("season-impossible-round", game=number, round=1)
    left: set[int] = set()
    before: set[int] = set()
    for index, (score, size) in enumerate(zip(scores, (*rules.hand_sizes, -1), strict=False)):
        present = {seat for seat, taken in enumerate(score.tricks) if taken is not None}
        left |= before - present
        if present & left or not _is_possible(score, size, present, len(players)):
            raise Problem("season-impossible-round", game=number, round=index + 1)
        before = present
    played_at = moment_of(game.get("played_at"))
    if game.get("played_at") is not None and played_at is None:
        raise Problem("sheet-not-a-date", found=game["played_at"][:40])
    says_nothing = game.get("on_screen") and game.get("bots") is None
    return Sheet(
        players,
        rules,
        scores,
        id=game.get("id"),
        played_at=played_at,
        ended_early=game.get("ended_early", False),
        start=start if any(start) else (),
        bots=bots_by_name(players) if says_nothing else stated_bots(game.get("bots"), len(players)),
    )


def _is_possible(score: SheetRound, size: int, present: set[int], seats: int) -> bool:
    return (
        len(score.bids) == len(score.tricks) == seats
        and MIN_PLAYERS <= len(present) <= MAX_PLAYERS
        and sum(filter(None, score.tricks)) == size
        and all(bid is None or (seat in present and bid <= size) for seat, bid in enumerate(score.bids))
    )
