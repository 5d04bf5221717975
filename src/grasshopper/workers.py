"""Every worker process and thread for slow work. This module imports little, since each worker loads it."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

T = TypeVar("T")
# The server's loop goes first on a busy core, and work that can wait goes last.
_NICENESS = {"expert": 2, "champion": 2, "hints": 2, "files": 4, "background": 8}
# These processes give their memory back when nobody has needed them for this long.
_IDLE_SECONDS = {"hints": 600, "files": 120, "background": 600}
# Windows waits on no more handles at once.
_MOST_ON_WINDOWS = 61


class ProcessPool(ProcessPoolExecutor):
    """Its workers start as they are needed. They end at once on `close`, or when their parent is killed."""

    def __init__(self, most: int, niceness: int = 0) -> None:
        # Forking is unsafe once a library has started threads.
        context = multiprocessing.get_context("spawn")
        workers_end, self._parents_end = context.Pipe(duplex=False)
        most = min(most, _MOST_ON_WINDOWS) if sys.platform == "win32" else most
        super().__init__(most, context, _start_worker, (workers_end, niceness))

    def close(self) -> None:
        self._parents_end.close()
        # One that is still starting, or deep in a library's code, would notice that only later.
        for worker in list((self._processes or {}).values()):
            worker.kill()
        self.shutdown(cancel_futures=True)


class Pools:
    """The service's `Workers`: a thread for the simple bots, and processes for every other lane."""

    def __init__(self, champions: int = 1) -> None:
        self._champions = champions
        self._pools: dict[str, Executor] = {}
        self._idle_timers: dict[str, asyncio.TimerHandle] = {}

    async def run(self, lane: str, work: Callable[..., T], *arguments: object) -> T:
        loop = asyncio.get_running_loop()
        if lane not in self._pools:
            most = self._champions if lane == "champion" else 1
            self._pools[lane] = (
                ProcessPool(most, _NICENESS[lane]) if lane in _NICENESS else ThreadPoolExecutor(1, lane)
            )
        if lane in _IDLE_SECONDS:
            if lane in self._idle_timers:
                self._idle_timers[lane].cancel()
            self._idle_timers[lane] = loop.call_later(_IDLE_SECONDS[lane], self._retire, lane)
        pool = self._pools[lane]
        try:
            return await loop.run_in_executor(pool, work, *arguments)
        except BrokenExecutor:
            if self._pools.get(lane) is pool:
                self._retire(lane)
            raise

    def close(self) -> None:
        for pool in self._pools.values():
            if isinstance(pool, ProcessPool):
                pool.close()
            pool.shutdown(wait=False, cancel_futures=True)

    def _retire(self, lane: str) -> None:
        if pool := self._pools.pop(lane, None):
            pool.shutdown(wait=False)


def in_daemon_thread(work: Callable[[], T]) -> "asyncio.Future[T]":
    """Unlike asyncio's threads, it never holds up the program's exit."""
    result: Future[T] = Future()

    def run() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(work())
            except Exception as error:
                result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(result)


def _start_worker(parent: Connection, niceness: int) -> None:
    def end_with_the_parent() -> None:
        with suppress(EOFError, OSError):
            parent.recv()
        os._exit(0)

    # Ctrl-C is the parent's to handle, and what a bot prints is no part of a result.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    # One move is too small to share out, and each of the BLAS library's threads costs memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness >= _NICENESS["background"]:
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    threading.Thread(target=end_with_the_parent, daemon=True).start()
