"""A table's log in memory, and those who follow it."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Protocol

from grasshopper.errors import NoSeat, TooMany
from grasshopper.eventlog import Entry
from grasshopper.service.interfaces import LogName, Schedule, Store
from grasshopper.service.log import Log
from grasshopper.table.events import TABLE_LOG, ClockRestarted, Event, Moved, TimedOut
from grasshopper.table.presence import NOBODY, Attendance, Presence
from grasshopper.table.state import Table
from grasshopper.table.view import TableView
from grasshopper.table.viewing import Public, public_view, seat_view
from grasshopper.table.waiting import alarm_of

# Forty times the longest game. What a game needs in order to be finished is exempt.
MAX_EVENTS = 30_000


class Listener(Protocol):
    # Whether its page is out of sight.
    hidden: bool

    async def tell(self) -> None:
        """The room has changed. This must never wait: everybody else would wait too."""


@dataclass
class Observers:
    changed: list[Callable[["Room"], None]] = field(default_factory=list)
    # Called with the table as it was, and only by the one process that has stored the change.
    stored: list[Callable[["Room", Table | None], None]] = field(default_factory=list)
    presence: list[Callable[["Room"], None]] = field(default_factory=list)


class Room(Log[Table, Event, Schedule]):
    kind = TABLE_LOG
    missing_message = "table-not-found"

    def __init__(self, store: Store, name: LogName, observers: Observers) -> None:
        super().__init__(store.tables, name, store.sharing is not None)
        self.listeners: list[Listener] = []
        self.presence = Presence()
        self.attendance = self.local_attendance = self.attendance_elsewhere = NOBODY
        self.host_missed_since: float | None = None
        # Of several processes, the last one to write moves the bots, until its lease runs out.
        self.moves_bots = not self._shared
        self._observers = observers
        self._public: Public | None = None

    @property
    def table(self) -> Table:
        return self.state

    @property
    def log_is_full(self) -> bool:
        return self.table.revision >= MAX_EVENTS

    @property
    def has_moves_of_people(self) -> bool:
        return bool(self._seq_of_key)

    async def begin(self, entries: list[Entry]) -> None:
        """Raises `WriteConflict` if the id or the code is in use."""
        await self._replay(entries)
        await self._logs.append(self.name, entries, _schedule(self.table))
        self._maybe_behind, self.moves_bots = False, True

    def view(self, token_hash: str | None) -> TableView:
        """What the token's seat sees; without one, what a spectator does."""
        self.must_exist()
        table = self.table
        self._public = public_view(table, self.attendance, self._public)
        seat = None if token_hash is None else table.seat_of(table.holder(token_hash).id)
        return seat_view(self._public, seat, time.time())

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
            if listener.hidden:
                self.presence.hide(player, True)
            await self.update_attendance()
        self.listeners.append(listener)
        try:
            await listener.tell()
            yield
        finally:
            self.listeners.remove(listener)
            if player is not None:
                if listener.hidden:
                    self.presence.hide(player, False)
                self.presence.disconnect(player, time.time(), was_looking=not listener.hidden)

    async def publish(self) -> None:
        for listener in self.listeners.copy():
            await listener.tell()

    async def close(self) -> None:
        await super().close()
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
            for observer in self._observers.presence:
                observer(self)
        before = self.attendance
        now = local if self.attendance_elsewhere is NOBODY else local | self.attendance_elsewhere
        if now != before:
            self.attendance = now
            if now.here != before.here or not set(now.reactions) <= set(before.reactions):
                await self.publish()

    def tell_observers(self, before: Table | None, stored_here: bool) -> None:
        for observer in self._observers.changed:
            observer(self)
        for of_stored in self._observers.stored if stored_here else ():
            of_stored(self, before)

    def _rehearse(self, event: Event, at: float, _: Schedule | None) -> tuple[Table, Schedule | None]:
        """This is also what refuses an illegal move."""
        after = event.apply(self.table, at)
        if self.log_is_full and not _helps_to_finish(event, self.table, after):
            raise TooMany("table-too-many-changes")
        schedule = _schedule(after)
        # Each bot's move renews the lease. A person's move mostly needs no second statement.
        return after, schedule if schedule.bot_is_due or schedule != _schedule(self.table) else None

    async def _changed(self, before: Table | None, stored_here: bool) -> None:
        self.moves_bots = stored_here or not self._shared
        # A room that is being loaded may not be the one that is kept.
        if before is not None:
            self.tell_observers(before, stored_here)
            await self.publish()


def _schedule(table: Table) -> Schedule:
    return Schedule(table.game is None, table.awaited_bot is not None, alarm_of(table))


def _helps_to_finish(event: Event, before: Table, after: Table) -> bool:
    def obstacles(table: Table) -> int:
        return table.paused + (table.proposal is not None) + sum(each.stand_in for each in table.players)

    return isinstance(event, Moved | TimedOut | ClockRestarted) or obstacles(after) < obstacles(before)
