"""What every request passes first: the sub-path, its origin, its size, and the security headers."""

import asyncio
import logging
import re
import time
from collections.abc import Mapping
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from grasshopper.errors import NotAllowed, Problem
from grasshopper.files.reading import check_nesting
from grasshopper.server import limits
from grasshopper.server.access import Services
from grasshopper.server.failures import TooLarge, TooSlow, own_fault, refusal
from grasshopper.server.metrics import Metrics
from grasshopper.server.pages import Pages
from grasshopper.server.routes.tables import quick_move

log = logging.getLogger(__name__)
_ROUTED = ("/api/", "/healthz", "/openapi.json")
_POLICY = (
    b"default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
_SECURITY = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
_PRIVATE = [*_SECURITY, (b"cache-control", b"no-store")]
_PORT = re.compile(r":\d+$")


class Front:
    def __init__(self, app: ASGIApp, services: Services, body_limits: Mapping[str, int]) -> None:
        self._app = app
        self._services = services
        self._body_limits = body_limits
        self._root = services.settings.root_path
        self._public_host = urlsplit(services.settings.public_url or "").netloc
        self._pages = Pages()
        self._metrics = Metrics(services.hall)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        # A proxy may pass the sub-path on or strip it.
        if self._root and scope["path"].startswith(f"{self._root}/"):
            scope["path"] = scope["path"].removeprefix(self._root)
        scope["grasshopper"] = self._services
        if scope["type"] == "http":
            await self._serve(scope, receive, send)
        elif self._from_own_page(dict(scope["headers"])) and scope["path"].endswith("/live"):
            # Views go straight to uvicorn, past three layers that would only pass them on. The scope is
            # a copy, since uvicorn's own would then form a cycle and linger until a full collection.
            await self._app({**scope, "grasshopper.send": send}, receive, send)
        else:
            await send({"type": "websocket.close"})

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = time.perf_counter(), 0
        routed = scope["path"].startswith(_ROUTED)

        async def send_secured(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], *(_PRIVATE if routed else _SECURITY)]
            await send(message)

        try:
            if routed:
                await self._route(scope, await self._admit(scope, receive), receive, send_secured)
            else:
                await (await self._page(Request(scope)))(scope, receive, send_secured)
        except Problem as problem:
            await refusal(HTTPConnection(scope), problem)(scope, receive, send_secured)
        except Exception as error:
            log.exception("request failed")
            if not status:
                await (await own_fault(HTTPConnection(scope), error))(scope, receive, send_secured)
        route = getattr(scope.get("route"), "path", "other" if routed else "page")
        seconds = time.perf_counter() - began
        self._metrics.answered(scope["method"], route, status, seconds)
        if log.isEnabledFor(logging.DEBUG):
            # The route's pattern, because the path holds the table's code.
            about = {
                "method": scope["method"],
                "route": route,
                "status": status,
                "seconds": round(seconds, 4),
            }
            log.debug("request", extra=about)

    async def _page(self, request: Request) -> Response:
        path = request.scope["path"]
        if path == self._root:
            return RedirectResponse(f"{self._root}/", 308)
        if path == "/metrics":
            return self._metrics.answer()
        return await self._pages.answer(request, path)

    async def _admit(self, scope: Scope, receive: Receive) -> bytes:
        """Check the request, and read its body."""
        headers = dict(scope["headers"])
        if not self._from_own_page(headers):
            raise NotAllowed("server-foreign-origin")
        if b"content-length" not in headers and b"transfer-encoding" not in headers:
            return b""
        own_limit = self._body_limits.get(scope["path"])
        body = await _read_body(receive, own_limit or limits.BODY_BYTES, headers)
        if own_limit is None:
            if body.count(b"{") + body.count(b"[") > limits.NESTING:
                check_nesting(body.decode(errors="replace"), limits.NESTING)
            # The origin has been checked, so a body is JSON whatever a program like curl calls it.
            if headers.get(b"content-type") != b"application/json":
                scope["headers"] = [(b"content-type", b"application/json"), *scope["headers"]]
        return body

    async def _route(self, scope: Scope, body: bytes, receive: Receive, send: Send) -> None:
        if answer := await quick_move(scope, body):
            await answer(scope, receive, send)
            return
        unread = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send)

    def _from_own_page(self, headers: Mapping[bytes, bytes]) -> bool:
        """Programs send no Origin, and may ask what they like."""
        if b"origin" not in headers or headers.get(b"sec-fetch-site") == b"same-origin":
            return True
        origin = headers[b"origin"].decode("latin-1").lower().partition("://")[2]
        named = (headers.get(name, b"").decode("latin-1").lower() for name in (b"host", b"x-forwarded-host"))
        own = {*named, self._public_host} - {""}
        # Browsers leave out a default port, and many proxies leave out any.
        return (
            origin in own
            or _PORT.sub("", origin) in own
            or not own.isdisjoint([f"{origin}:80", f"{origin}:443"])
        )


async def _read_body(receive: Receive, limit: int, headers: Mapping[bytes, bytes]) -> bytes:
    if int(headers.get(b"content-length", 0)) > limit:
        raise TooLarge("server-body-too-large", limit=limit)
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
