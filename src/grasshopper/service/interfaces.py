"""What the service needs from outside: a store, and workers for whatever is slow."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from grasshopper.table.log import Entry

T = TypeVar("T")
# Work waits only for other work in its own lane.
Lane = Literal["simple-bots", "expert", "champion", "hints", "background", "files"]
# Takes the codes of the tables that have news. None is any table.
Wake = Callable[[Sequence[str] | None], None]


class Workers(Protocol):
    async def run(self, lane: Lane, work: Callable[..., T], *arguments: object) -> T:
        """Raises `BrokenExecutor` if the worker dies. The next call then gets a new one."""


class WriteConflict(Exception):
    """A key is in use already, or the table that an entry belongs to is gone."""


class Cache(Protocol):
    async def get_many(self, keys: Sequence[str]) -> dict[str, str]: ...

    async def put(self, key: str, value: str, *, lifetime: float | None = None) -> None:
        """`lifetime` is in seconds; without one the value is kept for good."""


class Store(Protocol):
    """A write returns once it is durable. Every method raises `Unavailable` when the storage fails."""

    # Whether other processes write to it too. It is then a `SharedStore`.
    shared: bool

    @property
    def values(self) -> Cache: ...

    async def create(
        self,
        table_id: str,
        code: str,
        entries: Sequence[Entry],
        *,
        lobby: bool,
        bot_is_due: bool,
        wake_at: float | None,
    ) -> None:
        """Raises `WriteConflict` if the code is in use. `claim_leases` gives the table after `wake_at`."""

    async def append(
        self,
        table_id: str,
        code: str,
        entry: Entry,
        *,
        starts: bool,
        bot_was_due: bool,
        bot_is_due: bool,
        had_alarm: bool,
        wake_at: float | None,
    ) -> None:
        """Raises `WriteConflict` if the log has an entry with this `seq`, or is deleted."""

    async def delete(self, table_id: str, code: str) -> None: ...

    async def entries_of(self, code: str) -> list[Entry]:
        """Empty if there is no such table."""

    async def entries_after(self, table_id: str, seq: int) -> list[Entry] | None:
        """None if the table has been deleted."""

    async def claim_leases(self, now: float) -> list[str]:
        """The codes of tables whose bots nobody has moved in time. They are this process's for a while."""

    async def expire(self, now: float) -> list[str]:
        """Delete what has run out, and give the codes of the lobbies among it."""


class News(NamedTuple):
    entries: list[Entry]
    presence: list[Any]


class SharedStore(Store, Protocol):
    async def news(self, known: Mapping[str, int]) -> dict[str, News]:
        """For each table id that still exists: the entries after the known `seq`, and others' presence."""

    async def announce(self, by_code: Mapping[str, Any]) -> None:
        """Store who is at these tables through this process. None is nobody."""

    async def renew_presence(self) -> None: ...

    def on_wakeup(self, wake: Wake) -> None:
        """Call `wake` with the codes that other processes have written to."""
