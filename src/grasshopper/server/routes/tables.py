"""Opening a table, looking at it, and playing."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from grasshopper.errors import Damaged, NotAllowed
from grasshopper.rules import Rules
from grasshopper.server import access
from grasshopper.server.access import ANSWERS_VIEW, MAY_HAVE_TOKEN, NEEDS_TOKEN, answer, seat_at
from grasshopper.server.limits import CHANGES, NEW_TABLES
from grasshopper.server.wire.answers import TableRecord
from grasshopper.server.wire.requests import NewMove, NewTable, ShownTurn, TableChange, TakeBack, rules_of
from grasshopper.service.seats import Ticket
from grasshopper.table.commands.opening import new_table
from grasshopper.table.records import record_of
from grasshopper.table.view import TableView

router = APIRouter(prefix="/api/tables")


@router.post("/{code}/moves", **ANSWERS_VIEW)
async def move(request: Request, code: str, body: NewMove) -> Response:
    """Answered once the move is stored. The same `id` again changes nothing."""
    seat = await seat_at(request, code)
    await seat.move(body.id, body.version, body.move)
    return answer(seat.view())


@router.get("/{code}", response_model=TableView, openapi_extra=MAY_HAVE_TOKEN)
async def view(request: Request, code: str, here: bool = False) -> Response:
    """The seat's view, or without a token the spectator's. Polling with `here` counts as an open socket."""
    room, token_hash = await access.find_place(request, code, access.token_hash_of(request))
    await room.refresh()
    if token_hash is not None:
        await room.see(token_hash, attending=here)
    return answer(room.view(token_hash))


@router.post("", status_code=201)
async def create(request: Request, body: NewTable) -> Ticket:
    """The caller is the host."""
    rules = rules_of(body.rules)
    options = body.model_dump(include={"first_dealer", "clock", "start", "pace"})
    return await access.open_table(
        request, partial(new_table, body.name, rules=rules, bots=body.bots or (), **options)
    )


@router.post("/{code}/start", **ANSWERS_VIEW)
async def start(request: Request, code: str) -> Response:
    """For the host."""
    return answer(await (await seat_at(request, code)).start())


@router.patch("/{code}", **ANSWERS_VIEW)
async def change(request: Request, code: str, body: TableChange) -> Response:
    """For the host."""
    seat, sent = await seat_at(request, code, CHANGES), body.model_dump(exclude_unset=True)
    wishes = {
        name: value for name, value in sent.items() if value is not None or name in ("youngest", "clock")
    }
    if body.rules:
        wishes["rules"] = Rules(**wishes["rules"])
    return answer(await seat.change_table(**wishes))


@router.delete("/{code}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def delete(request: Request, code: str) -> None:
    """For the host. The table and its game are gone for good."""
    try:
        await (await seat_at(request, code)).delete_table()
    except Damaged:
        rooms, token_hash = access.service(request).rooms, access.token_hash_of(request)
        table = rooms.before_damage(code)
        if table.club:
            token_hash = await access.context(request).clubs.key_at(table, token_hash)
        await rooms.remove_damaged(table, token_hash or "")


@router.post("/{code}/take-back", **ANSWERS_VIEW)
async def take_back(request: Request, code: str, body: TakeBack) -> Response:
    """Against bots alone: back to before the caller's last move. The game becomes practice."""
    return answer(await (await seat_at(request, code, CHANGES)).take_back(body.version))


@router.post("/{code}/propose-take-back", **ANSWERS_VIEW)
async def propose_take_back(request: Request, code: str, body: TakeBack) -> Response:
    """In company: the same for the caller's last move of this round, once the others agree."""
    return answer(await (await seat_at(request, code, CHANGES)).propose_take_back(body.version))


@router.post("/{code}/shown", **ANSWERS_VIEW)
async def show_turn(request: Request, code: str, body: ShownTurn) -> Response:
    """For a client that shows moves one by one: the caller's clock starts when their turn is on screen."""
    return answer(await (await seat_at(request, code)).show_turn(body.version, body.shown))


@router.post("/{code}/rematch", **ANSWERS_VIEW)
async def rematch(request: Request, code: str) -> Response:
    """The view of the next table, where everybody's token works too."""
    seat = await seat_at(request, code)
    access.limit(request, CHANGES if seat.room.table.rematch else NEW_TABLES)
    return answer(await seat.rematch())


@router.get("/{code}/record", response_model=TableRecord)
async def record(request: Request, code: str) -> dict[str, Any]:
    """The finished rounds."""
    room = await access.find_room(request, code, access.token_hash_of(request))
    await room.refresh()
    if access.context(request).clubs.is_secret(room.table):
        raise NotAllowed("club-evening-secret")
    return record_of(room.table)
