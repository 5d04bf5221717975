"""Giving out seats."""

from collections.abc import Callable

from grasshopper.data import Data
from grasshopper.service.call import Call
from grasshopper.service.room import Room
from grasshopper.table.commands.opening import Opening
from grasshopper.table.keys import digest, token_for


class Ticket(Data):
    code: str
    seat: int
    token: str


async def open_table(call: Call, opening_for: Callable[[str], Opening]) -> Ticket:
    """`opening_for` gives the first events, for the hash of the host's token."""
    token = token_for("host", call.secret)
    return await ticket_at(await call.service.rooms.open(opening_for(digest(token)), call.secret), token)


async def ticket_at(room: Room, token: str) -> Ticket:
    await room.see(digest(token))
    return Ticket(room.table.code, room.table.seat_of(room.table.holder(digest(token)).id), token)
