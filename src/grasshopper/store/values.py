"""The key-value part of the store, in the SQL table `notes`."""

import time
from collections.abc import Sequence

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

    async def put(self, key: str, value: str, *, lifetime: float | None = None) -> None:
        while not await self._insert(key, value, lifetime, replace=True):
            pass

    async def put_if_absent(self, key: str, value: str, *, lifetime: float | None = None) -> str:
        while not await self._insert(key, value, lifetime, replace=False):
            if (stored := (await self.get_many([key])).get(key)) is not None:
                return stored
        return value

    async def _insert(self, key: str, value: str, lifetime: float | None, *, replace: bool) -> bool:
        def work(connection: Connection) -> None:
            now = time.time()
            old = notes.delete().where(notes.c.key == key)
            connection.execute(old if replace else old.where(notes.c.expires <= now))
            expires = None if lifetime is None else now + lifetime
            connection.execute(notes.insert(), {"key": key, "value": value, "expires": expires})

        try:
            await self._threads.write(work)
        except WriteConflict:
            return False
        return True
