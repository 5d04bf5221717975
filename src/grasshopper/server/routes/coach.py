"""Help at the table: hints, and the tutorial."""

import asyncio
import uuid

from fastapi import APIRouter, Request

from grasshopper.coach import hints, tutorial
from grasshopper.coach.judge import plain
from grasshopper.errors import Conflict, NotAllowed
from grasshopper.server import access
from grasshopper.server.limits import Rate
from grasshopper.server.rendering import unstored_view
from grasshopper.server.wire.coach import Tutorial, TutorialBeat, TutorialMoves
from grasshopper.server.workshop import HINTS, STUDIES

router = APIRouter(prefix="/api")
HINTS_PER_SEAT = Rate("hints-of-a-seat", 30, 60)
HINTS_PER_ADDRESS = Rate("hints", 300, 60)
TUTORIAL_STEPS = Rate("tutorial", 1200, 60)


def shut_down() -> None:
    HINTS.close()
    STUDIES.close()


@router.get("/tables/{code}/hint", openapi_extra=access.NEEDS_TOKEN)
async def hint(request: Request, code: str) -> hints.Hint:
    """For the seat whose turn it is, if the host allows it hints."""
    view, allowed = await access.seated(request, code)
    if not allowed:
        raise NotAllowed("coach-no-hints")
    if not view.legal_moves:
        raise Conflict("coach-not-your-turn")
    access.limit(request, HINTS_PER_SEAT, access.token_hash_of(request))
    access.limit(request, HINTS_PER_ADDRESS)
    return await asyncio.shield(HINTS.start(uuid.uuid4().hex, lambda: HINTS.think(hints.hint, view)))


@router.post("/tutorial")
async def tutorial_beats(request: Request, body: TutorialMoves) -> Tutorial:
    """Nothing is stored: the moves so far say where the learner is."""
    access.limit(request, TUTORIAL_STEPS)
    return Tutorial(steps=tutorial.STEPS, beats=list(map(_on_the_wire, tutorial.beats_after(body.moves))))


def _on_the_wire(beat: tutorial.Beat) -> TutorialBeat:
    view = unstored_view(beat.game, tutorial.LEARNER, (None, "beginner", "beginner"), "tutorial")
    return TutorialBeat(
        step=beat.step,
        message=beat.message,
        at=beat.at,
        view=view if beat.welcome else view.model_copy(update={"legal_moves": [], "why_not": {}}),
        welcome=list(map(plain, beat.welcome)),
        steer={str(move): message for move, message in beat.steer.items()},
    )
