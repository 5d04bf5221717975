"""What routes use to reach the service, to count against limits, and to check a token."""

import hmac
import unicodedata
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote_to_bytes

from starlette.requests import HTTPConnection
from starlette.responses import Response

from grasshopper.errors import NoSeat, NotAllowed, NotFound
from grasshopper.server.limits import NEW_TABLES, WRONG_CODES, WRONG_PASSPHRASES, Limiter, Rate, address_key
from grasshopper.server.metrics import Metrics
from grasshopper.server.process.network import Address
from grasshopper.server.push import WebPush
from grasshopper.server.settings import Settings
from grasshopper.server.wire.views import view_json
from grasshopper.service import Service, jobs, seats
from grasshopper.service.clubs.registry import Clubs
from grasshopper.service.notifying import Notifier
from grasshopper.service.room import Room
from grasshopper.service.seats import Opener, Seat, Ticket
from grasshopper.table.keys import digest
from grasshopper.table.view import TableView

# For a route's `openapi_extra`. The token is read by hand, because a dependency costs as much as a move.
NEEDS_TOKEN: dict[str, Any] = {"security": [{"seat": []}]}
MAY_HAVE_TOKEN: dict[str, Any] = {"security": [{"seat": []}, {}]}
ANSWERS_VIEW: dict[str, Any] = {"response_model": TableView, "openapi_extra": NEEDS_TOKEN}
TAKES_A_FILE: dict[str, Any] = {
    "requestBody": {
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    }
}


@dataclass
class Context:
    settings: Settings
    service: Service
    clubs: Clubs
    push: WebPush | None
    notifier: Notifier | None
    limiter: Limiter
    metrics: Metrics
    address: Address
    open_to_network: Callable[[], Awaitable[None]]


def context(connection: HTTPConnection) -> Context:
    found: Context = connection.app.state.context
    return found


def service(connection: HTTPConnection) -> Service:
    return context(connection).service


def address_of(connection: HTTPConnection) -> str:
    return address_key((connection.scope.get("client") or ("",))[0])


def limit(connection: HTTPConnection, rate: Rate, key: str | None = None) -> None:
    """Count this request for `key`, or else for the caller's address. Raises `TooMany` past the rate."""
    address = address_of(connection)
    context(connection).limiter.hit(rate, key or address)
    # Slow work, too, is shared out by address.
    jobs.asker.set(address)


def check_passphrase(connection: HTTPConnection) -> None:
    """Before anything new is opened, on a server that has one."""
    wanted = context(connection).settings.passphrase
    if wanted is None:
        return
    sent = connection.headers.get("x-grasshopper-passphrase")
    if not sent:
        raise NotAllowed("server-passphrase-needed")
    context(connection).limiter.check(WRONG_PASSPHRASES, address_of(connection))
    typed = unquote_to_bytes(sent.encode("latin-1")).decode(errors="replace")
    # Keyboards differ in how they spell an accent, and phones add a space.
    if not hmac.compare_digest(
        *(unicodedata.normalize("NFC", each.strip()).encode(errors="replace") for each in (typed, wanted))
    ):
        limit(connection, WRONG_PASSPHRASES)
        raise NotAllowed("server-passphrase-wrong")


def token_hash_of(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "basic").partition(" ")
    # A proxy in front may ask for a password of its own, which browsers then send with everything.
    if scheme.lower() == "basic":
        return None
    return digest(token.strip() if scheme.lower() == "bearer" else "")


async def find_room(connection: HTTPConnection, code: str, token_hash: str | None) -> Room:
    return (await find_place(connection, code, token_hash))[0]


async def find_place(
    connection: HTTPConnection, code: str, token_hash: str | None
) -> tuple[Room, str | None]:
    """The room, and what stands for the token there: at a club's table, a member's token opens their seat.

    An address that has guessed too many codes reaches only the tables where it holds a seat.
    """
    limiter = context(connection).limiter
    if token_hash is None:
        limiter.check(WRONG_CODES, address_of(connection))
    try:
        room = await service(connection).rooms.find(code)
        if room.table.club:
            await room.refresh()
            token_hash = await context(connection).clubs.key_at(room.table, token_hash)
        await room.check_token(token_hash)
        return room, token_hash
    except NotFound:
        limit(connection, WRONG_CODES)
        raise
    except NoSeat:
        limiter.check(WRONG_CODES, address_of(connection))
        raise


async def seat_at(connection: HTTPConnection, code: str, rate: Rate | None = None) -> Seat:
    if rate:
        limit(connection, rate)
    room, token_hash = await find_place(connection, code, token_hash_of(connection))
    if token_hash is None:
        raise NoSeat("table-token-needed")
    await room.see(token_hash)
    return Seat(service(connection).rooms, room, token_hash)


async def open_table(connection: HTTPConnection, opener: Opener) -> Ticket:
    check_passphrase(connection)
    limit(connection, NEW_TABLES)
    return await seats.open_table(service(connection).rooms, opener)


def answer(view: TableView) -> Response:
    return Response(view_json(view), media_type="application/json")
