"""Operations over HTTP. This finds one and hands it bytes and a token; it knows none of them."""

import asyncio

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from grasshopper.errors import TooSlow, WrongMethod
from grasshopper.server import limits
from grasshopper.server.context import call_of
from grasshopper.server.uploads import Uploads
from grasshopper.server.writing import answer_json, refusal
from grasshopper.service import operations
from grasshopper.service.operation import Operation, Operations
from grasshopper.service.operations import server_only

OPERATIONS = Operations(operations, server_only)


def with_operations(app: ASGIApp) -> ASGIApp:
    uploads = Uploads()

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith(("/api/", "/healthz")):
            return await app(scope, receive, send)
        connection = HTTPConnection(scope)
        try:
            response = await answer(connection, receive)
        except WrongMethod as problem:
            response = refusal(connection, problem)
            response.headers["Allow"] = ", ".join(OPERATIONS.methods(scope["path"]))
        return await response(scope, receive, send)

    async def answer(connection: HTTPConnection, receive: Receive) -> Response:
        scope, call = connection.scope, call_of(connection)
        operation, call.path = OPERATIONS.find(scope["method"], scope["path"])
        scope["route"] = operation
        of_unstated_length = operation.max_bytes if "transfer-encoding" in connection.headers else 0
        size = int(connection.headers.get("content-length", of_unstated_length))
        operation.check_size(size)
        async with uploads.admitted(call.address, size):
            body = await _read(receive, operation) if size else b""
            result = await operation.carry_out(call, scope["query_string"].decode("latin-1"), body)
        if result is None:
            return Response(status_code=operation.status)
        return Response(answer_json(result), operation.status, media_type="application/json")

    return serve


async def _read(receive: Receive, operation: Operation) -> bytes:
    body = bytearray()
    try:
        # A minute more for each megabyte that the operation allows.
        async with asyncio.timeout(limits.SECONDS_TO_ARRIVE + operation.max_bytes * 60e-6):
            while (message := await receive())["type"] != "http.disconnect":
                body += message.get("body", b"")
                operation.check_size(len(body))
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        pass
    raise TooSlow("server-too-slow")
