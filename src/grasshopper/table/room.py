"""A table in memory. Its changes go one at a time: decide, commit, and only then tell anybody."""

import asyncio
import json
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, Protocol

from grasshopper.errors import NoSeat, NotFound, Problem, TooMany
from grasshopper.table.events import Event, apply, fold
from grasshopper.table.presence import NOBODY, Attendance, Presence
from grasshopper.table.state import Player, Table
from grasshopper.table.store import Entry, Store, Taken

# Forty times the longest game. Moves are exempt, so that any game can be finished.
MAX_EVENTS = 30_000
P = ParamSpec("P")


class Listener(Protocol):
    async def tell(self) -> None:
        """The room has changed. This must never wait: everybody else would wait too."""


class Keeper(Protocol):
    """What a room needs from the hall."""

    store: Store

    def changed(self, room: "Room") -> None: ...

    def presence_changed(self, room: "Room") -> None: ...


class Room:
    def __init__(self, keeper: Keeper, entries: list[Entry]) -> None:
        events = [json.loads(entry.event) for entry in entries]
        self.table = fold(events)
        self.made: dict[str, int | str] = {}
        for entry, event in zip(entries, events, strict=True):
            self._remember(entry, event)
        self.gone = False
        self.last_used = time.monotonic()
        self.listeners: list[Listener] = []
        # Whoever shows this table may keep its caches here, to be dropped with the room.
        self.rendering: Any = None

        self.presence = Presence()
        self.attendance = self.local_attendance = self.attendance_elsewhere = NOBODY
        self.host_missed_since: float | None = None
        # Of several processes, the last one to write moves the bots, until its lease runs out.
        self.moves_bots = not keeper.store.shared

        self._keeper = keeper
        self._store = keeper.store
        self._lock = asyncio.Lock()
        self._doubtful = False

    async def change(self, decide: Callable[[Table], Event | None]) -> None:
        async with self._lock:
            # With other processes about, a yes is checked by the log's key, and a no by a second look.
            current = not self._store.shared
            while True:
                if self._doubtful:
                    await self._catch_up()
                    current = True
                self._must_exist()
                try:
                    event = decide(self.table)
                    if event is not None:
                        event["at"] = round(time.time(), 3)
                        after = apply(self.table, event)
                except Problem:
                    if current:
                        raise
                    event = None
                if event is None:
                    if current:
                        return
                    self._doubtful = True
                elif await self._commit(event, after):
                    return

    async def act(
        self,
        token_hash: str,
        command: Callable[Concatenate[Table, Player, P], Event | None],
        *arguments: P.args,
        **options: P.kwargs,
    ) -> None:
        """Carry out a command for whoever holds the token at that very moment."""
        await self.change(lambda table: command(table, table.holder(token_hash), *arguments, **options))

    async def refresh(self) -> None:
        """Make sure that `table` holds everything that was stored before this call."""
        if self._store.shared or self._doubtful:
            async with self._lock:
                # A commit that was under way has ended by now, and mostly leaves no doubt.
                if self._store.shared or self._doubtful:
                    await self._catch_up()
        self._must_exist()

    async def follow(self, entries: Iterable[Entry]) -> None:
        """Take in what other processes have stored."""
        async with self._lock:
            await self._take_in(entries)

    async def close(self) -> None:
        """The table has been deleted."""
        self.gone = True
        await self._publish()

    async def see(self, token_hash: str, *, attending: bool = False) -> None:
        """A request with a seat's token shows that its player is not away."""
        with suppress(NoSeat):
            player = self.table.holder(token_hash).id
            self.presence.see(player, time.time(), attending=attending)
            known = self.local_attendance
            if player not in (known.attending if attending else known.here):
                await self.count_heads()

    async def react(self, token_hash: str, reaction: str) -> None:
        await self.refresh()
        self.presence.react(self.table.holder(token_hash).id, reaction, time.time())
        await self.count_heads()

    async def count_heads(self, elsewhere: Attendance | None = None) -> None:
        """Work out the attendance anew, and tell the listeners if they would see a difference."""
        if elsewhere is not None:
            self.attendance_elsewhere = elsewhere
        local = self.presence.attendance(time.time())
        if local != self.local_attendance:
            self.local_attendance = local
            self._keeper.presence_changed(self)
        before = self.attendance
        now = local if self.attendance_elsewhere is NOBODY else local | self.attendance_elsewhere
        if now != before:
            self.attendance = now
            if now.here != before.here or not set(now.reactions) <= set(before.reactions):
                await self._publish()

    async def _commit(self, event: Event, after: Table) -> bool:
        """False if another process has taken this place in the log."""
        if after.revision > MAX_EVENTS and event["type"] != "moved":
            raise TooMany("table-too-many-changes")
        command = event.pop("command", None)
        entry = Entry(after.revision, command, json.dumps(event, separators=(",", ":")))
        # Until the store says yes, nobody knows whether the entry is in the log.
        self._doubtful = True
        try:
            await self._store.append(
                after.id,
                after.code,
                entry,
                starts=self.table.game is None and after.game is not None,
                bot_was_due=self.table.awaited_bot is not None,
                bot_is_due=after.awaited_bot is not None,
            )
        except Taken:
            # It may be this very entry, stored just before a connection broke.
            return entry in await self._catch_up()
        self._doubtful = False
        self.moves_bots = True
        await self._advance(after, entry, event)
        return True

    async def _catch_up(self) -> list[Entry]:
        entries = await self._store.entries_after(self.table.id, self.table.revision)
        self._doubtful = False
        if entries is None:
            await self.close()
            return []
        await self._take_in(entries)
        return entries

    async def _take_in(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry.seq == self.table.revision + 1:
                event = json.loads(entry.event)
                self.moves_bots = not self._store.shared
                await self._advance(apply(self.table, event), entry, event)

    async def _advance(self, after: Table, entry: Entry, event: Event) -> None:
        self.table = after
        self._remember(entry, event)
        self._keeper.changed(self)
        await self._publish()

    def _remember(self, entry: Entry, event: Event) -> None:
        if entry.command is not None:
            self.made[entry.command] = event["move"]

    async def _publish(self) -> None:
        for listener in self.listeners.copy():
            await listener.tell()

    def _must_exist(self) -> None:
        if self.gone:
            raise NotFound("table-not-found")
