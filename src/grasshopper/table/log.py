"""Events as the entries of a table's log, and the table that a log adds up to."""

import json
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from grasshopper.errors import Unavailable
from grasshopper.serializing import from_plain, to_plain
from grasshopper.table.events import Event, Opened
from grasshopper.table.state import Table

_KINDS = {kind.type: kind for kind in Event.__subclasses__()}
# A table that uses none of these is stored as version 1 stored it.
_OMITTED = (("pace", "live"), ("club", None), ("evening", None), ("program", False))


def _stored(fields: dict[str, object]) -> dict[str, object]:
    return dict(field for field in fields.items() if field not in _OMITTED)


_ENCODER = json.JSONEncoder(separators=(",", ":"), default=lambda part: _stored(to_plain(part)))


class Entry(NamedTuple):
    seq: int
    idempotency_key: str | None
    event: str


def entry_of(event: Opened | Event, seq: int, at: float) -> Entry:
    fields = {"type": event.type, **vars(event), "at": at}
    key = fields.pop("idempotency_key", None)
    return Entry(seq, key, _ENCODER.encode(_stored(fields) if isinstance(event, Opened) else fields))


def table_after(table: Table, entry: Entry) -> Table:
    fields = json.loads(entry.event)
    kind = _KINDS.get(fields.pop("type"))
    if kind is None:
        raise Unavailable("store-newer")
    at = fields.pop("at")
    return from_plain(kind, fields | {"idempotency_key": entry.idempotency_key}).apply(table, at)


def table_of(entries: Sequence[Entry]) -> Table:
    fields = {
        name: value for name, value in json.loads(entries[0].event).items() if name not in ("type", "at")
    }
    return reduce(table_after, entries[1:], from_plain(Opened, fields).table())


def readable_part(entries: Sequence[Entry]) -> tuple[Table | None, bool]:
    """The table as far as its log can be read, and whether that is to its end."""
    table = None
    try:
        for seq, entry in enumerate(entries):
            if entry.seq != seq:
                return table, False
            table = table_of([entry]) if table is None else table_after(table, entry)
    except Unavailable:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError):
        return table, False
    return table, table is not None
