"""Hints, the tutorial, puzzles, progress and the daily deal."""

from typing import Annotated

from fastapi import APIRouter, Body, Path, Request

from grasshopper.coach.hints import Hint
from grasshopper.coach.progress import MOST_GAMES, Progress, progress
from grasshopper.coach.puzzles import Kind, Puzzle
from grasshopper.coach.tally import Tally
from grasshopper.server.access import NEEDS_TOKEN, limit, open_table, seat_at, service
from grasshopper.server.limits import Rate
from grasshopper.server.wire.requests import Joining, TutorialMoves
from grasshopper.service.coaching import Daily
from grasshopper.service.seats import Ticket
from grasshopper.service.tutorial import Tutorial, tutorial_after

router = APIRouter(prefix="/api")
HINTS_PER_SEAT = Rate("hints-of-a-seat", 30, 60)
HINTS_PER_ADDRESS = Rate("hints", 1200, 60)
TUTORIAL_STEPS = Rate("tutorial", 2400, 60)
NEW_PUZZLES = Rate("puzzles", 3000, 3600)
PROGRESS = Rate("progress", 1200, 60)
READS = Rate("practice-reads", 12_000, 60)


@router.get("/tables/{code}/hint", openapi_extra=NEEDS_TOKEN)
async def hint(request: Request, code: str) -> Hint:
    """For the seat whose turn it is, if the host allows it hints."""

    def admit() -> None:
        limit(request, HINTS_PER_SEAT, seat.token_hash)
        limit(request, HINTS_PER_ADDRESS)

    seat = await seat_at(request, code)
    return await service(request).coach.hint(seat, admit)


@router.post("/tutorial")
async def tutorial_beats(request: Request, body: TutorialMoves) -> Tutorial:
    """Nothing is stored: the moves so far say where the learner is."""
    limit(request, TUTORIAL_STEPS)
    return tutorial_after(body.moves)


@router.get("/puzzles/{kind}/{number}")
async def puzzle(request: Request, kind: Kind, number: Annotated[int, Path(ge=1, le=100_000)]) -> Puzzle:
    """With its answer: puzzles are for practice, and nothing is at stake."""
    limit(request, READS)
    return await service(request).coach.puzzle(kind, number, lambda: limit(request, NEW_PUZZLES))


@router.post("/progress")
async def progress_of(
    request: Request, tallies: Annotated[list[Tally], Body(embed=True, max_length=MOST_GAMES)]
) -> Progress:
    """Nothing is stored: the browser keeps its games' tallies, and sends the earliest first."""
    limit(request, PROGRESS)
    return progress(tallies)


@router.get("/daily/{day}")
async def daily_deal(request: Request, day: str) -> Daily:
    """`today` by the server's calendar, or an earlier day such as `2026-05-31`."""
    limit(request, READS)
    return await service(request).coach.daily(day)


@router.post("/daily/{day}", status_code=201)
async def play_daily_deal(request: Request, day: str, body: Joining) -> Ticket:
    limit(request, READS)
    return await open_table(request, await service(request).coach.daily_table(day, body.name))
