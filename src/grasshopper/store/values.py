"""The key-value part of the store, in the SQL table `notes`."""

import time
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection, select

from grasshopper.service.interfaces import WriteConflict
from grasshopper.store.schema import notes
from grasshopper.store.threads import DatabaseThreads


class SqlValues:
    def __init__(self, threads: DatabaseThreads) -> None:
        self._threads = threads

    async def get_many(self, keys: Sequence[str]) -> dict[str, str]:
        fresh = notes.c.expires.is_(None) | (notes.c.expires > time.time())
        query = select(notes.c.key, notes.c.value).where(notes.c.key.in_(keys), fresh)
        return await self._threads.read(lambda connection: dict(iter(connection.execute(query))))

    async def put_first(self, key: str, value: str, *, lifetime: float | None = None) -> str:
        """Gives the value that is stored: this one, or that of whoever came first."""
        row = {"key": key, "value": value, "expires": lifetime and time.time() + lifetime}
        with suppress(WriteConflict):
            await self._threads.write(lambda db: db.execute(notes.insert(), row).close())
        return (await self.get_many([key])).get(key, "")

    async def put(self, key: str, value: str, *, lifetime: float | None = None) -> None:
        def work(connection: Connection) -> None:
            connection.execute(notes.delete().where(notes.c.key == key))
            expires = None if lifetime is None else time.time() + lifetime
            connection.execute(notes.insert(), {"key": key, "value": value, "expires": expires})

        # A conflict means that another process has written this key just now.
        while True:
            with suppress(WriteConflict):
                await self._threads.write(work)
                return
