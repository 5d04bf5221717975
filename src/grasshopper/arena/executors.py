"""Where games are played: in processes on this machine, or on a Dask cluster."""

import logging
import re
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor
from contextlib import closing, contextmanager
from typing import Any

from grasshopper.arena.entrants import described
from grasshopper.errors import Problem, missing_extra
from grasshopper.workers import ProcessPool

_CONNECT_SECONDS = 4
_FIRST_WORKER_SECONDS = 10


@contextmanager
def processes(count: int) -> Iterator[Executor]:
    with closing(ProcessPool(count)) as pool:
        try:
            yield pool
            pool.shutdown()
        except BrokenExecutor:
            raise Problem("arena-worker-died") from None


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    try:
        import distributed
    except ImportError:
        raise missing_extra("cluster") from None
    # Dask logs a traceback for each fault that is reported below in one line.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    # Dask knows no passwords, but one may be typed all the same, and its errors repeat the address.
    address = re.sub(r"^(\w+://)?.*@", r"\1", address)
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception:
        raise Problem("arena-scheduler-unreachable", address=address) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_FIRST_WORKER_SECONDS)
        except TimeoutError:
            raise Problem("arena-scheduler-idle", address=address) from None
        try:
            yield client.get_executor(pure=False)
        except Problem:
            raise
        except distributed.KilledWorker:
            raise Problem("arena-worker-died") from None
        except CancelledError:
            raise Problem("arena-scheduler-lost", address=address) from None
        except Exception as error:
            raise Problem("arena-cluster-failed", address=address, cause=described(error)) from error
