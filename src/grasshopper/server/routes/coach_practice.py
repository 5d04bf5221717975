"""Puzzles and the daily deal. Each is worked out once for the whole server."""

import asyncio
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import TypeAdapter

from grasshopper.coach import daily, judge, puzzles
from grasshopper.coach.keeping import LIFETIME, result_key
from grasshopper.errors import NotFound
from grasshopper.server import access
from grasshopper.server.limits import Rate
from grasshopper.server.wire.answers import Ticket
from grasshopper.server.wire.coach import Daily
from grasshopper.server.wire.requests import Joining
from grasshopper.server.workshop import STUDIES

router = APIRouter(prefix="/api")
NEW_PUZZLES = Rate("puzzles", 600, 3600)
READS = Rate("practice-reads", 3000, 60)
_PUZZLE = TypeAdapter(puzzles.Puzzle)
_DAY = TypeAdapter(daily.Day)


@router.get("/puzzles/{kind}/{number}")
async def puzzle(
    request: Request, kind: puzzles.GeneratedKind, number: Annotated[int, Path(ge=1, le=100_000)]
) -> puzzles.Puzzle:
    """With its answer: puzzles are for practice, and nothing is at stake."""
    access.limit(request, READS)
    notes, key = access.notes(request), result_key("puzzle", f"{kind}-{number}")
    if kept := await notes.get(key):
        return _PUZZLE.validate_json(kept)

    async def find() -> puzzles.Puzzle:
        found = await STUDIES.think(puzzles.generate, kind, number)
        await notes.put(key, _PUZZLE.dump_json(found).decode(), lifetime=LIFETIME)
        return found

    access.limit(request, NEW_PUZZLES)
    return await asyncio.shield(STUDIES.start(key, find))


@router.get("/daily/{day}")
async def daily_deal(request: Request, day: str) -> Daily:
    """`today` by the server's calendar, or an earlier day such as `2026-05-31`."""
    name, cards = await _day(request, day)
    notes, key = access.notes(request), result_key("champion", name)

    async def play() -> None:
        await notes.put(key, str(await STUDIES.think(daily.champions_score, cards)), lifetime=LIFETIME)

    score = await notes.get(key)
    if score is None:
        STUDIES.start(key, play)
    return Daily(
        day=name,
        rounds=len(cards.trump_cards),
        opponents=[opponent for opponent, _ in cards.opponents],
        champion=None if score is None else int(score),
        judge=judge.name(),
    )


@router.post("/daily/{day}", status_code=201)
async def play_daily_deal(request: Request, day: str, body: Joining) -> Ticket:
    _, cards = await _day(request, day)
    game, bots = cards.game(body.name), [None, *(level for _, level in cards.opponents)]
    return await access.open_arranged(
        request, game, daily.SEAT, bots, kind="daily", bot_seed=cards.bot_seed, hints=False, practice=False
    )


async def _day(request: Request, asked: str) -> tuple[str, daily.Day]:
    access.limit(request, READS)
    notes, today = access.notes(request), date.today()
    try:
        day = today if asked == "today" else date.fromisoformat(asked)
    except ValueError:
        raise NotFound("coach-no-such-day") from None
    key = f"coach-day-1-{day}"
    kept = await notes.get(key)
    if kept is None and day == today:
        # Of two processes that shuffle at once, the first to store decides.
        kept = await notes.put_if_absent(key, _DAY.dump_json(daily.shuffle_day()).decode(), lifetime=LIFETIME)
    if kept is None:
        raise NotFound("coach-no-such-day")
    return str(day), _DAY.validate_json(kept)
