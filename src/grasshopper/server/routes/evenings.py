"""A club's evenings."""

from fastapi import APIRouter, Request

from grasshopper.club.view import EveningView, OpenedEvening
from grasshopper.server.access import NEEDS_TOKEN, context, token_hash_of
from grasshopper.server.routes.clubs import Organising
from grasshopper.server.wire.clubs import EveningChange, MovingOn, NewEvening
from grasshopper.server.wire.requests import rules_of
from grasshopper.service.clubs import evenings
from grasshopper.table.keys import digest

router = APIRouter(prefix="/api/clubs/{club}/evenings")


@router.post("", status_code=201, openapi_extra=NEEDS_TOKEN)
async def begin_evening(visit: Organising, body: NewEvening) -> OpenedEvening:
    rules = rules_of(body.rules)
    return await evenings.begin(visit, body.members, body.games, rules, body.table_size, body.id)


@router.get("/{evening}", openapi_extra=NEEDS_TOKEN)
async def evening_view(request: Request, club: str, evening: str) -> EveningView:
    """With a member's token, or the projector's."""
    clubs, token_hash = context(request).clubs, token_hash_of(request)
    room = await clubs.find(club)
    is_projector = evening in room.club.evenings and token_hash == digest(
        room.club.evenings[evening].projector
    )
    return await evenings.look(
        room, clubs.rooms, evening, not is_projector and room.club.holder(token_hash).organiser
    )


@router.patch("/{evening}", openapi_extra=NEEDS_TOKEN)
async def change_evening(visit: Organising, evening: str, body: EveningChange) -> EveningView:
    await evenings.change(visit, evening, body.members, body.games)
    return await evenings.look(visit.room, visit.clubs.rooms, evening, organiser=True)


@router.post("/{evening}/tables/{code}/move-on", openapi_extra=NEEDS_TOKEN)
async def move_on(visit: Organising, evening: str, code: str, body: MovingOn) -> EveningView:
    await evenings.move_on(visit, evening, code, body.everybody, body.seat)
    return await evenings.look(visit.room, visit.clubs.rooms, evening, organiser=True)
