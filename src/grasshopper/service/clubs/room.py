"""A club in memory. As at a table, a change is stored before anybody is told of it."""

import asyncio
import json
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Protocol

from grasshopper.club import events
from grasshopper.club.events import Event
from grasshopper.club.history import History
from grasshopper.club.state import Club
from grasshopper.errors import NotFound
from grasshopper.service.interfaces import WriteConflict
from grasshopper.workers import in_daemon_thread

Records = Mapping[str, Mapping[str, Any]]
_EVENTS_BETWEEN_PAUSES = 100


class ClubStore(Protocol):
    async def append(self, club: str, seq: int, event: str, records: str | None) -> None:
        """Raises `WriteConflict` if the log has this `seq`, or is deleted. The first entry makes the club."""

    async def events(self, club: str, first_seq: int) -> list[str]: ...

    async def records(self, club: str, first_seq: int, last_seq: int) -> list[str]: ...

    async def delete(self, club: str) -> None: ...


class ClubRoom:
    def __init__(self, club_id: str, store: ClubStore, shared: bool) -> None:
        self.club = Club(club_id)
        self.deleted = False
        self.revocations_told = 0
        self.last_used = time.monotonic()
        self._store = store
        self._shared = shared
        self._history = History()
        self._lock, self._adding_up = asyncio.Lock(), asyncio.Lock()
        # The log may hold entries that `club` lacks.
        self._maybe_behind = True

    async def refresh(self) -> Club:
        if self._shared or self._maybe_behind:
            async with self._lock:
                await self._catch_up()
        if self.deleted:
            raise NotFound("club-not-found")
        return self.club

    async def change(self, decide: Callable[[Club], Event | None], records: Records | None = None) -> None:
        """Optimistic concurrency: decide on the club as stored, append, and on a conflict start again."""
        async with self._lock:
            while True:
                await self._catch_up()
                if self.deleted:
                    raise NotFound("club-not-found")
                if (event := decide(self.club)) is None:
                    return
                self._maybe_behind, text = True, events.written(event)
                try:
                    await self._store.append(
                        self.club.id, self.club.revision + 1, text, json.dumps(records) if records else None
                    )
                except WriteConflict:
                    # It may be this very entry, stored just before a connection broke.
                    if text in await self._catch_up():
                        return
                    continue
                self._maybe_behind = False
                events.apply(self.club, event)
                return

    async def history(self) -> History:
        async with self._adding_up:
            club, history = self.club, self._history
            if history.version != club.history_version:
                games = [(each.game, club.present_ids(each.game.members)) for each in club.games.values()]
                # In a thread, since it adds to what this process has in memory.
                await asyncio.shield(in_daemon_thread(partial(history.update, games, club.history_version)))
            return history

    async def records(self, first_seq: int, last_seq: int) -> dict[str, Any]:
        found = await self._store.records(self.club.id, first_seq, last_seq)
        return {game: record for text in found for game, record in json.loads(text).items()}

    async def delete(self) -> None:
        await self._store.delete(self.club.id)
        self.deleted = True

    async def _catch_up(self) -> list[str]:
        """Gives the entries that were new."""
        if not (self._shared or self._maybe_behind):
            return []
        # The known entry is asked for too, because its absence shows that the club is gone.
        known = self.club.revision
        found = await self._store.events(self.club.id, max(known, 0))
        self.deleted, new = not found, found[known >= 0 :]
        for count, text in enumerate(new, 1):
            events.apply(self.club, events.read(text))
            if count % _EVENTS_BETWEEN_PAUSES == 0:
                await asyncio.sleep(0)
        self._maybe_behind = False
        return new
