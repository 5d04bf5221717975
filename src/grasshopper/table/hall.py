"""All the tables that one process has in memory. Any other is loaded from the store when it is asked for."""

import asyncio
import json
import logging
import time
import uuid
from collections.abc import Awaitable, Callable
from contextlib import suppress

from grasshopper.errors import NotFound, Unavailable
from grasshopper.table import duties
from grasshopper.table.commands import opening
from grasshopper.table.commands.checks import must_be_host
from grasshopper.table.events import Event
from grasshopper.table.keys import new_code, read_code
from grasshopper.table.peers import Peers
from grasshopper.table.room import Room
from grasshopper.table.store import Entry, Store, Taken
from grasshopper.table.thinking import Thinkers

log = logging.getLogger(__name__)
IDLE_SECONDS = 300.0
MOST_IDLE_ROOMS = 2_000
_ROOMS_AT_A_STRETCH = 50


class Hall:
    def __init__(self, store: Store, thinkers: Thinkers) -> None:
        self.store = store
        self.rooms: dict[str, Room] = {}
        self._thinkers = thinkers
        self._peers = Peers(store, self.rooms) if store.shared else None
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self.on_duty: dict[Room, asyncio.Task[None]] = {}
        self._chores: list[asyncio.Task[None]] = []

    def start(self) -> None:
        self._every(0.5, self.look_around)
        self._every(1.0, self.take_over_bots)
        self._every(60.0, self.expire)
        if self._peers:
            self.store.on_wakeup(self._peers.wake_up)
            self._every(0.0, self._peers.listen)
            self._every(0.0, self._peers.announce)

    async def stop(self) -> None:
        tasks = [*self._chores, *self.on_duty.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if self._peers:
            await self._peers.leave()

    async def open(self, events: list[Event]) -> Room:
        """A new table, from the events of `commands.opening`."""
        now = round(time.time(), 3)
        while True:
            named = [events[0] | {"id": str(uuid.uuid4()), "code": new_code()}, *events[1:]]
            entries = [Entry(seq, None, json.dumps(event | {"at": now})) for seq, event in enumerate(named)]
            room = Room(self, entries)
            table = room.table
            with suppress(Taken):
                lobby, bot_is_due = table.game is None, table.awaited_bot is not None
                await self.store.create(table.id, table.code, entries, lobby=lobby, bot_is_due=bot_is_due)
                room.moves_bots = True
                return self._admit(room)

    async def room(self, typed_code: str) -> Room:
        room = self.rooms.get(typed_code)
        if room is None or room.gone:
            code = read_code(typed_code)
            if code is None:
                raise NotFound("table-not-found")
            room = self.rooms.get(code)
            if room is None or room.gone:
                if code not in self._loading:
                    self._loading[code] = asyncio.create_task(self._load(code))
                room = await asyncio.shield(self._loading[code])
        room.last_used = time.monotonic()
        return room

    async def rematch(self, room: Room, token_hash: str) -> Room:
        """The table that follows this one. However many ask at once, there is only one."""
        await room.refresh()
        events = opening.rematch(room.table, room.table.holder(token_hash))
        known = room.table.rematch
        if known is not None:
            with suppress(NotFound):
                following = await self.room(known)
                await following.refresh()
                return following
        following = await self.open(events)
        event = {"type": "rematch-opened", "code": following.table.code}
        await room.change(lambda table: event if table.rematch == known else None)
        if room.table.rematch == following.table.code:
            return following
        await self._remove(following)
        return await self.room(room.table.rematch or "")

    async def delete(self, room: Room, token_hash: str) -> None:
        await room.refresh()
        must_be_host(room.table, room.table.holder(token_hash))
        await self._remove(room)

    def changed(self, room: Room) -> None:
        if room not in self.on_duty:
            self._begin(room, duties.bot_duty(room, self._thinkers))

    def presence_changed(self, room: Room) -> None:
        if self._peers:
            self._peers.presence_changed(room)

    async def look_around(self) -> None:
        """Notice who has gone away and what is due, and let idle tables leave memory."""
        idle = []
        for count, room in enumerate(list(self.rooms.values()), 1):
            if room.presence.may_lapse(room.local_attendance):
                await room.count_heads()
            if room not in self.on_duty and not room.gone:
                duty = duties.bot_duty(room, self._thinkers)
                self._begin(room, duty or duties.timed_duty(room, self._thinkers, time.time()))
            if room.listeners or room in self.on_duty:
                room.last_used = time.monotonic()
            elif not room.local_attendance.here:
                idle.append((room.last_used, room))
            if count % _ROOMS_AT_A_STRETCH == 0:
                await asyncio.sleep(0.001)
        idle.sort(key=lambda each: each[0], reverse=True)
        for place, (_, room) in enumerate(idle):
            patience = IDLE_SECONDS if place < MOST_IDLE_ROOMS else 15.0
            unused = time.monotonic() - room.last_used
            if (room.gone or unused > patience) and self.rooms.get(room.table.code) is room:
                del self.rooms[room.table.code]

    async def expire(self) -> None:
        for code in await self.store.expire(time.time()):
            if room := self.rooms.pop(code, None):
                await room.close()

    async def take_over_bots(self) -> None:
        for code in await self.store.claim_leases(time.time()):
            with suppress(NotFound, Unavailable):
                room = await self.room(code)
                await room.refresh()
                room.moves_bots = True
                self.changed(room)

    async def _load(self, code: str) -> Room:
        try:
            entries = await self.store.entries_of(code)
            if not entries:
                raise NotFound("table-not-found")
            try:
                room = Room(self, entries)
            except Unavailable:
                raise
            except (ValueError, LookupError, TypeError, AssertionError):
                raise Unavailable("store-table-damaged") from None
            if self._peers:
                await self._peers.look_up(room)
            return self._admit(room)
        finally:
            del self._loading[code]

    def _admit(self, room: Room) -> Room:
        present = self.rooms.get(room.table.code)
        if present is not None and not present.gone:
            return present
        self.rooms[room.table.code] = room
        self.changed(room)
        return room

    async def _remove(self, room: Room) -> None:
        await self.store.delete(room.table.id, room.table.code)
        await room.close()

    def _begin(self, room: Room, duty: duties.Duty | None) -> None:
        if duty is not None:
            self.on_duty[room] = asyncio.create_task(self._serve(room, duty))

    async def _serve(self, room: Room, duty: duties.Duty | None) -> None:
        """After a failure, the next look around tries again."""
        try:
            while duty is not None:
                await duty()
                duty = duties.bot_duty(room, self._thinkers)
        except (Unavailable, NotFound):
            pass
        except Exception:
            log.exception("table duty failed", extra={"table": room.table.id})
        finally:
            del self.on_duty[room]

    def _every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        async def repeat() -> None:
            while True:
                try:
                    await chore()
                except Exception as error:
                    # The store reports its own troubles.
                    if not isinstance(error, Unavailable):
                        log.exception("chore failed")
                    await asyncio.sleep(1)
                await asyncio.sleep(seconds)

        self._chores.append(asyncio.create_task(repeat()))
