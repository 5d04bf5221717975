"""Where bots think: never on the event loop, and never more of them at once than there are workers."""

import asyncio
import logging
from collections.abc import Collection
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor

from grasshopper.rules import Move, View
from grasshopper.table import worker
from grasshopper.table.state import STAND_IN_LEVEL

log = logging.getLogger(__name__)
# Each of these has processes of its own, so that compiling or searching holds up no page and no other level.
_HEAVY = ("expert", "champion")


class Thinkers:
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._light = ThreadPoolExecutor(1, "bots")
        self._heavy: dict[str, Executor] = {}

    async def choose(self, level: str, seed: int, view: View, company: Collection[str | None]) -> Move:
        """A bot that fails twice is replaced for this move, so that the table goes on."""
        loop = asyncio.get_running_loop()
        # A table with a champion waits for its workers anyway, and so needs no second process.
        kind = "champion" if "champion" in company else level
        for _ in range(2 if level in _HEAVY else 0):
            pool = self._pool(kind)
            try:
                return await loop.run_in_executor(pool, worker.choose, level, seed, view)
            except Exception as error:
                log.error("bot failed", extra={"bot": level, "error": type(error).__name__})
                if isinstance(error, BrokenExecutor) and self._heavy.get(kind) is pool:
                    del self._heavy[kind]
        level = STAND_IN_LEVEL if level in _HEAVY else level
        return await loop.run_in_executor(self._light, worker.choose, level, seed, view)

    def close(self) -> None:
        for pool in (self._light, *self._heavy.values()):
            pool.shutdown(wait=False, cancel_futures=True)

    def _pool(self, level: str) -> Executor:
        if level not in self._heavy:
            self._heavy[level] = worker.processes(1 if level == "expert" else self._workers)
        return self._heavy[level]
