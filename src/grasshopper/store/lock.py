"""A lock that the system releases however its process ends."""

import sqlite3
from pathlib import Path

from grasshopper.errors import Problem


class InUse(Problem):
    pass


def lock_file(file: Path) -> Path:
    return Path(f"{file}.lock")


class Lock:
    """An open transaction on an empty database beside `file`: SQLite knows how to lock on every system."""

    def __init__(self, file: Path) -> None:
        # A process that has just been killed needs a moment to let go.
        self._held = sqlite3.connect(
            lock_file(file), timeout=0.5, isolation_level=None, check_same_thread=False
        )
        try:
            self._held.execute("PRAGMA journal_mode=OFF")
            self._held.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            self._held.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse("store-in-use", database=str(file)) from None
            raise

    def close(self) -> None:
        self._held.close()
