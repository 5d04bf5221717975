"""Every failure as `{"error": {"code", "message"}}`, in the caller's language."""

import json
import math
from collections.abc import Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response

from grasshopper.errors import (
    Problem,
    described,
)
from grasshopper.locales import pick_language
from grasshopper.names import printable


class Malformed(Problem):
    status = 400


class TooLarge(Problem):
    status = 413


class TooSlow(Problem):
    status = 408


_ROUTING = {404: "server-no-such-route", 405: "server-wrong-method"}
_BOUNDS = {
    "ge": "server-field-too-low",
    "le": "server-field-too-high",
    "max_length": "server-field-too-long",
    "expected": "server-field-not-among",
}
HANDLED = (Problem, RequestValidationError, HTTPException)


def language_of(connection: HTTPConnection) -> str:
    return pick_language(connection.headers.get("accept-language", "")) or "en"


def refusal(connection: HTTPConnection, error: Problem, status: int | None = None) -> Response:
    status = status or error.status
    body = json.dumps({"error": described(error, language_of(connection))})
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if error.retry_after is not None:
        headers["Retry-After"] = str(max(1, math.ceil(error.retry_after)))
    return Response(body, status, headers, "application/json")


async def handle(connection: HTTPConnection, error: Exception) -> Response:
    if isinstance(error, Problem):
        return refusal(connection, error)
    if isinstance(error, RequestValidationError):
        return refusal(connection, invalid(error.errors()[0]))
    assert isinstance(error, HTTPException)
    response = refusal(
        connection, Problem(_ROUTING.get(error.status_code, "server-not-json")), error.status_code
    )
    response.headers.update(error.headers or {})
    return response


def invalid(found: Mapping[str, Any]) -> Problem:
    """The value itself is never quoted: it could be a token."""
    # Pydantic names the member of a union that it tried, which is no part of the request.
    steps = [str(step) for step in found["loc"][1:] if not str(step).startswith("constrained-")]
    field = printable(".".join(steps))[:80]
    if found["type"] == "json_invalid" or not field:
        return Problem("server-not-json")
    if found["type"] == "missing":
        return Problem("server-field-missing", field=field)
    for name, bound in found.get("ctx", {}).items():
        if name in _BOUNDS:
            return Problem(_BOUNDS[name], field=field, bound=str(bound).replace(" or ", ", "))
    return Problem("server-field-wrong", field=field)
