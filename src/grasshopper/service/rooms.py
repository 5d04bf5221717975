"""All the tables that one process has in memory. Any other is loaded from the store when it is asked for."""

import asyncio
import logging
import time
import uuid
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import cast

from grasshopper.errors import Damaged, NotFound, Unavailable
from grasshopper.service import automation
from grasshopper.service.interfaces import SharedStore, Store, Workers, WriteConflict
from grasshopper.service.peers import Peers
from grasshopper.service.room import Room
from grasshopper.table.commands.checks import must_be_host
from grasshopper.table.commands.opening import Opening
from grasshopper.table.keys import new_code, read_code
from grasshopper.table.log import entry_of, readable_part, table_of
from grasshopper.table.state import Table

log = logging.getLogger(__name__)
IDLE_SECONDS = 300.0
MOST_IDLE_ROOMS = 2_000
_ROOMS_BETWEEN_PAUSES = 50


class Rooms:
    def __init__(self, store: Store, workers: Workers, code_prefix: str = "") -> None:
        self._code_prefix = code_prefix
        self.store = store
        self.by_code: dict[str, Room] = {}
        # By code, as much of each damaged table as can be read.
        self.damaged: dict[str, Table | None] = {}
        self._workers = workers
        self._peers = Peers(cast(SharedStore, store), self.by_code) if store.shared else None
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self.acting: dict[Room, asyncio.Task[None]] = {}
        # Called with the table as it was, by the one process that has stored the change.
        self.observers: list[Callable[[Room, Table | None], None]] = []
        self._periodic: list[asyncio.Task[None]] = []

    def start(self) -> None:
        self.every(0.5, self.tick)
        self.every(1.0, self.take_over_bots)
        self.every(60.0, self.expire)
        if self._peers:
            cast(SharedStore, self.store).on_wakeup(self._peers.wake_up)
            self.every(0.0, self._peers.listen)
            self.every(0.0, self._peers.announce)

    async def stop(self) -> None:
        tasks = [*self._periodic, *self.acting.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if self._peers:
            await self._peers.leave()

    async def open(self, opening: Opening, table_id: str | None = None) -> Room:
        """After a conflict, both the id and the code are drawn anew."""
        while True:
            with suppress(WriteConflict):
                code = self._code_prefix + new_code()
                return await self.open_as(table_id or str(uuid.uuid4()), code, opening)
            table_id = None

    async def open_as(self, table_id: str, code: str, opening: Opening) -> Room:
        """Raises `WriteConflict` if the id or the code is in use."""
        now, (opened, *started) = round(time.time(), 3), opening
        entries = [entry_of(replace(opened, id=table_id, code=code), 0, now)]
        entries += (entry_of(each, 1, now) for each in started)
        table = table_of(entries)
        lobby, bot_is_due = table.game is None, table.awaited_bot is not None
        await self.store.create(
            table_id, code, entries, lobby=lobby, bot_is_due=bot_is_due, wake_at=table.slow_deadline
        )
        room = Room(self, table)
        room.moves_bots = True
        room = self._register(room)
        self.stored(room, None)
        return room

    async def find(self, typed_code: str) -> Room:
        code = typed_code if typed_code in self.by_code else read_code(typed_code, self._code_prefix)
        if code is None:
            raise NotFound("table-not-found")
        room = self.by_code.get(code)
        if room is None or room.deleted:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            room = await asyncio.shield(self._loading[code])
        room.last_used = time.monotonic()
        return room

    async def find_for(self, typed_code: str, token_hash: str | None) -> Room:
        """Raises `NoSeat` for a token that has no seat there."""
        room = await self.find(typed_code)
        await room.check_token(token_hash)
        return room

    async def remove(self, room: Room) -> None:
        await self.store.delete(room.table.id, room.table.code)
        await room.close()

    def before_damage(self, typed_code: str) -> Table:
        table = self.damaged.get(read_code(typed_code, self._code_prefix) or "")
        if table is None:
            raise Damaged("store-table-damaged")
        return table

    async def remove_damaged(self, table: Table, token_hash: str) -> None:
        """For whoever was its host before the damage."""
        must_be_host(table, table.holder(token_hash))
        await self.store.delete(table.id, table.code)
        self.damaged.pop(table.code, None)

    def stored(self, room: Room, before: Table | None) -> None:
        for observer in self.observers:
            observer(room, before)

    def changed(self, room: Room) -> None:
        if room not in self.acting:
            self._begin(room, automation.bot_action(room, self._workers))

    def presence_changed(self, room: Room) -> None:
        if self._peers:
            self._peers.presence_changed(room)

    async def tick(self) -> None:
        """Notice who has gone away and what is due, and let idle tables leave memory."""
        idle = []
        for count, room in enumerate(list(self.by_code.values()), 1):
            if room.presence.may_lapse(room.local_attendance):
                await room.update_attendance()
            if room not in self.acting and not room.deleted:
                action = automation.bot_action(room, self._workers)
                self._begin(room, action or automation.timed_action(room, self._workers, time.time()))
            if room.listeners or room in self.acting:
                room.last_used = time.monotonic()
            elif not room.local_attendance.here:
                idle.append((room.last_used, room))
            if count % _ROOMS_BETWEEN_PAUSES == 0:
                await asyncio.sleep(0.001)
        idle.sort(key=lambda each: each[0], reverse=True)
        for place, (_, room) in enumerate(idle):
            allowed = IDLE_SECONDS if place < MOST_IDLE_ROOMS else 15.0
            unused = time.monotonic() - room.last_used
            if (room.deleted or unused > allowed) and self.by_code.get(room.table.code) is room:
                del self.by_code[room.table.code]

    async def expire(self) -> None:
        for code in await self.store.expire(time.time()):
            if room := self.by_code.pop(code, None):
                await room.close()

    async def take_over_bots(self) -> None:
        for code in await self.store.claim_leases(time.time()):
            with suppress(Damaged, NotFound, Unavailable):
                room = await self.find(code)
                await room.refresh()
                room.moves_bots = True
                self.changed(room)

    async def _load(self, code: str) -> Room:
        try:
            table = None
            try:
                entries = await self.store.entries_of(code)
                table, whole = readable_part(entries)
                if entries and not whole:
                    raise Damaged("store-table-damaged")
            except Damaged:
                if code not in self.damaged:
                    log.error("table damaged", extra={"table": table and table.id})
                self.damaged[code] = table
                raise
            self.damaged.pop(code, None)
            if table is None:
                raise NotFound("table-not-found")
            room = Room(self, table)
            if self._peers:
                await self._peers.look_up(room)
            return self._register(room)
        finally:
            del self._loading[code]

    def _register(self, room: Room) -> Room:
        present = self.by_code.get(room.table.code)
        if present is not None and not present.deleted:
            return present
        self.by_code[room.table.code] = room
        self.changed(room)
        return room

    def _begin(self, room: Room, action: automation.Action | None) -> None:
        if action is not None:
            self.acting[room] = asyncio.create_task(self._act(room, action))

    async def _act(self, room: Room, action: automation.Action | None) -> None:
        """After a failure, the next tick tries again."""
        try:
            while action is not None:
                await action()
                action = automation.bot_action(room, self._workers)
        except (Unavailable, NotFound):
            pass
        except Exception:
            log.exception("table action failed", extra={"table": room.table.id})
        finally:
            del self.acting[room]

    def every(self, seconds: float, job: Callable[[], Awaitable[None]]) -> None:
        async def repeat() -> None:
            while True:
                try:
                    await job()
                except Exception as error:
                    # The store reports its own troubles.
                    if not isinstance(error, Unavailable):
                        log.exception("job failed")
                    await asyncio.sleep(1)
                await asyncio.sleep(seconds)

        self._periodic.append(asyncio.create_task(repeat()))
