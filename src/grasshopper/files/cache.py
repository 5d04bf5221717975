"""A cache as a folder of files, for commands that have no database. Failing to write loses only time."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from grasshopper.errors import Problem
from grasshopper.files.saving import write_atomically


class FolderCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    async def get_many(self, keys: Sequence[str]) -> dict[str, str]:
        found = {}
        for key in keys:
            with suppress(OSError, UnicodeError):
                found[key] = (self._folder / f"{key}.json").read_text(encoding="utf-8")
        return found

    async def put(self, key: str, value: str, *, lifetime: float | None = None) -> None:
        with suppress(Problem):
            write_atomically(self._folder / f"{key}.json", value.encode())
