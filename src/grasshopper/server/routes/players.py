"""Who sits at a table."""

from fastapi import APIRouter, Request, Response

from grasshopper.server import access
from grasshopper.server.access import ANSWERS_VIEW, NEEDS_TOKEN, seat_at, view_answer
from grasshopper.server.limits import CHANGES, REACTIONS
from grasshopper.server.wire.answers import Ticket
from grasshopper.server.wire.requests import Joining, NewBot, NewReaction, PlayerChange
from grasshopper.table.commands import seating
from grasshopper.table.keys import digest, new_token

router = APIRouter(prefix="/api/tables/{code}")


@router.post("/join", status_code=201)
async def join(request: Request, code: str, body: Joining) -> Ticket:
    """Refused when the table is full or has started, or the name is taken."""
    access.limit(request, CHANGES)
    room = await access.find_room(request, code, None)
    token = new_token()
    await room.change(lambda table: seating.join(table, body.name, digest(token)))
    return await access.ticket(room, token)


@router.post("/bots", **ANSWERS_VIEW)
async def add_bot(request: Request, code: str, body: NewBot) -> Response:
    """For the host, in the lobby."""
    access.limit(request, CHANGES)
    room, token_hash = await seat_at(request, code)
    await room.act(token_hash, seating.add_bot, body.level)
    return view_answer(room, token_hash)


@router.patch("/players/{player}", **ANSWERS_VIEW)
async def change_player(request: Request, code: str, player: int, body: PlayerChange) -> Response:
    access.limit(request, CHANGES)
    room, token_hash = await seat_at(request, code)
    wishes = body.model_dump(exclude_none=True)
    await room.act(token_hash, seating.change_player, player, wishes, room.attendance.here)
    return view_answer(room, token_hash)


@router.delete("/players/{player}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def remove_player(request: Request, code: str, player: int) -> None:
    """Leave, or as the host remove somebody from the lobby. In a game a bot stands in for whoever leaves."""
    access.limit(request, CHANGES)
    room, token_hash = await seat_at(request, code)
    await room.act(token_hash, seating.remove, player, room.attendance.here)


@router.post("/players/{player}/link", status_code=201, openapi_extra=NEEDS_TOKEN)
async def reissue_link(request: Request, code: str, player: int) -> Ticket:
    """For the host: a new token for this seat. The old one stops working."""
    access.limit(request, CHANGES)
    room, token_hash = await seat_at(request, code)
    token = new_token()
    await room.act(token_hash, seating.reissue_link, player, digest(token))
    return Ticket(code=room.table.code, seat=room.table.seat_of(player), token=token)


@router.post("/reactions", status_code=204, openapi_extra=NEEDS_TOKEN)
async def react(request: Request, code: str, body: NewReaction) -> None:
    """It stands in everybody's view for a few seconds."""
    room, token_hash = await seat_at(request, code)
    access.limit(request, REACTIONS, token_hash)
    await room.react(token_hash, body.reaction)
