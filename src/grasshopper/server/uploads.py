"""Room in memory for large bodies. One that finds none waits unread, where TCP holds its sender back."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from grasshopper.errors import Unavailable
from grasshopper.server import limits
from grasshopper.service.operation import BODY_BYTES

_SECONDS_TO_WAIT = 60


class Uploads:
    def __init__(self) -> None:
        self._bytes: Counter[str] = Counter()
        self._waiting: Counter[str] = Counter()
        self._freed = asyncio.Event()

    @asynccontextmanager
    async def admitted(self, address: str, size: int) -> AsyncIterator[None]:
        if size <= BODY_BYTES:
            yield
            return
        if not self._fits(address, size):
            await self._wait(address, size)
        self._bytes[address] += size
        try:
            yield
        finally:
            self._bytes -= Counter({address: size})
            self._freed.set()
            self._freed.clear()

    def _fits(self, address: str, size: int) -> bool:
        return (
            self._bytes.total() + size <= limits.UPLOAD_BYTES
            # A whole club may be larger than an address's share, and then comes alone.
            and (self._bytes[address] + size <= limits.UPLOAD_BYTES_PER_ADDRESS or not self._bytes[address])
        )

    async def _wait(self, address: str, size: int) -> None:
        busy = Unavailable("store-busy").until(_SECONDS_TO_WAIT / 10)
        if max(self._waiting.total(), 4 * self._waiting[address]) >= limits.WAITING_UPLOADS:
            raise busy
        self._waiting[address] += 1
        try:
            async with asyncio.timeout(_SECONDS_TO_WAIT):
                while not self._fits(address, size):
                    await self._freed.wait()
        except TimeoutError:
            raise busy from None
        finally:
            self._waiting -= Counter([address])
