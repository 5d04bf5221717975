"""The score pad's import and season. The server stores nothing of either."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore
from typing import Annotated, Any, Literal, TypeVar

from fastapi import APIRouter, Depends, Query, Request

from grasshopper.errors import Problem, Unavailable, explain
from grasshopper.files.reading import MAX_FILE_BYTES
from grasshopper.names import clean_name
from grasshopper.rules import MAX_HAND, Rules, Score
from grasshopper.scorepad.sheet import Sheet
from grasshopper.server import access
from grasshopper.server.failures import language_of
from grasshopper.server.limits import Rate
from grasshopper.server.wire.pad import (
    ImportedFile,
    ImportedGame,
    PadRound,
    Season,
    SeasonGame,
    SeasonQuestion,
)

BODY_LIMITS = {"/api/pad/import": MAX_FILE_BYTES, "/api/pad/season": 5_000_000}
_REQUESTS = Rate("pad", 120, 60)
_MOST_NOTES = 20
_FILE_BODY = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}

# One at a time and off the event loop, so that a large file holds up no table.
_thread = ThreadPoolExecutor(1, "pad")
_places = BoundedSemaphore(32)
Answer = TypeVar("Answer")


async def _count(request: Request) -> None:
    access.limit(request, _REQUESTS)


router = APIRouter(prefix="/api/pad", dependencies=[Depends(_count)])


@router.post("/import", openapi_extra={"requestBody": _FILE_BODY})
async def import_file(
    request: Request,
    max_hand: Annotated[int | None, Query(ge=1, le=MAX_HAND)] = None,
    encoding: Literal["windows-1250", "windows-1252"] | None = None,
) -> ImportedFile:
    """The games in a score sheet (CSV or .xlsx) or a record, sent as the body."""
    content, language = await request.body(), language_of(request)
    return await _in_turn(lambda: _imported(content, max_hand, encoding, language))


@router.post("/season", response_model=Season)
async def season(question: SeasonQuestion) -> dict[str, Any]:
    """These games added up, as `grasshopper season` does it."""
    return await _in_turn(lambda: _season(question))


async def _in_turn(work: Callable[[], Answer]) -> Answer:
    if not _places.acquire(blocking=False):
        raise Unavailable("pad-server-busy")
    try:
        return await asyncio.wrap_future(_thread.submit(work))
    finally:
        _places.release()


def _imported(content: bytes, max_hand: int | None, encoding: str | None, language: str) -> ImportedFile:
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
            rounds=[PadRound(bids=list(score.bids), tricks=list(score.tricks)) for score in sheet.scores],
            open_bids=list(sheet.open_bids or (None,) * len(sheet.players)),
        )
        for sheet in sheets
    ]
    notes = [note for sheet in sheets for note in sheet.notes][:_MOST_NOTES]
    return ImportedFile(games=games, notes=[explain(note, language) for note in notes])


def _season(question: SeasonQuestion) -> dict[str, Any]:
    from grasshopper.standings.season import season_of

    merges = {merge.spelling: clean_name(merge.name) for merge in question.merges}
    return season_of([_sheet(game, number) for number, game in enumerate(question.games, 1)], merges)


def _sheet(game: SeasonGame, number: int) -> Sheet:
    from grasshopper.scorepad.reading.dates import moment_of

    rules, seats = Rules(max_hand=game.max_hand), len(game.players)
    sizes = rules.hand_sizes
    for index, line in enumerate(game.rounds):
        is_whole = index < len(sizes) and len(line.bids) == len(line.tricks) == seats
        if not is_whole or sum(line.tricks) != sizes[index] or max(line.bids) > sizes[index]:
            raise Problem("season-impossible-round", game=number, round=index + 1)
    played_at = moment_of(game.played_at)
    if game.played_at is not None and played_at is None:
        raise Problem("sheet-not-a-date", found=game.played_at[:40])
    scores = tuple(Score(tuple(line.bids), tuple(line.tricks)) for line in game.rounds)
    players = tuple(map(clean_name, game.players))
    return Sheet(players, rules, scores, id=game.id, played_at=played_at, ended_early=game.ended_early)
