"""A bounded queue of slow jobs, for one lane of the workers."""

import asyncio
import logging
import uuid
from collections.abc import Callable, Coroutine
from concurrent.futures import BrokenExecutor
from typing import Any, TypeVar

from grasshopper.errors import Problem, Unavailable
from grasshopper.service.interfaces import Lane, Workers

log = logging.getLogger(__name__)
T = TypeVar("T")
# Called before new work is begun for somebody. It may raise, to refuse.
Admit = Callable[[], object]


class Jobs:
    def __init__(self, workers: Workers, lane: Lane, capacity: int = 32, busy: str = "coach-busy") -> None:
        self._workers = workers
        self._lane: Lane = lane
        self._capacity = capacity
        self._busy = busy
        self.running: dict[str, asyncio.Task[Any]] = {}

    def start(self, key: str, job: Callable[[], Coroutine[Any, Any, T]]) -> asyncio.Task[T]:
        """The job under this key, begun now unless it is running."""
        if key not in self.running:
            if len(self.running) >= self._capacity:
                raise Unavailable(self._busy)
            self.running[key] = asyncio.create_task(job())
            self.running[key].add_done_callback(lambda _: self._finish(key))
        return self.running[key]

    async def step(self, work: Callable[..., T], *arguments: object) -> T:
        """One piece of a job. Jobs take turns, piece by piece."""
        try:
            return await self._workers.run(self._lane, work, *arguments)
        except BrokenExecutor:
            raise Unavailable("coach-interrupted") from None

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """A job of one piece."""
        return await asyncio.shield(self.start(uuid.uuid4().hex, lambda: self.step(work, *arguments)))

    def cancel(self) -> None:
        for job in self.running.values():
            job.cancel()

    def _finish(self, key: str) -> None:
        job = self.running.pop(key)
        if not job.cancelled() and (error := job.exception()) and not isinstance(error, Problem):
            log.error("job failed", extra={"lane": self._lane, "error": type(error).__name__})
