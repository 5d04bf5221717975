"""What the service needs from outside: a store, and workers for whatever is slow."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from grasshopper.eventlog import Entry

T = TypeVar("T")
Beside = TypeVar("Beside", contravariant=True)
# Work waits only for other work in its own lane.
Lane = Literal["simple-bots", "expert", "champion", "hints", "background", "files"]
# Takes the codes of the tables that have news. None is any table.
Wake = Callable[[Sequence[str] | None], None]


class Workers(Protocol):
    async def run(self, lane: Lane, work: Callable[..., T], *arguments: object) -> T:
        """Raises `BrokenExecutor` if the worker dies. The next call then gets a new one."""


class WriteConflict(Exception):
    """A key is in use already, or the log that an entry belongs to is gone."""


class Cache(Protocol):
    async def get_many(self, keys: Sequence[str]) -> dict[str, str]: ...

    async def put(self, key: str, value: str, *, lifetime: float | None = None) -> None:
        """`lifetime` is in seconds; without one the value is kept for good."""


class LogName(NamedTuple):
    id: str
    code: str = ""


class Logs(Protocol[Beside]):
    """Append-only logs of one kind. `Beside` is what that kind stores with an entry, in the same commit."""

    async def append(self, log: LogName, entries: Sequence[Entry], beside: Beside | None = None) -> None:
        """Entry 0 makes the log. Raises `WriteConflict` if its place or code is taken, or it is gone."""

    async def entries(self, log: LogName, first_seq: int) -> list[Entry]: ...

    async def delete(self, log: LogName) -> None: ...


class Schedule(NamedTuple):
    """What must happen at a table even if no process has it in memory. It holds until the next one."""

    is_lobby: bool = False
    bot_is_due: bool = False
    deadline: float | None = None


class TableLogs(Logs[Schedule], Protocol):
    async def id_of(self, code: str) -> str | None: ...

    async def claim_due(self, now: float) -> list[str]:
        """The tables whose bots or deadline nobody has seen to. They are this process's for a while."""

    async def expire(self, now: float) -> list[str]:
        """Delete what has run out, and give the codes of the lobbies among it."""


class Store(Protocol):
    """A write returns once it is durable. Every method raises `Unavailable` when the storage fails."""

    @property
    def tables(self) -> TableLogs: ...

    @property
    def values(self) -> Cache: ...

    @property
    def sharing(self) -> "Sharing | None":
        """None unless other processes write to it too."""


class News(NamedTuple):
    entries: list[Entry]
    presence: list[Any]


class Sharing(Protocol):
    async def news(self, known: Mapping[LogName, int]) -> dict[str, News]:
        """By id, for each that still exists: the entries after the known `seq`, and others' presence."""

    async def announce(self, by_code: Mapping[str, Any]) -> None:
        """Store who is at these tables through this process. None is nobody."""

    async def renew_presence(self) -> None: ...

    def on_wakeup(self, wake: Wake) -> None:
        """Call `wake` with the codes that other processes have written to."""
