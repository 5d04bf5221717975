"""One event log in memory, a table's or a club's. A change is stored before anybody is told of it."""

import asyncio
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from grasshopper.errors import NotFound, Problem
from grasshopper.eventlog import Entry, LogKind, State, StoredEvent
from grasshopper.service.interfaces import LogName, Logs, WriteConflict

Event = TypeVar("Event", bound=StoredEvent)
Beside = TypeVar("Beside")
_ENTRIES_BETWEEN_PAUSES = 100


class Log(Generic[State, Event, Beside]):
    kind: LogKind[State]
    missing_message: str
    # It is set by the first entry.
    state: State

    def __init__(self, logs: Logs[Beside], name: LogName, shared: bool) -> None:
        self.name = name
        self.length = 0
        self.deleted = False
        self.last_used = time.monotonic()
        self._logs = logs
        self._shared = shared
        self._lock = asyncio.Lock()
        self._seq_of_key: dict[str, int] = {}
        # Before the first read, and while a write is under way or has failed, the store may hold more.
        self._maybe_behind = True

    async def change(
        self, decide: Callable[[State], Event | None], key: str | None = None, beside: Beside | None = None
    ) -> Event | None:
        """Optimistic concurrency: decide on the state as known, append, and on a conflict start again.

        If the log has this idempotency `key`, nothing changes, and the event is the one that it has.
        """
        async with self._lock:
            if self._maybe_behind:
                await self._catch_up()
            while True:
                self.must_exist()
                if key in self._seq_of_key:
                    return await self._event_at(self._seq_of_key[key])
                at = round(time.time(), 3)
                try:
                    if event := decide(self.state):
                        after, beside = self._rehearse(event, at, beside)
                except Problem:
                    if await self._was_stale():
                        continue
                    raise
                if event is None:
                    if not await self._was_stale():
                        return None
                elif await self._append(event, event.entry(self.length, at, key), after, beside):
                    return event

    async def refresh(self) -> None:
        """Make sure that `state` holds everything that was stored before this call."""
        if self._shared or self._maybe_behind:
            async with self._lock:
                # A write that was under way has ended by now.
                if self._shared or self._maybe_behind:
                    await self._catch_up()
        self.must_exist()

    async def take_in(self, entries: list[Entry]) -> None:
        """What other processes have stored."""
        if not entries:
            return
        async with self._lock:
            await self._replay([entry for entry in entries if entry.seq >= self.length])

    async def delete(self) -> None:
        await self._logs.delete(self.name)
        await self.close()

    async def close(self) -> None:
        self.deleted = True

    def must_exist(self) -> None:
        if self.deleted:
            raise NotFound(self.missing_message)

    def _rehearse(self, event: Event, at: float, beside: Beside | None) -> tuple[State | None, Beside | None]:
        """Before an event is stored: the state after it, where that can be known, and what goes beside it."""
        return None, beside

    async def _changed(self, before: State | None, stored_here: bool) -> None:
        """`before` is None for the first entries."""

    async def _append(self, event: Event, entry: Entry, after: State | None, beside: Beside | None) -> bool:
        """False if another process has taken this place in the log. This one has then caught up."""
        before, self._maybe_behind = self.state, True
        try:
            await self._logs.append(self.name, [entry], beside)
        except WriteConflict:
            # It may be this very entry, stored just before a connection broke.
            return entry in await self._catch_up()
        self._maybe_behind = False
        self._advance(entry, after or self.kind.apply(before, event, 0))
        await self._changed(before, stored_here=True)
        return True

    async def _was_stale(self) -> bool:
        """When nothing is written, no conflict can show that another process is ahead."""
        return self._shared and bool(await self._catch_up() or self.deleted)

    async def _catch_up(self) -> list[Entry]:
        """Gives the entries that were new."""
        # The last known entry is asked for too, because its absence shows that the log is gone.
        found = await self._logs.entries(self.name, max(self.length - 1, 0))
        new = found[1:] if self.length else found
        if not found:
            await self.close()
        await self._replay(new)
        self._maybe_behind = False
        return new

    async def _replay(self, entries: list[Entry]) -> None:
        """Raises `Damaged` where the log cannot be read on. `state` is then as far as it could."""
        before = getattr(self, "state", None)
        for entry in entries:
            self._advance(entry, self.kind.after(getattr(self, "state", None), entry, self.length))
            if self.length % _ENTRIES_BETWEEN_PAUSES == 0:
                await asyncio.sleep(0)
        if entries:
            await self._changed(before, stored_here=False)

    def _advance(self, entry: Entry, state: State) -> None:
        self.state, self.length = state, self.length + 1
        if entry.idempotency_key is not None:
            self._seq_of_key[entry.idempotency_key] = entry.seq

    async def _event_at(self, seq: int) -> Event | None:
        found = await self._logs.entries(self.name, seq)
        return self.kind.read(found[0])[0] if found else None
