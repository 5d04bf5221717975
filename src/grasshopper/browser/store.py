"""The service's store on IndexedDB. Tabs share it as servers do a database: the log's key settles races."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from grasshopper.browser.host import Host
from grasshopper.service.interfaces import News, WriteConflict
from grasshopper.table.log import Entry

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
    """A `service.interfaces.SharedStore`. What the browser refuses waits in memory, so that play goes on."""

    shared = True

    def __init__(self, host: Host) -> None:
        self.values = BrowserValues(host)
        self.wake: Callable[[Sequence[str]], None] = lambda _: None
        self._host = host
        self._code_of: dict[str, str] = {}
        self._unsaved: dict[str, list[Entry]] = {}
        self._written_elsewhere: set[str] = set()

    async def create(self, table_id: str, code: str, entries: Sequence[Entry], **_: object) -> None:
        await self._write(code, entries)
        self._code_of[table_id] = code

    async def append(self, table_id: str, code: str, entry: Entry, **_: object) -> None:
        await self._write(code, [entry])

    async def delete(self, table_id: str, code: str) -> None:
        self._unsaved.pop(code, None)
        await self._host.remove(code)

    async def entries_of(self, code: str) -> list[Entry]:
        entries = await self._read(code, 0)
        if entries:
            self._code_of[json.loads(entries[0].event)["id"]] = code
            self._written_elsewhere.add(code)
        return entries

    async def entries_after(self, table_id: str, seq: int) -> list[Entry] | None:
        # The known entry is asked for too, because its absence shows that the table is gone.
        entries = await self._read(code := self._code_of[table_id], seq)
        if entries[1:]:
            self._written_elsewhere.add(code)
        return entries[1:] if entries else None

    async def news(self, known: Mapping[str, int]) -> dict[str, News]:
        found = {table_id: await self.entries_after(table_id, seq) for table_id, seq in known.items()}
        return {table_id: News(entries, []) for table_id, entries in found.items() if entries is not None}

    async def claim_leases(self, now: float) -> list[str]:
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

    async def _write(self, code: str, entries: Sequence[Entry]) -> None:
        waiting = self._unsaved.get(code, [])
        outcome = await self._host.append(code, json.dumps([*waiting, *entries]))
        if outcome == "stored":
            self._unsaved.pop(code, None)
        # Moves that were shown here cannot be taken back for another tab's, so they stay in memory.
        elif outcome == "failed" or waiting:
            self._unsaved[code] = [*waiting, *entries]
        else:
            raise WriteConflict

    async def _read(self, code: str, first_seq: int) -> list[Entry]:
        stored = [Entry(*row) for row in json.loads(await self._host.entries(code, first_seq))]
        if unsaved := self._unsaved.get(code):
            stored = [entry for entry in stored if entry.seq < unsaved[0].seq]
            stored += [entry for entry in unsaved if entry.seq >= first_seq]
        return stored
