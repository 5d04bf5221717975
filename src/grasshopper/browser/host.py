"""What the web worker's JavaScript does for Python. Only text and numbers cross, mostly as JSON."""

from collections.abc import Awaitable
from typing import Protocol


class Host(Protocol):
    def entries(self, code: str, first_seq: int) -> Awaitable[str]:
        """A table's entries from `first_seq` on. The empty text if they cannot be read."""

    def append(self, code: str, entries: str) -> Awaitable[str]:
        """All or none, durably: `stored`, `conflict`, or `failed` when the storage is full or refused."""

    def remove(self, code: str) -> Awaitable[None]: ...

    def values(self, keys: str) -> Awaitable[str]:
        """Those that are stored and have not run out, by key."""

    def put(self, key: str, value: str, lifetime: float) -> Awaitable[bool]: ...

    def tell(self, follower: int, message: str) -> None:
        """Pass on what the server's socket would send."""

    def background(self, job: str) -> Awaitable[str]:
        """Have a second worker call `workers.do_job`. Empty if that worker has died."""

    def format(self, message: str, language: str, details: str) -> str: ...
