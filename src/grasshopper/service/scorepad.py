"""The score pad's import and season. They store nothing, and run as jobs of `Service.files`."""

from collections.abc import Mapping, Sequence
from typing import Any

from grasshopper.errors import Problem, explain
from grasshopper.names import stored_name
from grasshopper.rules import Lead, Rules, Score
from grasshopper.scorepad.sheet import Sheet
from grasshopper.serializing import Data

Fields = Mapping[str, Any]
_MOST_NOTES = 20


class ImportedGame(Data):
    id: str
    """The same each time that this game is imported."""
    played_at: str | None
    players: list[str]
    max_hand: int
    lead: Lead
    first_dealer: int
    ended_early: bool
    rounds: list[Score]
    open_bids: list[int | None]
    """The bids so far of the round in play."""


class ImportedFile(Data):
    games: list[ImportedGame]
    notes: list[str]
    """What the reader left out."""


def import_file(content: bytes, max_hand: int | None, encoding: str | None, language: str) -> ImportedFile:
    from grasshopper.scorepad.loading import parse_games
    from grasshopper.standings.counting import lasting_id

    sheets = parse_games(content, max_hand, encoding)
    if any(sheet.practice for sheet in sheets):
        raise Problem("pad-import-practice")
    games = [
        ImportedGame(
            id=lasting_id(sheet),
            played_at=sheet.played_at.isoformat() if sheet.played_at else None,
            players=list(sheet.players),
            max_hand=sheet.rules.max_hand,
            lead=sheet.rules.lead,
            first_dealer=sheet.first_dealer,
            ended_early=sheet.ended_early,
            rounds=list(sheet.scores),
            open_bids=list(sheet.open_bids or (None,) * len(sheet.players)),
        )
        for sheet in sheets
    ]
    notes = [note for sheet in sheets for note in sheet.notes][:_MOST_NOTES]
    return ImportedFile(games=games, notes=[explain(note, language) for note in notes])


def season(games: Sequence[Fields], merges: Sequence[Fields] = ()) -> dict[str, Any]:
    from grasshopper.standings.season import season_of

    names = {merge["spelling"]: stored_name(merge["name"]) for merge in merges}
    return season_of([_sheet(game, number) for number, game in enumerate(games, 1)], names)


def _sheet(game: Fields, number: int) -> Sheet:
    from grasshopper.scorepad.reading.dates import moment_of

    rules, seats = Rules(max_hand=game["max_hand"]), len(game["players"])
    sizes = rules.hand_sizes
    for index, line in enumerate(game["rounds"]):
        is_whole = index < len(sizes) and len(line["bids"]) == len(line["tricks"]) == seats
        if not is_whole or sum(line["tricks"]) != sizes[index] or max(line["bids"]) > sizes[index]:
            raise Problem("season-impossible-round", game=number, round=index + 1)
    played_at = moment_of(game.get("played_at"))
    if game.get("played_at") is not None and played_at is None:
        raise Problem("sheet-not-a-date", found=game["played_at"][:40])
    scores = tuple(Score(tuple(line["bids"]), tuple(line["tricks"])) for line in game["rounds"])
    players = tuple(map(stored_name, game["players"]))
    return Sheet(
        players,
        rules,
        scores,
        id=game.get("id"),
        played_at=played_at,
        ended_early=game.get("ended_early", False),
    )
