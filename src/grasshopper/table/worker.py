"""What runs in a bot's worker. It imports little, because every worker process loads it."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import Executor, ProcessPoolExecutor

from grasshopper import bots
from grasshopper.rules import Move, View


def choose(level: str, seed: int, view: View) -> Move:
    return bots.create(level, seed).choose(view)


def processes(most: int) -> Executor:
    """They start as they are needed."""
    return ProcessPoolExecutor(most, multiprocessing.get_context("spawn"), _begin)


def _begin() -> None:
    # Ctrl-C is the server's to handle, and the server's loop goes first on a busy core.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(2)
    # One move is too small to share out, and each of the BLAS library's threads costs memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
