"""Sitting down, and all that the holder of a seat can do."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Concatenate, ParamSpec, Unpack

from grasshopper.errors import NotFound
from grasshopper.serializing import Data
from grasshopper.service.room import Room
from grasshopper.service.rooms import Rooms
from grasshopper.table.commands import hosting, opening, playing, proposing, seating
from grasshopper.table.commands.checks import must_be_host
from grasshopper.table.events import Event, PlayerChanges, RematchOpened, TableChanges
from grasshopper.table.keys import digest, new_token, token_for
from grasshopper.table.state import OVERDUE_SECONDS, Player, Table
from grasshopper.table.view import TableView

P = ParamSpec("P")
# A new table's first events, given the hash of its host's token.
Opener = Callable[[str], opening.Opening]


class Ticket(Data):
    code: str
    seat: int
    token: str


async def open_table(rooms: Rooms, opener: Opener) -> Ticket:
    token = new_token()
    return await _ticket(await rooms.open(opener(digest(token))), token)


async def join(room: Room, name: str, id: str | None = None, program: bool = False) -> Ticket:
    """The same secret `id` gets the same seat again."""
    token = new_token() if id is None else token_for(room.table.id, id)
    await room.change(lambda table: seating.join(table, name, digest(token), program))
    return await _ticket(room, token)


async def take_over(room: Room, player: int, name: str, id: str) -> None:
    """Ask for a bot's seat. Once the others have agreed, `join` with the same `id` gives its ticket."""
    token_hash = digest(token_for(room.table.id, id))
    await room.change(lambda table: proposing.take_over(table, player, name, token_hash))


async def _ticket(room: Room, token: str) -> Ticket:
    await room.see(digest(token))
    return Ticket(room.table.code, room.table.seat_of(room.table.holder(digest(token)).id), token)


@dataclass(frozen=True)
class Seat:
    """Each command checks the token anew, at the moment when it is carried out."""

    rooms: Rooms
    room: Room
    token_hash: str

    def view(self) -> TableView:
        return self.room.view(self.token_hash)

    async def player(self) -> Player:
        await self.room.refresh()
        return self.room.table.holder(self.token_hash)

    async def move(self, move_id: str | int, version: int, move: int | str) -> None:
        await self._act(playing.move, move_id, version, move)

    async def take_back(self, version: int) -> TableView:
        await self._act(playing.take_back, version)
        return self.view()

    async def propose_take_back(self, version: int) -> TableView:
        await self._act(proposing.take_back, version)
        return self.view()

    async def answer(self, proposal: int, agree: bool) -> TableView:
        await self._act(proposing.answer, proposal, agree)
        return self.view()

    async def show_turn(self, version: int, shown: bool) -> TableView:
        await self._act(playing.show_turn, version, shown)
        return self.view()

    async def note_hint(self) -> None:
        await self._act(playing.note_hint)

    async def start(self) -> TableView:
        await self._act(hosting.start)
        return self.view()

    async def change_table(
        self, ending: bool | None = None, round: int | None = None, **changes: Unpack[TableChanges]
    ) -> TableView:
        await self._act(hosting.change_table, changes, ending, round)
        return self.view()

    async def add_bot(self, level: str) -> TableView:
        await self._act(seating.add_bot, level)
        return self.view()

    async def change_player(
        self, player: int, host: bool = False, **changes: Unpack[PlayerChanges]
    ) -> TableView:
        await self._act(seating.change_player, player, changes, self._here(), host)
        return self.view()

    async def remove_player(self, player: int) -> None:
        await self._act(seating.remove, player, self._here())

    async def reissue_link(self, player: int) -> Ticket:
        token = new_token()
        await self._act(seating.reissue_link, player, digest(token))
        await self._carry_links(self.room)
        return Ticket(self.room.table.code, self.room.table.seat_of(player), token)

    async def react(self, reaction: str) -> None:
        self.room.presence.react((await self.player()).id, reaction, time.time())
        await self.room.update_attendance()

    async def delete_table(self) -> None:
        player = await self.player()
        must_be_host(self.room.table, player)
        await self.rooms.remove(self.room)

    async def rematch(self) -> TableView:
        """This seat's view of the table that follows. Somebody who had left sits down there anew."""
        following = await self._following_room()
        await self._carry_links(self.room)
        own = self.room.table.holder(self.token_hash)
        await following.change(lambda table: seating.join(table, own.name, self.token_hash, own.program))
        await following.see(self.token_hash)
        return following.view(self.token_hash)

    def _here(self) -> frozenset[int]:
        """Nobody is away from a slow game, until they have kept the others waiting for days."""
        table = self.room.table
        if table.pace == "live":
            return self.room.attendance.here
        overdue = table.awaited if time.time() - table.turn_since > OVERDUE_SECONDS else None
        return frozenset(player.id for player in table.players if player is not overdue)

    async def _following_room(self) -> Room:
        """However many ask at once, there is only one."""
        room, player = self.room, await self.player()
        events, known = opening.rematch(room.table, player), room.table.rematch
        if known is not None:
            with suppress(NotFound):
                following = await self.rooms.find(known)
                await following.refresh()
                return following
        following = await self.rooms.open(events)
        await room.change(
            lambda table: RematchOpened(following.table.code) if table.rematch == known else None
        )
        if room.table.rematch == following.table.code:
            return following
        await self.rooms.remove(following)
        return await self.rooms.find(room.table.rematch or "")

    async def _carry_links(self, room: Room) -> None:
        """Rematches share their tokens, so a link that is replaced here must be replaced there."""
        with suppress(NotFound):
            while (earlier := room.table).rematch and earlier.replaced:
                room = await self.rooms.find(earlier.rematch)
                for player in earlier.people:
                    await room.change(partial(seating.carry_link, earlier=earlier, player=player))

    async def _act(
        self,
        command: Callable[Concatenate[Table, Player, P], Event | None],
        *arguments: P.args,
        **options: P.kwargs,
    ) -> None:
        await self.room.change(
            lambda table: command(table, table.holder(self.token_hash), *arguments, **options)
        )
