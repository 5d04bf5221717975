"""Reading a request's body, within limits of size, time and nesting."""

import asyncio
import re
from collections.abc import Mapping

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from grasshopper.files.reading import check_nesting
from grasshopper.server import limits
from grasshopper.server.access import address_of
from grasshopper.server.failures import TooLarge, TooSlow
from grasshopper.server.middleware.security import API_PATHS
from grasshopper.server.middleware.uploads import Uploads

_CLUB = re.compile(r"^/api/clubs/[^/]+/")


def with_body_limits(app: ASGIApp, uploads: Mapping[str, int]) -> ASGIApp:
    """`uploads` gives the bytes allowed on the paths that check their bodies themselves."""

    memory = Uploads()

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        headers = (
            dict(scope["headers"]) if scope["type"] == "http" and scope["path"].startswith(API_PATHS) else {}
        )
        if b"content-length" not in headers and b"transfer-encoding" not in headers:
            return await app(scope, receive, send)
        route = _CLUB.sub("/api/clubs/*/", scope["path"])
        limit = uploads.get(route, limits.BODY_BYTES)
        size = int(headers.get(b"content-length", limit))
        if size > limit:
            raise TooLarge("server-body-too-large", limit=limit)
        if size > limits.BODY_BYTES:
            async with memory.admitted(address_of(HTTPConnection(scope)), size):
                return await app(scope, _again(await _read(receive, limit), receive), send)
        body = await _read(receive, limit)
        if route not in uploads:
            if body.count(b"{") + body.count(b"[") > limits.NESTING:
                check_nesting(body.decode(errors="replace"), limits.NESTING)
            # The origin has been checked, so a body is JSON whatever a program like curl calls it.
            if headers.get(b"content-type") != b"application/json":
                scope["headers"] = [(b"content-type", b"application/json"), *scope["headers"]]
        return await app(scope, _again(body, receive), send)

    return serve


def _again(body: bytes, receive: Receive) -> Receive:
    unread = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


async def _read(receive: Receive, limit: int) -> bytes:
    body = bytearray()
    try:
        # A minute more for each megabyte that the route allows.
        async with asyncio.timeout(limits.SECONDS_TO_ARRIVE + limit * 60e-6):
            while len(body) <= limit:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise TimeoutError
                body += message.get("body", b"")
                if not message.get("more_body") and len(body) <= limit:
                    return bytes(body)
    except TimeoutError:
        raise TooSlow("server-too-slow") from None
    raise TooLarge("server-body-too-large", limit=limit)
