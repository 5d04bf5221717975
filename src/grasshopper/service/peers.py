"""Keeping in step with the other processes that share the store."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress

from grasshopper.errors import Damaged, Unavailable
from grasshopper.service.interfaces import Sharing
from grasshopper.service.room import Room
from grasshopper.service.tasks import Tasks
from grasshopper.table.presence import NOBODY, Attendance

POLL_SECONDS = 1.0
RENEW_SECONDS = 4.0
_TABLES_AT_ONCE = 500


class Peers:
    def __init__(self, store: Sharing, rooms: Mapping[str, Room]) -> None:
        self._store = store
        self._rooms = rooms
        self._woken: set[str] = set()
        self._wake = asyncio.Event()
        self._next_poll = 0.0
        self._unannounced: set[Room] = set()
        self._announce = asyncio.Event()
        self._next_renewal = 0.0

    def start(self, tasks: Tasks) -> None:
        self._store.on_wakeup(self._wake_up)
        tasks.every(0.0, self._listen)
        tasks.every(0.0, self._announce_presence)

    async def _listen(self) -> None:
        """Wait for a wake-up, and read the news. Wake-ups can get lost, so all tables are polled as well."""
        await _until(self._wake, self._next_poll)
        codes, self._woken = self._woken, set()
        if time.monotonic() >= self._next_poll:
            self._next_poll = time.monotonic() + POLL_SECONDS
            codes = set(self._rooms)
        rooms = [room for room in map(self._rooms.get, codes) if room and not room.deleted]
        for start in range(0, len(rooms), _TABLES_AT_ONCE):
            await self._read_news(rooms[start : start + _TABLES_AT_ONCE])

    async def look_up(self, room: Room) -> None:
        await self._read_news([room])

    def presence_changed(self, room: Room) -> None:
        self._unannounced.add(room)
        self._announce.set()

    async def _announce_presence(self) -> None:
        """Tell the others who is here. What a dead process has told them runs out by itself."""
        await _until(self._announce, self._next_renewal)
        rooms, self._unannounced = self._unannounced, set()
        told = {
            room.table.code: None if room.local_attendance == NOBODY else room.local_attendance.written()
            for room in rooms
        }
        try:
            if told:
                await self._store.announce(told)
            if time.monotonic() >= self._next_renewal:
                await self._store.renew_presence()
                self._next_renewal = time.monotonic() + RENEW_SECONDS
        except Unavailable:
            self._unannounced.update(rooms, self._rooms.values())
            raise

    async def leave(self) -> None:
        with suppress(Unavailable):
            await self._store.announce(dict.fromkeys(self._rooms))

    def _wake_up(self, codes: Sequence[str] | None) -> None:
        self._woken.update(self._rooms if codes is None else filter(self._rooms.__contains__, codes))
        if self._woken:
            self._wake.set()

    async def _read_news(self, rooms: Sequence[Room]) -> None:
        news = await self._store.news({room.name: room.table.revision for room in rooms})
        for room in rooms:
            if room.table.id not in news:
                await room.close()
                continue
            entries, presence = news[room.table.id]
            # Its own requests say so. The other tables must still get their news.
            with suppress(Damaged):
                await room.take_in(entries)
            elsewhere = Attendance.joined(presence)
            if elsewhere != room.attendance_elsewhere:
                await room.update_attendance(elsewhere)


async def _until(event: asyncio.Event, latest: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(max(0.0, latest - time.monotonic())):
            await event.wait()
    event.clear()
