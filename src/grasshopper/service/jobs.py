"""A bounded queue of slow jobs, for one lane of the workers. Those who ask take turns."""

import asyncio
import logging
import time
import uuid
from collections.abc import Callable, Coroutine
from concurrent.futures import BrokenExecutor
from contextvars import ContextVar
from itertools import chain, zip_longest
from typing import Any, TypeVar

from grasshopper.errors import Problem, Unavailable
from grasshopper.service.interfaces import Lane, Workers

log = logging.getLogger(__name__)
T = TypeVar("T")
# Called before new work is begun for somebody. It may raise, to refuse.
Admit = Callable[[], object]
# Whose request is being served. A server sets it to the caller's address.
asker: ContextVar[str | None] = ContextVar("asker", default=None)
# Enough for two school classes, and it leaves most of the queue to others.
MOST_WAITING_FOR_ONE = 64
# One more than a lane has workers, so that the worker has its next piece at hand.
_AT_ONCE = 2


class Jobs:
    def __init__(self, workers: Workers, lane: Lane, capacity: int = 256, busy: str = "coach-busy") -> None:
        self._workers = workers
        self._lane: Lane = lane
        self._capacity = capacity
        self._busy = busy
        # Those that still wait for their turn are among them.
        self.running: dict[str, asyncio.Task[Any]] = {}
        # By asker, the one whose turn is next first.
        self._waiting: dict[str | None, list[str]] = {}
        self._turns: dict[str, asyncio.Event] = {}
        self._began: dict[str, float] = {}
        self._usual_seconds = 1.0

    def start(self, key: str, job: Callable[[], Coroutine[Any, Any, T]]) -> asyncio.Task[T]:
        """The job under this key, queued now unless it is there already."""
        if key not in self.running:
            own = self._waiting.get(asker.get(), [])
            if len(self.running) >= self._capacity:
                raise Unavailable(self._busy).until(self._usual_seconds / _AT_ONCE)
            if len(own) >= MOST_WAITING_FOR_ONE:
                raise Unavailable(self._busy).until(self._usual_seconds / _AT_ONCE * self.place(own[0]))
            self._waiting[asker.get()] = [*own, key]
            self._turns[key] = asyncio.Event()
            self.running[key] = asyncio.create_task(self._in_turn(self._turns[key], job))
            self.running[key].add_done_callback(lambda _: self._finish(key))
            self._give_turns()
        return self.running[key]

    def place(self, key: str) -> int:
        """1 for the job that begins next, and 0 for one that is not waiting."""
        order = [each for each in chain(*zip_longest(*self._waiting.values())) if each]
        return order.index(key) + 1 if key in order else 0

    async def step(self, work: Callable[..., T], *arguments: object) -> T:
        """One piece of a job. The lane's other jobs get their turns between two pieces."""
        try:
            return await self._workers.run(self._lane, work, *arguments)
        except BrokenExecutor:
            raise Unavailable("coach-interrupted") from None

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """A job of one piece."""
        return await asyncio.shield(self.start(uuid.uuid4().hex, lambda: self.step(work, *arguments)))

    def cancel(self) -> None:
        self._waiting.clear()
        for job in self.running.values():
            job.cancel()

    @staticmethod
    async def _in_turn(turn: asyncio.Event, job: Callable[[], Coroutine[Any, Any, T]]) -> T:
        try:
            await turn.wait()
            return await job()
        except asyncio.CancelledError:
            # Whoever waits for it gets an answer.
            raise Unavailable("coach-interrupted") from None

    def _give_turns(self) -> None:
        while self._waiting and len(self._began) < _AT_ONCE:
            whose = next(iter(self._waiting))
            key, *others = self._waiting.pop(whose)
            if others:
                self._waiting[whose] = others
            self._began[key] = time.monotonic()
            self._turns[key].set()

    def _finish(self, key: str) -> None:
        job, _ = self.running.pop(key), self._turns.pop(key)
        if key in self._began:
            self._usual_seconds += (time.monotonic() - self._began.pop(key) - self._usual_seconds) / 4
        self._give_turns()
        if not job.cancelled() and (error := job.exception()) and not isinstance(error, Problem):
            log.error("job failed", extra={"lane": self._lane, "error": type(error).__name__})
