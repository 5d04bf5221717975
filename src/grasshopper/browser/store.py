"""The service's store on IndexedDB. Tabs share it as servers do a database: the log's key settles races."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from grasshopper.browser.host import Host
from grasshopper.data import UNREADABLE
from grasshopper.errors import Unavailable
from grasshopper.eventlog import Entry
from grasshopper.service.interfaces import LogName, News, Schedule, WriteConflict

_FOR_GOOD = 100 * 365 * 24 * 3600


class BrowserValues:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._unsaved: dict[str, str] = {}

    async def get_many(self, keys: Sequence[str]) -> dict[str, str]:
        stored: dict[str, str] = json.loads(await self._host.values(json.dumps(list(keys))))
        return stored | {key: self._unsaved[key] for key in keys if key in self._unsaved}

    async def put(self, key: str, value: str, *, lifetime: float | None = None) -> None:
        # An empty value is a lease, which must not outlast its time in memory.
        if not await self._host.put(key, value, lifetime or _FOR_GOOD) and value:
            self._unsaved[key] = value


class BrowserStore:
    """A `Store` of `service.interfaces`, with its `TableLogs` and `Sharing`.

    What the browser refuses waits in memory, so that play goes on.
    """

    def __init__(self, host: Host) -> None:
        self.tables = self.sharing = self
        self.values = BrowserValues(host)
        self.wake: Callable[[Sequence[str]], None] = lambda _: None
        self._host = host
        self._unsaved: dict[str, list[Entry]] = {}
        self._written_elsewhere: set[str] = set()

    async def append(self, log: LogName, entries: Sequence[Entry], beside: Schedule | None = None) -> None:
        waiting = self._unsaved.get(log.code, [])
        # What waits in memory is unknown to the storage, and so cannot conflict there.
        if waiting and entries[0].seq <= waiting[-1].seq:
            raise WriteConflict
        outcome = await self._host.append(log.code, json.dumps([*waiting, *entries]))
        if outcome == "stored":
            self._unsaved.pop(log.code, None)
        # Moves that were shown here cannot be taken back for another tab's, so they stay in memory.
        elif outcome == "failed" or waiting:
            self._unsaved[log.code] = [*waiting, *entries]
        else:
            raise WriteConflict

    async def entries(self, log: LogName, first_seq: int) -> list[Entry]:
        unsaved = self._unsaved.get(log.code)
        if unsaved and first_seq >= unsaved[0].seq:
            return [entry for entry in unsaved if entry.seq >= first_seq]
        if not (text := await self._host.entries(log.code, first_seq)):
            raise Unavailable("store-device-unreadable")
        stored = [Entry(*row) for row in json.loads(text)]
        if unsaved := self._unsaved.get(log.code):
            stored = [entry for entry in stored if entry.seq < unsaved[0].seq]
            stored += [entry for entry in unsaved if entry.seq >= first_seq]
        if stored[1:]:
            self._written_elsewhere.add(log.code)
        return stored

    async def delete(self, log: LogName) -> None:
        self._unsaved.pop(log.code, None)
        await self._host.remove(log.code)

    async def id_of(self, code: str) -> str | None:
        entries = await self.entries(LogName("", code), 0)
        with suppress(*UNREADABLE):
            return str(json.loads(entries[0].event)["id"])
        # Loading it then finds the damage.
        return code if entries else None

    async def news(self, known: Mapping[LogName, int]) -> dict[str, News]:
        found = {log.id: await self.entries(log, seq) for log, seq in known.items()}
        return {table_id: News(entries[1:], []) for table_id, entries in found.items() if entries}

    async def claim_due(self, now: float) -> list[str]:
        """Whoever wrote last may be a closed tab. If not, both find the same move, and one stores it."""
        codes, self._written_elsewhere = self._written_elsewhere, set()
        return list(codes)

    async def expire(self, now: float) -> list[str]:
        """A device keeps its lobbies."""
        return []

    async def announce(self, by_code: Mapping[str, Any]) -> None:
        """Every tab follows all of a table's seats, so it needs no word of who is there."""

    async def renew_presence(self) -> None:
        """See `announce`."""

    def on_wakeup(self, wake: Callable[[Sequence[str]], None]) -> None:
        self.wake = wake
