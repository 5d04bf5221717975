"""A view as JSON. A table's seats get theirs one after the other, and share most of it."""

import orjson

from grasshopper.table.view import TableView

_SHARED = ("seats", "current", "previous", "sheet")
# By field, the last value that was written. Views and their parts never change.
_last: dict[str, tuple[object, orjson.Fragment]] = {}


def view_json(view: TableView) -> bytes:
    fields = vars(view).copy()
    for name in _SHARED:
        if name not in _last or _last[name][0] is not fields[name]:
            _last[name] = fields[name], orjson.Fragment(orjson.dumps(fields[name]))
        fields[name] = _last[name][1]
    return orjson.dumps(fields)
