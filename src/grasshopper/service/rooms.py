"""Opening tables, and finding them by their codes."""

import time
from contextlib import suppress
from dataclasses import replace

from grasshopper.errors import NotFound
from grasshopper.service.interfaces import LogName, Store, WriteConflict
from grasshopper.service.peers import Peers
from grasshopper.service.registry import Registry
from grasshopper.service.room import Observers, Room
from grasshopper.table.commands.opening import Opening
from grasshopper.table.keys import code_for, id_for, read_code


class Rooms(Registry[Room]):
    noun = "table"
    idle_seconds = 300.0

    def __init__(self, store: Store, code_prefix: str = "") -> None:
        super().__init__()
        self.store = store
        self.observers = Observers()
        self.peers = Peers(store.sharing, self.loaded) if store.sharing else None
        self._code_prefix = code_prefix
        if self.peers:
            self.observers.presence.append(self.peers.presence_changed)

    async def open(self, opening: Opening, secret: str) -> Room:
        """The same `secret` again gives the same table."""
        while True:
            name = LogName(id_for(secret), self._code_prefix + code_for(secret))
            if room := await self.open_as(name, opening):
                return room
            secret += "+"

    async def open_as(self, name: LogName, opening: Opening) -> Room | None:
        """The table, made now unless it is there already. None if another table has its code."""
        now, (opened, *started) = round(time.time(), 3), opening
        events = (replace(opened, id=name.id, code=name.code), *started)
        room = Room(self.store, name, self.observers)
        try:
            await room.begin([event.entry(seq, now) for seq, event in enumerate(events)])
        except WriteConflict:
            return await self.current(name)
        room = await super()._keep(name.code, room)
        room.tell_observers(None, stored_here=True)
        return room

    def stored_code(self, typed_code: str) -> str:
        code = typed_code if typed_code in self.loaded else read_code(typed_code, self._code_prefix)
        if code is None:
            raise NotFound("table-not-found")
        return code

    async def find(self, typed_code: str) -> Room:
        return await self._get(self.stored_code(typed_code))

    async def current(self, name: LogName) -> Room | None:
        """That very table as it is stored now, unless it is gone."""
        with suppress(NotFound):
            room = await self.find(name.code)
            await room.refresh()
            return room if room.name == name else None
        return None

    async def delete(self, name: LogName) -> None:
        """It need not be loaded, or readable."""
        await self.store.tables.delete(name)
        for kept in (self.loaded, self.damaged):
            if name.code in kept and kept[name.code].name == name:
                await kept.pop(name.code).close()

    async def expire(self) -> None:
        for code in await self.store.tables.expire(time.time()):
            if room := self.loaded.pop(code, None):
                await room.close()

    async def _unread(self, name: str) -> Room:
        table_id = await self.store.tables.id_of(name)
        if table_id is None:
            raise NotFound("table-not-found")
        return Room(self.store, LogName(table_id, name), self.observers)

    async def _keep(self, name: str, read: Room) -> Room:
        if self.peers:
            await self.peers.look_up(read)
        room = await super()._keep(name, read)
        room.tell_observers(None, stored_here=False)
        return room
