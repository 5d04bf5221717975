"""Small texts kept by key, for whatever is not a table."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection, select

from grasshopper.table.store.gateway import Gateway, Taken
from grasshopper.table.store.schema import notes


class Notes:
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway

    async def get(self, key: str) -> str | None:
        return (await self.get_many([key])).get(key)

    async def get_many(self, keys: Sequence[str]) -> dict[str, str]:
        fresh = notes.c.expires.is_(None) | (notes.c.expires > time.time())
        query = select(notes.c.key, notes.c.value).where(notes.c.key.in_(keys), fresh)
        return await self._gateway.read(lambda connection: dict(iter(connection.execute(query))))

    async def put(self, key: str, value: str, *, lifetime: float | None = None) -> None:
        """`lifetime` is in seconds; without one the note is kept for good."""
        while not await self._insert(key, value, lifetime, replace=True):
            pass

    async def put_if_absent(self, key: str, value: str, *, lifetime: float | None = None) -> str:
        """The value that is stored: this one, or that of whoever came first."""
        while not await self._insert(key, value, lifetime, replace=False):
            if (stored := await self.get(key)) is not None:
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
            await self._gateway.write(work)
        except Taken:
            return False
        return True
