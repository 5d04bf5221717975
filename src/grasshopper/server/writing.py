"""Answers as JSON, and every failure as `{"error": {"code", "message"}}` in the caller's language."""

import json
import math

import orjson
from starlette.requests import HTTPConnection
from starlette.responses import Response

from grasshopper.errors import Problem, described
from grasshopper.server.context import language_of
from grasshopper.table.view import TableView

_SHARED = ("seats", "current", "previous", "sheet")
# By field, the last value that was written. Views and their parts never change.
_last: dict[str, tuple[object, orjson.Fragment]] = {}


def answer_json(answer: object) -> bytes:
    if not isinstance(answer, TableView):
        return orjson.dumps(answer)
    # A table's seats get their views one after the other, and share most of them.
    fields = vars(answer).copy()
    for name in _SHARED:
        if name not in _last or _last[name][0] is not fields[name]:
            _last[name] = fields[name], orjson.Fragment(orjson.dumps(fields[name]))
        fields[name] = _last[name][1]
    return orjson.dumps(fields)


def refusal(connection: HTTPConnection, error: Problem) -> Response:
    body = json.dumps({"error": described(error, language_of(connection))})
    headers = {"WWW-Authenticate": "Bearer"} if error.status == 401 else {}
    if error.retry_after is not None:
        headers["Retry-After"] = str(max(1, math.ceil(error.retry_after)))
    return Response(body, error.status, headers, "application/json")
