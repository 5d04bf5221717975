"""The HTTP interface's routes that one device needs. Only its own pages call them, so no rate is limited."""

import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, unquote

from grasshopper.coach.progress import progress
from grasshopper.coach.tally import Tally
from grasshopper.errors import NoSeat, NotFound, Problem
from grasshopper.rules import Rules
from grasshopper.serializing import from_plain
from grasshopper.service import Service, scorepad, seats
from grasshopper.service.room import Room
from grasshopper.service.seats import Seat
from grasshopper.service.tutorial import tutorial_after
from grasshopper.table.commands.opening import new_table
from grasshopper.table.keys import digest
from grasshopper.table.records import record_of

_WORKBOOK = b"PK\x03\x04"


@dataclass
class Request:
    service: Service
    method: str
    path: str
    content: bytes
    language: str
    token: str | None = None
    key: str | None = None

    @property
    def token_hash(self) -> str | None:
        return digest(self.token) if self.token else None

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.path.partition("?")[2]))

    @property
    def body(self) -> Any:
        return json.loads(self.content or b"null")

    @property
    def fields(self) -> dict[str, Any]:
        """The body as keyword arguments."""
        fields = dict(self.body or {})
        return fields | {"rules": Rules(**fields["rules"])} if fields.get("rules") else fields

    async def room(self, code: str) -> Room:
        room = await self.service.rooms.find_for(code, self.token_hash)
        await room.refresh()
        return room

    async def seat(self, code: str) -> Seat:
        room = await self.service.rooms.find_for(code, self.token_hash)
        if self.token_hash is None:
            raise NoSeat("table-token-needed")
        await room.see(self.token_hash)
        return Seat(self.service.rooms, room, self.token_hash)


def _unlimited() -> None:
    """A device admits all of its own work."""


def _as_seat(action: Callable[..., Awaitable[object]]) -> Callable[..., Awaitable[object]]:
    async def route(request: Request, code: str, *player: str) -> object:
        return await action(await request.seat(code), *map(int, player), **request.fields)

    return route


async def _create(request: Request) -> object:
    fields: dict[str, Any] = {"rules": Rules(), "bots": ()} | request.fields
    return await seats.open_table(request.service.rooms, partial(new_table, fields.pop("name"), **fields))


async def _view(request: Request, code: str) -> object:
    return (await request.room(code)).view(request.token_hash)


async def _record(request: Request, code: str) -> object:
    return record_of((await request.room(code)).table)


async def _join(request: Request, code: str) -> object:
    return await seats.join(await request.room(code), request.body["name"], request.body.get("id"))


async def _move(request: Request, code: str) -> object:
    seat, body = await request.seat(code), request.body
    await seat.move(body["id"], body["version"], body["move"])
    return seat.view()


async def _hint(request: Request, code: str) -> object:
    return await request.service.coach.hint(await request.seat(code), _unlimited)


async def _tutorial(request: Request) -> object:
    return tutorial_after(request.body["moves"])


async def _progress(request: Request) -> object:
    return progress([from_plain(Tally, each) for each in request.body["tallies"]])


async def _play_daily(request: Request, day: str) -> object:
    opener = await request.service.coach.daily_table(day, request.body["name"])
    return await seats.open_table(request.service.rooms, opener)


async def _what_if(request: Request, review_id: str) -> object:
    body = request.body
    where = body["seat"], body["round"], body.get("trick")
    opener = await request.service.reviews.what_if(review_id, *where, body.get("bots", "expert"))
    return await seats.open_table(request.service.rooms, opener)


async def _import(request: Request) -> object:
    content, query = request.content, request.query
    if content.startswith(_WORKBOOK):
        raise Problem("device-no-workbooks")
    max_hand = int(query["max_hand"]) if "max_hand" in query else None
    return scorepad.import_file(
        content, max_hand, query.get("encoding"), request.language, query.get("order"), "ask" in query
    )


async def _season(request: Request) -> object:
    return scorepad.season(**request.body)


ROUTES: dict[str, Callable[..., Awaitable[object]]] = {
    "POST tables/{code}/moves": _move,
    "POST tables": _create,
    "GET tables/{code}": _view,
    "GET tables/{code}/record": _record,
    "GET tables/{code}/hint": _hint,
    "POST tables/{code}/join": _join,
    "PATCH tables/{code}": _as_seat(Seat.change_table),
    "DELETE tables/{code}": _as_seat(Seat.delete_table),
    "POST tables/{code}/start": _as_seat(Seat.start),
    "POST tables/{code}/take-back": _as_seat(Seat.take_back),
    "POST tables/{code}/propose-take-back": _as_seat(Seat.propose_take_back),
    "POST tables/{code}/consent": _as_seat(Seat.answer),
    "POST tables/{code}/shown": _as_seat(Seat.show_turn),
    "POST tables/{code}/rematch": _as_seat(Seat.rematch),
    "POST tables/{code}/bots": _as_seat(Seat.add_bot),
    "POST tables/{code}/reactions": _as_seat(Seat.react),
    "PATCH tables/{code}/players/{player}": _as_seat(Seat.change_player),
    "DELETE tables/{code}/players/{player}": _as_seat(Seat.remove_player),
    "POST tutorial": _tutorial,
    "POST progress": _progress,
    "GET puzzles/{kind}/{number}": lambda r, kind, number: r.service.coach.puzzle(
        kind, int(number), _unlimited
    ),
    "GET daily/{day}": lambda r, day: r.service.coach.daily(day),
    "POST daily/{day}": _play_daily,
    "POST reviews": lambda r: r.service.reviews.open(r.content),
    "GET reviews/{review_id}": lambda r, review: r.service.reviews.about(review),
    "GET reviews/{review_id}/rounds/{number}": lambda r, review, number: r.service.reviews.positions(
        review, int(number)
    ),
    "GET reviews/{review_id}/seats/{seat}": lambda r, review, seat: r.service.reviews.of_seat(
        review, int(seat), int(r.query.get("known", 0)), _unlimited
    ),
    "GET reviews/{review_id}/seats/{seat}/tally": lambda r, review, seat: r.service.reviews.tally(
        review, int(seat)
    ),
    "POST reviews/{review_id}/what-if": _what_if,
    "POST pad/import": _import,
    "POST pad/season": _season,
}
_PATTERNS = [
    (re.compile(re.sub(r"{\w+}", "([^/]+)", re.sub("{(player|number|seat)}", r"(\\d+)", name))), route)
    for name, route in ROUTES.items()
]


async def answer(request: Request) -> object:
    for pattern, route in _PATTERNS:
        if found := pattern.fullmatch(f"{request.method} {request.path.partition('?')[0]}"):
            return await route(request, *map(unquote, found.groups()))
    raise NotFound("server-no-such-route")
