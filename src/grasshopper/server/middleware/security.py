"""Keeping other sites out: the security headers, and the check of a request's origin."""

import re
from collections.abc import Mapping
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from grasshopper.errors import NotAllowed
from grasshopper.site.release import POLICY

API_PATHS = ("/api/", "/healthz", "/openapi.json")
_POLICY = f"{POLICY}; frame-ancestors 'none'".encode()
_OTHERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]
_FOR_PAGES = [(b"content-security-policy", _POLICY), *_OTHERS]
_FOR_THE_API = [*_FOR_PAGES, (b"cache-control", b"no-store")]
# A worker obeys the policy that its own script came with, so no page may compile WebAssembly.
_ENGINE_SCRIPT = "/assets/engine-worker"
_FOR_THE_ENGINE = [
    (b"content-security-policy", _POLICY + b"; script-src 'self' 'wasm-unsafe-eval'"),
    *_OTHERS,
]
_PORT = re.compile(r":\d+$")


def with_security_headers(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_headers_for(scope["path"])]
            await send(message)

        await app(scope, receive, send_secured if scope["type"] == "http" else send)

    return serve


def _headers_for(path: str) -> list[tuple[bytes, bytes]]:
    if path.startswith(API_PATHS):
        return _FOR_THE_API
    return _FOR_THE_ENGINE if path.startswith(_ENGINE_SCRIPT) else _FOR_PAGES


def with_origin_check(app: ASGIApp, public_url: str | None) -> ASGIApp:
    public_host = urlsplit(public_url or "").netloc

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if not scope.get("path", "").startswith(API_PATHS) or _from_own_page(
            dict(scope["headers"]), public_host
        ):
            await app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            raise NotAllowed("server-foreign-origin")

    return serve


def _from_own_page(headers: Mapping[bytes, bytes], public_host: str) -> bool:
    """Programs send no Origin, and may ask what they like."""
    if b"origin" not in headers or headers.get(b"sec-fetch-site") == b"same-origin":
        return True
    origin = headers[b"origin"].decode("latin-1").lower().partition("://")[2]
    named = (headers.get(name, b"").decode("latin-1").lower() for name in (b"host", b"x-forwarded-host"))
    own = {*named, public_host} - {""}
    # Browsers leave out a default port, and many proxies leave out any.
    return not own.isdisjoint([origin, _PORT.sub("", origin), f"{origin}:80", f"{origin}:443"])
