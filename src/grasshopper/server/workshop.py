"""Worker processes with bounded queues. The coach thinks there, so that it never holds the server's GIL."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import BrokenExecutor, Executor
from typing import Any, TypeVar

from grasshopper.coach.priority import step_back
from grasshopper.errors import Problem, Unavailable
from grasshopper.table import worker

log = logging.getLogger(__name__)
T = TypeVar("T")


class Workshop:
    """One process. It starts with the first job, and gives its memory back when none has come for a while."""

    def __init__(self, capacity: int, low_priority: bool, idle_seconds: float = 600) -> None:
        self._capacity = capacity
        self._low_priority = low_priority
        self._idle_seconds = idle_seconds
        self._pool: Executor | None = None
        self._idle_timer: asyncio.TimerHandle | None = None
        self._jobs: dict[str, asyncio.Task[Any]] = {}

    def has(self, key: str) -> bool:
        return key in self._jobs

    def start(self, key: str, job: Callable[[], Coroutine[Any, Any, T]]) -> asyncio.Task[T]:
        """The job under this key, begun now unless it is running."""
        if key not in self._jobs:
            if len(self._jobs) >= self._capacity:
                raise Unavailable("coach-busy")
            if self._idle_timer:
                self._idle_timer.cancel()
            self._jobs[key] = asyncio.create_task(job())
            self._jobs[key].add_done_callback(lambda _: self._finish(key))
        return self._jobs[key]

    async def think(self, work: Callable[..., T], *arguments: object) -> T:
        """For jobs: one piece of work in the process. Jobs take turns, piece by piece."""
        if self._pool is None:
            self._pool = worker.processes(1)
            if self._low_priority:
                self._pool.submit(step_back)
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                self._dismiss()
            raise Unavailable("coach-interrupted") from None

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._dismiss()

    def _finish(self, key: str) -> None:
        job = self._jobs.pop(key)
        if not job.cancelled() and (error := job.exception()) and not isinstance(error, Problem):
            log.error("coach failed", extra={"error": type(error).__name__})
        if not self._jobs:
            self._idle_timer = job.get_loop().call_later(self._idle_seconds, self._dismiss)

    def _dismiss(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


# A hint is awaited at a live table, so it never queues behind reviews, puzzles and daily deals.
HINTS = Workshop(capacity=32, low_priority=False)
STUDIES = Workshop(capacity=32, low_priority=True)
