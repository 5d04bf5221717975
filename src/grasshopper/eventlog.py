"""Event sourcing, for tables and clubs alike: events as a log's entries, and the state that they add up to.

An event's name and fields are its stored form, which every later release must go on reading.
"""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from grasshopper.data import UNREADABLE, Data, from_plain, to_json
from grasshopper.errors import Damaged, Unavailable
from grasshopper.rules import UnknownRule

State = TypeVar("State")


class Entry(NamedTuple):
    seq: int
    idempotency_key: str | None
    event: str


class StoredEvent(Data):
    """Each direct subclass is a family of events, and theirs are the events."""

    type: ClassVar[str]
    family: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, stored_as: str | None = None) -> None:
        super().__init_subclass__()
        if stored_as is None:
            cls.family = {}
        else:
            cls.type, cls.family[stored_as] = stored_as, cls

    def entry(self, seq: int, at: float, idempotency_key: str | None = None) -> Entry:
        """`at` is in seconds since 1970."""
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        return Entry(seq, idempotency_key, to_json({"type": self.type, "at": at, **values}))


@dataclass(frozen=True)
class LogKind(Generic[State]):
    """`apply` takes the state so far, which is None before the first event, the event, and its time."""

    damage_message: str
    family: type[StoredEvent]
    apply: Callable[[State | None, Any, float], State]

    def read(self, entry: Entry) -> tuple[Any, float]:
        values = json.loads(entry.event)
        kind = self.family.family.get(values.pop("type"))
        if kind is None:
            raise Unavailable("store-newer")
        # An event may have a time of its own under this name.
        at = values["at"] if "at" in kind.__dataclass_fields__ else values.pop("at", 0)
        try:
            return from_plain(values, kind), at
        except UnknownRule:
            raise Unavailable("store-newer") from None

    def after(self, state: State | None, entry: Entry, seq: int) -> State:
        """Raises `Damaged` unless this can be the log's entry number `seq`."""
        try:
            if entry.seq == seq:
                return self.apply(state, *self.read(entry))
        except Unavailable:
            raise
        except UNREADABLE:
            pass
        raise self.damaged()

    def replay(self, entries: Iterable[Entry]) -> State:
        state = None
        for seq, entry in enumerate(entries):
            state = self.after(state, entry, seq)
        if state is None:
            raise self.damaged()
        return state

    def damaged(self) -> Damaged:
        return Damaged(self.damage_message)
