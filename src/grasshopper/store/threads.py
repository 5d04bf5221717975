"""The threads between the event loop and the database: a few that read, and one that writes."""

import asyncio
import logging
import queue
import secrets
import sqlite3
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Insert, func, select
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from grasshopper.errors import Damaged, Problem, Unavailable
from grasshopper.service.interfaces import WriteConflict
from grasshopper.store.database import Database
from grasshopper.store.engine import READERS, cause_of, is_damage
from grasshopper.store.wakeups import CHANNEL, payloads

log = logging.getLogger(__name__)
T = TypeVar("T")
TIMEOUT_SECONDS = 10.0
_GROUP_COMMIT_SECONDS = 0.008
_POSTGRES_DISK_FULL = "53100"
# Those of a commit that have the same statement are inserted together.
Rows = tuple[Insert, Sequence[dict[str, Any]]]


@dataclass(slots=True)
class _Write:
    work: Callable[[Connection], Any] | None
    rows: Rows | None
    codes: Sequence[str]
    done: "asyncio.Future[Any]"


class DatabaseThreads:
    def __init__(self, database: Database) -> None:
        self._engine = database.engine
        self._location = database.location
        self._shared = database.location.file is None
        self.process = secrets.token_hex(6)
        self._reading = (
            self._engine.execution_options(isolation_level="AUTOCOMMIT") if self._shared else self._engine
        )
        self._readers = ThreadPoolExecutor(READERS, "store-reader")
        self._queue: queue.SimpleQueue[list[_Write] | None] = queue.SimpleQueue()
        self._waiting: list[_Write] = []
        self._writing = False
        self._last_commit = 0.0
        self._last_codes: Sequence[str] = ()
        self._writer = threading.Thread(target=self._write_for_ever, name="store-writer", daemon=True)
        self._writer.start()
        self._last_failure: str | None = None
        self.commits = 0
        self.events_written = 0
        self.failures = 0

    async def read(self, work: Callable[[Connection], T]) -> T:
        loop = asyncio.get_running_loop()
        return await self._wait(loop.run_in_executor(self._readers, self._transact, self._reading, work))

    async def write(
        self,
        work: Callable[[Connection], Any] | None,
        rows: Rows | None = None,
        codes: Sequence[str] = (),
    ) -> Any:
        """Do `work` and insert `rows`, all or nothing, and wake the processes that hold `codes`.

        The answer comes once it is on disk. Whatever has queued up meanwhile shares the next commit.
        """
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(work, rows, codes, done))
        if not self._writing:
            self._writing = True
            self._schedule_commit()
        return await self._wait(done)

    def close(self) -> None:
        self._queue.put(None)
        self._writer.join(TIMEOUT_SECONDS)
        self._readers.shutdown(wait=False, cancel_futures=True)

    async def _wait(self, answer: "asyncio.Future[T]") -> T:
        if not self._shared:
            return await answer
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await answer
        except TimeoutError:
            raise Unavailable("store-unavailable") from None

    def _schedule_commit(self) -> None:
        """Group commit: a commit costs more than a move, so busy tables wait a moment to share one."""
        loop = asyncio.get_running_loop()
        alone = self._waiting[0].codes == self._last_codes
        pause = 0 if alone else self._last_commit + _GROUP_COMMIT_SECONDS - loop.time()
        loop.call_later(max(0, pause), self._start_commit)

    def _start_commit(self) -> None:
        batch = [write for write in self._waiting if not write.done.cancelled()]
        self._waiting, self._writing = [], bool(batch)
        if batch:
            self._last_commit, self._last_codes = asyncio.get_running_loop().time(), batch[0].codes
            self._queue.put(batch)

    def _write_for_ever(self) -> None:
        while batch := self._queue.get():
            outcomes = self._commit(batch)
            # The loop may have ended meanwhile.
            with suppress(RuntimeError):
                batch[0].done.get_loop().call_soon_threadsafe(self._answer, batch, outcomes)

    def _answer(self, batch: Sequence[_Write], outcomes: Sequence[Any]) -> None:
        self._writing = bool(self._waiting)
        if self._writing:
            self._schedule_commit()
        for write, outcome in zip(batch, outcomes, strict=True):
            if write.done.cancelled():
                continue
            if isinstance(outcome, Exception):
                write.done.set_exception(outcome)
            else:
                write.done.set_result(outcome)

    def _commit(self, batch: Sequence[_Write]) -> list[Any]:
        """For each write its result, or its exception."""
        inserts: dict[Insert, list[dict[str, Any]]] = {}
        for statement, rows in filter(None, (write.rows for write in batch)):
            inserts.setdefault(statement, []).extend(rows)

        def work(connection: Connection) -> list[Any]:
            results = [write.work(connection) if write.work else None for write in batch]
            for statement, rows in inserts.items():
                connection.execute(statement, rows)
            if self._shared:
                for payload in payloads(
                    self.process, [code for write in batch for code in write.codes if code]
                ):
                    connection.execute(select(func.pg_notify(CHANNEL, payload)))
            return results

        try:
            results = self._transact(self._engine, work)
        except Exception as error:
            if len(batch) > 1 and (not isinstance(error, Unavailable) or error.code == "store-busy"):
                # One write's conflict must not fail the others.
                half = len(batch) // 2
                return self._commit(batch[:half]) + self._commit(batch[half:])
            return [error] * len(batch)
        self.commits += 1
        self.events_written += sum(map(len, inserts.values()))
        if self._last_failure:
            self._last_failure = None
            log.warning("store recovered")
        return results

    def _transact(self, engine: Engine, work: Callable[[Connection], T], *, again: bool = True) -> T:
        try:
            with engine.begin() as connection:
                return work(connection)
        except IntegrityError:
            raise WriteConflict from None
        except SQLAlchemyError as error:
            # After a restart of the database, the first use of an old connection fails.
            if again and isinstance(error, DBAPIError) and error.connection_invalidated:
                return self._transact(engine, work, again=False)
            self.failures += 1
            cause = self._location.without_secrets(cause_of(error))
            if cause != self._last_failure:
                self._last_failure = cause
                log.error("store failed", extra={"cause": cause})
            raise _refusal(getattr(error, "orig", None)) from None


def _refusal(cause: object) -> Problem:
    if is_damage(cause):
        return Damaged("store-table-damaged")
    # A quota that is used up shows as a failed write.
    no_room = (
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_IOERR_WRITE,
        sqlite3.SQLITE_IOERR_SHMSIZE,
        _POSTGRES_DISK_FULL,
    )
    code = getattr(cause, "sqlite_errorcode", None) or getattr(cause, "sqlstate", None)
    if code in no_room:
        return Unavailable("store-disk-full")
    # PostgreSQL's class 40 is a deadlock between two processes' batches.
    return Unavailable("store-busy" if str(code).startswith("40") else "store-unavailable")
