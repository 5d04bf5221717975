"""Work that no request waits for, and that ends with the service."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from grasshopper.errors import Problem

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self.running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self.running.add(task := asyncio.create_task(work))
        task.add_done_callback(self._finish)
        return task

    def every(self, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        async def repeat() -> None:
            while True:
                try:
                    await work()
                except Exception as error:
                    _report(error)
                    await asyncio.sleep(1)
                await asyncio.sleep(seconds)

        self.spawn(repeat())

    async def stop(self) -> None:
        for task in self.running:
            task.cancel()
        await asyncio.gather(*self.running, return_exceptions=True)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self.running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _report(error)


def _report(error: BaseException) -> None:
    # The store reports its own troubles, and a refusal is none.
    if not isinstance(error, Problem):
        log.error("task failed", exc_info=error)
