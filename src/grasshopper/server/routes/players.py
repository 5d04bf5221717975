"""Who sits at a table."""

from fastapi import APIRouter, Request, Response

from grasshopper.server import access
from grasshopper.server.access import ANSWERS_VIEW, NEEDS_TOKEN, answer, seat_at
from grasshopper.server.limits import CHANGES, REACTIONS
from grasshopper.server.wire.requests import Consent, Joining, NewBot, NewReaction, PlayerChange, TakeOver
from grasshopper.service import seats
from grasshopper.service.seats import Ticket

router = APIRouter(prefix="/api/tables/{code}")


@router.post("/join", status_code=201)
async def join(request: Request, code: str, body: Joining) -> Ticket:
    """Refused when the table is full or has started, or the name is taken."""
    access.limit(request, CHANGES)
    return await seats.join(await access.find_room(request, code, None), body.name, body.id, body.program)


@router.post("/players/{player}/take-over", status_code=204)
async def take_over(request: Request, code: str, player: int, body: TakeOver) -> None:
    """For a latecomer: ask the others for this bot's seat."""
    access.limit(request, CHANGES)
    await seats.take_over(await access.find_room(request, code, None), player, body.name, body.id)


@router.post("/consent", **ANSWERS_VIEW)
async def consent(request: Request, code: str, body: Consent) -> Response:
    """Answer the open proposal. Whoever made it withdraws it by not agreeing."""
    return answer(await (await seat_at(request, code, CHANGES)).answer(body.proposal, body.agree))


@router.post("/bots", **ANSWERS_VIEW)
async def add_bot(request: Request, code: str, body: NewBot) -> Response:
    """For the host, in the lobby."""
    return answer(await (await seat_at(request, code, CHANGES)).add_bot(body.level))


@router.patch("/players/{player}", **ANSWERS_VIEW)
async def change_player(request: Request, code: str, player: int, body: PlayerChange) -> Response:
    seat = await seat_at(request, code, CHANGES)
    return answer(await seat.change_player(player, **body.model_dump(exclude_none=True)))


@router.delete("/players/{player}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def remove_player(request: Request, code: str, player: int) -> None:
    """Leave, or as the host remove somebody from the lobby. In a game a bot stands in for whoever leaves."""
    await (await seat_at(request, code, CHANGES)).remove_player(player)


@router.post("/players/{player}/link", status_code=201, openapi_extra=NEEDS_TOKEN)
async def reissue_link(request: Request, code: str, player: int) -> Ticket:
    """For the host: a new token for this seat. The old one stops working."""
    return await (await seat_at(request, code, CHANGES)).reissue_link(player)


@router.post("/reactions", status_code=204, openapi_extra=NEEDS_TOKEN)
async def react(request: Request, code: str, body: NewReaction) -> None:
    """It stands in everybody's view for a few seconds."""
    seat = await seat_at(request, code)
    access.limit(request, REACTIONS, seat.token_hash)
    await seat.react(body.reaction)
