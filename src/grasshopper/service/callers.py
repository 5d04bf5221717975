"""Who may call an operation, and what they then have at hand."""

import hmac
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

from grasshopper.errors import NoSeat, NotAllowed, NotFound
from grasshopper.service.call import Call
from grasshopper.service.operation import Who
from grasshopper.service.rates import WRONG_CODES, WRONG_PASSPHRASES
from grasshopper.service.room import Room
from grasshopper.table.events import Event
from grasshopper.table.state import Player, Table
from grasshopper.table.view import TableView

P = ParamSpec("P")
Command = Callable[Concatenate[Table, Player, P], Event | None]


@dataclass(frozen=True)
class Onlooker:
    """Somebody at a table, who may have a seat there. The token is checked anew at every step."""

    call: Call
    room: Room

    @property
    def seat_key(self) -> str | None:
        return self.call.service.seat_key(self.room.table, self.call.token_hash)

    def view(self) -> TableView:
        self.room.must_exist()
        return self.room.view(self.seat_key)

    @property
    def player_id(self) -> int | None:
        key = self.seat_key
        return None if key is None else self.room.table.holder(key).id


class Seat(Onlooker):
    @property
    def player(self) -> Player:
        key = self.seat_key
        if key is None:
            raise NoSeat("table-token-needed")
        return self.room.table.holder(key)

    async def change(self, command: Command[P], *arguments: P.args, **options: P.kwargs) -> None:
        key = self.call.log_key
        await self.room.change(lambda table: command(table, self.player, *arguments, **options), key)

    async def act(self, command: Command[P], *arguments: P.args, **options: P.kwargs) -> TableView:
        await self.change(command, *arguments, **options)
        return self.view()


async def _anybody(call: Call) -> Call:
    return call


async def _with_passphrase(call: Call) -> Call:
    wanted = call.service.passphrase
    if wanted is None:
        return call
    if not call.passphrase:
        raise NotAllowed("server-passphrase-needed")
    call.service.limiter.check(WRONG_PASSPHRASES, call.address)
    # Keyboards differ in how they spell an accent, and phones add a space.
    spellings = (unicodedata.normalize("NFC", each.strip()) for each in (call.passphrase, wanted))
    if not hmac.compare_digest(*(each.encode(errors="replace") for each in spellings)):
        call.limit(WRONG_PASSPHRASES)
        raise NotAllowed("server-passphrase-wrong")
    return call


async def _room_for(call: Call) -> Room:
    """An address that has guessed too many codes reaches only the tables where it holds a seat."""
    service = call.service
    if call.token_hash is None:
        service.limiter.check(WRONG_CODES, call.address)
    try:
        room = await service.rooms.find(call.path["code"])
        if room.table.club:
            await room.refresh()
            await service.refresh_club(room.table)
        await room.check_token(service.seat_key(room.table, call.token_hash))
    except NotFound:
        call.limit(WRONG_CODES)
        raise
    except NoSeat:
        service.limiter.check(WRONG_CODES, call.address)
        raise
    return room


async def _onlooker(call: Call) -> Onlooker:
    room = await _room_for(call)
    await room.refresh()
    return Onlooker(call, room)


async def _newcomer(call: Call) -> Onlooker:
    call.token_hash = None
    return Onlooker(call, await _room_for(call))


async def _seat(call: Call) -> Seat:
    seat = Seat(call, await _room_for(call))
    await seat.room.see(seat.player.token_hash or "")
    return seat


ANYBODY = Who(_anybody, "none")
# Anybody, unless the server has a passphrase for opening something new.
OPENER = Who(_with_passphrase, "none")
ONLOOKER = Who(_onlooker, "optional")
NEWCOMER = Who(_newcomer, "none")
SEAT = Who(_seat, "needed")
