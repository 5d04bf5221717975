"""Opening a table, looking at it, and playing."""

import re
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError
from starlette.types import Scope

from grasshopper.rules import Rules
from grasshopper.server import access
from grasshopper.server.access import ANSWERS_VIEW, MAY_HAVE_TOKEN, NEEDS_TOKEN, seat_at, view_answer
from grasshopper.server.limits import CHANGES, NEW_TABLES
from grasshopper.server.wire.answers import TableRecord, Ticket
from grasshopper.server.wire.requests import NewMove, NewTable, TableChange, TakeBack
from grasshopper.server.wire.view import TableView
from grasshopper.table.commands import hosting, opening, playing

router = APIRouter(prefix="/api/tables")


@router.post("/{code}/moves", **ANSWERS_VIEW)
async def move(request: Request, code: str, body: NewMove) -> Response:
    """Answered once the move is stored. The same `id` again changes nothing."""
    room, token_hash = await seat_at(request, code)
    await room.act(token_hash, playing.move, body.id, body.version, body.move, room.made)
    return view_answer(room, token_hash)


_MOVES = router.routes[-1]
_MOVES_PATH = re.compile(r"/api/tables/([^/]+)/moves")


async def quick_move(scope: Scope, body: bytes) -> Response | None:
    """A well-formed move goes past FastAPI's layers, which would cost a quarter of its time."""
    found = scope["method"] == "POST" and _MOVES_PATH.fullmatch(scope["path"])
    if not found:
        return None
    try:
        parsed = NewMove.model_validate_json(body)
    except ValidationError:
        return None
    scope["route"] = _MOVES
    return await move(Request(scope), found[1], parsed)


@router.get("/{code}", response_model=TableView, openapi_extra=MAY_HAVE_TOKEN)
async def view(request: Request, code: str, here: bool = False) -> Response:
    """The seat's view, or without a token the spectator's. Polling with `here` counts as an open socket."""
    token_hash = access.token_hash_of(request)
    room = await access.find_room(request, code, token_hash)
    await room.refresh()
    if token_hash is not None:
        await room.see(token_hash, attending=here)
    return view_answer(room, token_hash)


@router.post("", status_code=201)
async def create(request: Request, body: NewTable) -> Ticket:
    """The caller is the host."""
    rules = Rules(**body.rules.model_dump()) if body.rules else Rules()
    options: dict[str, Any] = {
        "first_dealer": body.first_dealer,
        "clock": body.clock,
        "start": bool(body.start),
    }
    return await access.open_table(
        request,
        lambda token_hash: opening.new_table(body.name, token_hash, rules, body.bots or (), **options),
    )


@router.post("/{code}/start", **ANSWERS_VIEW)
async def start(request: Request, code: str) -> Response:
    """For the host."""
    room, token_hash = await seat_at(request, code)
    await room.act(token_hash, hosting.start)
    return view_answer(room, token_hash)


@router.patch("/{code}", **ANSWERS_VIEW)
async def change(request: Request, code: str, body: TableChange) -> Response:
    """For the host."""
    access.limit(request, CHANGES)
    room, token_hash = await seat_at(request, code)
    wishes = {
        name: value
        for name, value in body.model_dump(exclude_unset=True).items()
        if value is not None or name in ("youngest", "clock")
    }
    await room.act(token_hash, hosting.change_table, wishes)
    return view_answer(room, token_hash)


@router.delete("/{code}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def delete(request: Request, code: str) -> None:
    """For the host. The table and its game are gone for good."""
    await access.services(request).hall.delete(*await seat_at(request, code))


@router.post("/{code}/take-back", **ANSWERS_VIEW)
async def take_back(request: Request, code: str, body: TakeBack) -> Response:
    """Against bots alone: back to before the caller's last move. The game becomes practice."""
    access.limit(request, CHANGES)
    room, token_hash = await seat_at(request, code)
    await room.act(token_hash, playing.take_back, body.version)
    return view_answer(room, token_hash)


@router.post("/{code}/rematch", **ANSWERS_VIEW)
async def rematch(request: Request, code: str) -> Response:
    """The view of the next table, where everybody's token works too."""
    room, token_hash = await seat_at(request, code)
    access.limit(request, CHANGES if room.table.rematch else NEW_TABLES)
    following = await access.services(request).hall.rematch(room, token_hash)
    await following.see(token_hash)
    return view_answer(following, token_hash)


@router.get("/{code}/record", response_model=TableRecord)
async def record(request: Request, code: str) -> dict[str, Any]:
    """The finished rounds."""
    return await access.finished_rounds(request, code)
