"""A table in memory, and those who follow it. A change is stored before anybody is told of it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, Protocol

from grasshopper.errors import NoSeat, NotFound, Problem, TooMany
from grasshopper.service.interfaces import WriteConflict
from grasshopper.table.events import ClockRestarted, Event, Moved, TimedOut
from grasshopper.table.log import Entry, entry_of, table_after
from grasshopper.table.presence import NOBODY, Attendance, Presence
from grasshopper.table.state import Table
from grasshopper.table.view import TableView
from grasshopper.table.viewing import Public, public_view, seat_view

if TYPE_CHECKING:
    from grasshopper.service.rooms import Rooms

# Forty times the longest game. What a game needs in order to be finished is exempt.
MAX_EVENTS = 30_000


class Listener(Protocol):
    async def tell(self) -> None:
        """The room has changed. This must never wait: everybody else would wait too."""


class Room:
    def __init__(self, registry: "Rooms", table: Table) -> None:
        self.table = table
        self.deleted = False
        self.last_used = time.monotonic()
        self.listeners: list[Listener] = []

        self.presence = Presence()
        self.attendance = self.local_attendance = self.attendance_elsewhere = NOBODY
        self.host_missed_since: float | None = None
        # Of several processes, the last one to write moves the bots, until its lease runs out.
        self.moves_bots = not registry.store.shared

        self._registry = registry
        self._store = registry.store
        self._lock = asyncio.Lock()
        self._public: Public | None = None
        # A write has failed or is under way, so the log may hold an entry that `table` lacks.
        self._unconfirmed_write = False

    @property
    def log_is_full(self) -> bool:
        return self.table.revision >= MAX_EVENTS

    def view(self, token_hash: str | None) -> TableView:
        """What the token's seat sees; without one, what a spectator does."""
        self._must_exist()
        table = self.table
        self._public = public_view(table, self.attendance, self._public)
        seat = None if token_hash is None else table.seat_of(table.holder(token_hash).id)
        return seat_view(self._public, seat, time.time())

    async def change(self, decide: Callable[[Table], Event | None]) -> None:
        """Optimistic concurrency: decide on the table as known, append, and on a conflict start again."""
        async with self._lock:
            if self._unconfirmed_write:
                await self._catch_up()
            while True:
                self._must_exist()
                at = round(time.time(), 3)
                try:
                    event = decide(self.table)
                    after = event.apply(self.table, at) if event else self.table
                except Problem:
                    if await self._was_stale():
                        continue
                    raise
                if event is None:
                    if not await self._was_stale():
                        return
                elif await self._append(event, at, after):
                    return

    async def refresh(self) -> None:
        """Make sure that `table` holds everything that was stored before this call."""
        if self._store.shared or self._unconfirmed_write:
            async with self._lock:
                # A write that was under way has ended by now.
                if self._store.shared or self._unconfirmed_write:
                    await self._catch_up()
        self._must_exist()

    async def check_token(self, token_hash: str | None) -> None:
        """Raises `NoSeat` for a token that has no seat here."""
        if token_hash is not None and not self.table.is_seated(token_hash):
            # Another process may have given it out just now.
            await self.refresh()
            self.table.holder(token_hash)

    @asynccontextmanager
    async def followed_by(self, listener: Listener, player: int | None) -> AsyncIterator[None]:
        """The listener is told at once, and after every change. Meanwhile `player` counts as here."""
        if player is not None:
            self.presence.connect(player)
            await self.update_attendance()
        self.listeners.append(listener)
        try:
            await listener.tell()
            yield
        finally:
            self.listeners.remove(listener)
            if player is not None:
                self.presence.disconnect(player, time.time())

    async def take_in(self, entries: Iterable[Entry]) -> None:
        """What other processes have stored."""
        async with self._lock:
            await self._apply(entries)

    async def publish(self) -> None:
        for listener in self.listeners.copy():
            await listener.tell()

    async def close(self) -> None:
        self.deleted = True
        await self.publish()

    async def see(self, token_hash: str, *, attending: bool = False) -> None:
        """A request with a seat's token shows that its player is not away."""
        with suppress(NoSeat):
            player = self.table.holder(token_hash).id
            self.presence.see(player, time.time(), attending=attending)
            known = self.local_attendance
            if player not in (known.attending if attending else known.here):
                await self.update_attendance()

    async def update_attendance(self, elsewhere: Attendance | None = None) -> None:
        """The listeners are told only if they would see a difference."""
        if elsewhere is not None:
            self.attendance_elsewhere = elsewhere
        local = self.presence.attendance(time.time())
        if local != self.local_attendance:
            self.local_attendance = local
            self._registry.presence_changed(self)
        before = self.attendance
        now = local if self.attendance_elsewhere is NOBODY else local | self.attendance_elsewhere
        if now != before:
            self.attendance = now
            if now.here != before.here or not set(now.reactions) <= set(before.reactions):
                await self.publish()

    async def _append(self, event: Event, at: float, after: Table) -> bool:
        """False if another process has taken this place in the log. The room has then caught up."""
        if self.log_is_full and not _helps_to_finish(event, self.table, after):
            raise TooMany("table-too-many-changes")
        before, entry = self.table, entry_of(event, after.revision, at)
        self._unconfirmed_write = True
        try:
            await self._store.append(
                after.id,
                after.code,
                entry,
                starts=before.game is None and after.game is not None,
                bot_was_due=before.awaited_bot is not None,
                bot_is_due=after.awaited_bot is not None,
                had_alarm=before.slow_deadline is not None,
                wake_at=after.slow_deadline,
            )
        except WriteConflict:
            # It may be this very entry, stored just before a connection broke.
            return entry in await self._catch_up()
        self._unconfirmed_write = False
        self.moves_bots = True
        await self._advance(after)
        self._registry.stored(self, before)
        return True

    async def _was_stale(self) -> bool:
        """When nothing is written, no conflict can show that another process is ahead."""
        return self._store.shared and bool(await self._catch_up() or self.deleted)

    async def _catch_up(self) -> list[Entry]:
        entries = await self._store.entries_after(self.table.id, self.table.revision)
        self._unconfirmed_write = False
        if entries is None:
            await self.close()
            return []
        await self._apply(entries)
        return entries

    async def _apply(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry.seq == self.table.revision + 1:
                self.moves_bots = not self._store.shared
                await self._advance(table_after(self.table, entry))

    async def _advance(self, after: Table) -> None:
        self.table = after
        self._registry.changed(self)
        await self.publish()

    def _must_exist(self) -> None:
        if self.deleted:
            raise NotFound("table-not-found")


def _helps_to_finish(event: Event, before: Table, after: Table) -> bool:
    def obstacles(table: Table) -> int:
        return table.paused + (table.proposal is not None) + sum(each.stand_in for each in table.players)

    return isinstance(event, Moved | TimedOut | ClockRestarted) or obstacles(after) < obstacles(before)
