"""What route modules use to reach tables, seats, limits and notes."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from starlette.requests import HTTPConnection
from starlette.responses import Response

from grasshopper.errors import NoSeat, NotFound
from grasshopper.rules import Game, View
from grasshopper.server.limits import NEW_TABLES, WRONG_CODES, Limiter, Rate, address_key
from grasshopper.server.network import Address
from grasshopper.server.rendering import view_json
from grasshopper.server.settings import Settings
from grasshopper.server.wire.answers import Ticket
from grasshopper.server.wire.view import TableView
from grasshopper.table.commands.checks import game_in_play
from grasshopper.table.commands.opening import arranged_table
from grasshopper.table.events import Event
from grasshopper.table.hall import Hall
from grasshopper.table.keys import digest, new_token
from grasshopper.table.records import record_of
from grasshopper.table.room import Room
from grasshopper.table.store.notes import Notes

# For a route's `openapi_extra`. The token is read by hand, because a dependency costs as much as a move.
NEEDS_TOKEN: dict[str, Any] = {"security": [{"seat": []}]}
MAY_HAVE_TOKEN: dict[str, Any] = {"security": [{"seat": []}, {}]}
ANSWERS_VIEW: dict[str, Any] = {"response_model": TableView, "openapi_extra": NEEDS_TOKEN}


@dataclass
class Services:
    settings: Settings
    hall: Hall
    limiter: Limiter
    address: Address
    open_to_network: Callable[[], Awaitable[None]]


class Seated(NamedTuple):
    view: View
    may_have_hints: bool


def services(connection: HTTPConnection) -> Services:
    found: Services = connection.scope["grasshopper"]
    return found


def notes(connection: HTTPConnection) -> Notes:
    return services(connection).hall.store.notes


def address_of(connection: HTTPConnection) -> str:
    return address_key((connection.scope.get("client") or ("",))[0])


def limit(connection: HTTPConnection, rate: Rate, key: str | None = None) -> None:
    """Count this request for `key`, or else for the caller's address. Raises `TooMany` past the rate."""
    services(connection).limiter.hit(rate, key or address_of(connection))


def token_hash_of(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    # A proxy in front may ask for a password of its own, which browsers then send with everything.
    if scheme.lower() == "basic":
        return None
    return digest(token.strip() if scheme.lower() == "bearer" else "")


async def find_room(connection: HTTPConnection, code: str, token_hash: str | None) -> Room:
    """An address that has guessed too many codes reaches only the tables where it holds a seat."""
    at_hand = services(connection)
    if token_hash is None:
        at_hand.limiter.check(WRONG_CODES, address_of(connection))
    try:
        room = await at_hand.hall.room(code)
    except NotFound:
        limit(connection, WRONG_CODES)
        raise
    if token_hash is not None and all(player.token_hash != token_hash for player in room.table.players):
        await room.refresh()
        try:
            room.table.holder(token_hash)
        except NoSeat:
            at_hand.limiter.check(WRONG_CODES, address_of(connection))
            raise
    return room


async def seat_at(connection: HTTPConnection, code: str) -> tuple[Room, str]:
    """The room, and the hash of the caller's token. Commands check it again when their turn comes."""
    token_hash = token_hash_of(connection)
    room = await find_room(connection, code, token_hash)
    if token_hash is None:
        raise NoSeat("table-token-needed")
    await room.see(token_hash)
    return room, token_hash


def view_answer(room: Room, token_hash: str | None) -> Response:
    table = room.table
    seat = None if token_hash is None else table.seat_of(table.holder(token_hash).id)
    return Response(view_json(room, seat), media_type="application/json")


async def ticket(room: Room, token: str) -> Ticket:
    await room.see(digest(token))
    seat = room.table.seat_of(room.table.holder(digest(token)).id)
    return Ticket(code=room.table.code, seat=seat, token=token)


async def open_table(connection: HTTPConnection, opening: Callable[[str], list[Event]]) -> Ticket:
    """`opening` gives the table's first events for the hash of the host's token."""
    limit(connection, NEW_TABLES)
    token = new_token()
    return await ticket(await services(connection).hall.open(opening(digest(token))), token)


async def open_arranged(
    connection: HTTPConnection,
    game: Game,
    seat: int,
    bots: Sequence[str | None],
    *,
    kind: str,
    bot_seed: int | None = None,
    hints: bool | None = None,
    practice: bool = True,
) -> Ticket:
    """A table that goes on from `game`. Every other seat is played by `bots.create(level, bot_seed)`."""
    return await open_table(
        connection,
        lambda token_hash: arranged_table(
            game, seat, token_hash, bots, kind=kind, bot_seed=bot_seed, hints=hints, practice=practice
        ),
    )


async def seated(connection: HTTPConnection, code: str) -> Seated:
    """What the caller's seat knows of a game in play."""
    room, token_hash = await seat_at(connection, code)
    await room.refresh()
    table = room.table
    player = table.holder(token_hash)
    return Seated(game_in_play(table).view(table.seat_of(player.id)), player.may_have_hints(table.players))


async def finished_rounds(connection: HTTPConnection, code: str) -> dict[str, Any]:
    """The table's record, which anybody with the code may read."""
    room = await find_room(connection, code, token_hash_of(connection))
    await room.refresh()
    return record_of(room.table)
