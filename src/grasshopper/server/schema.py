"""The OpenAPI schema, which FastAPI writes from the operations' declarations. It serves no request."""

import re
from functools import cache
from inspect import Parameter, Signature
from typing import Annotated, Any, Literal

from fastapi import Body, FastAPI, Header, Path, Query
from pydantic import TypeAdapter

from grasshopper.data import Data
from grasshopper.server.api import OPERATIONS
from grasshopper.server.live import Hello, LiveMove
from grasshopper.service.operation import KEY_HEADER, Key, Operation
from grasshopper.table.view import TableView

_SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "none": [],
    "optional": [{"seat": []}, {}],
    "needed": [{"seat": []}],
}
_FILE = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}


class ErrorDetail(Data):
    code: str
    message: str


class ErrorAnswer(Data):
    error: ErrorDetail


class MoveAnswer(Data):
    id: str | int | None
    """Null if the move was too malformed to tell."""
    status: int | None = None
    """With `error`, for a move that was refused: the status that the route would have given."""
    error: ErrorDetail | None = None


class LiveMessage(Data):
    """What a socket sends: exactly one of these fields."""

    view: TableView | None = None
    moved: MoveAnswer | None = None
    pong: Literal[True] | None = None
    error: ErrorDetail | None = None
    """The socket then closes with 4000 plus the HTTP status, such as 4401."""


@cache
def openapi(root_path: str = "") -> dict[str, Any]:
    app = FastAPI(
        title="Grasshopper",
        version="1",
        servers=[{"url": root_path}] if root_path else None,
        responses={
            "4XX": {"model": ErrorAnswer, "description": "Refused, and nothing has changed"},
            503: {"model": ErrorAnswer, "description": "Try again later"},
        },
    )
    for each in OPERATIONS.all:
        app.add_api_route(
            each.path,
            _endpoint(each),
            methods=[each.method],
            name=each.work.__name__.lstrip("_"),
            description=each.work.__doc__,
            status_code=each.status,
            response_model=each.gives,
            openapi_extra={"security": _SECURITY[each.who.token]}
            | ({"requestBody": _FILE} if each.takes is bytes else {}),
        )
    schema = app.openapi()
    # OpenAPI has no place for sockets, but their messages can stand among its models.
    sent = TypeAdapter(Hello | LiveMove | LiveMessage).json_schema(
        ref_template="#/components/schemas/{model}"
    )
    schema["components"] = {
        "schemas": dict(sorted((sent["$defs"] | schema["components"]["schemas"]).items())),
        "securitySchemes": {"seat": {"type": "http", "scheme": "bearer"}},
    }
    return schema


def _endpoint(operation: Operation) -> Any:
    """A function that is never called, with the signature that FastAPI would need."""
    declared = {name: each for name, each in operation.parameters.items() if name != "body"}
    in_path = re.findall(r"{(\w+)}", operation.path)
    wanted: dict[str, tuple[Any, Any]] = {name: (Annotated[str, Path()], Parameter.empty) for name in in_path}
    for name, each in declared.items():
        wanted[name] = Annotated[each.annotation, Path() if name in in_path else Query()], each.default
    if operation.takes not in (None, bytes):
        wanted["body"] = Annotated[operation.takes, Body()], Parameter.empty
    if operation.method != "GET":
        wanted["key"] = Annotated[Key | None, Header(alias=KEY_HEADER)], None

    def endpoint() -> None: ...

    parameters = [
        Parameter(name, Parameter.KEYWORD_ONLY, annotation=kind, default=default)
        for name, (kind, default) in wanted.items()
    ]
    endpoint.__dict__["__signature__"] = Signature(parameters)
    return endpoint
