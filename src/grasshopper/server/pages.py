"""The built web app, and the engine's files."""

import asyncio
import mimetypes
import posixpath
from hashlib import sha256
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from grasshopper.errors import NotFound, Unavailable, WrongMethod
from grasshopper.server.context import context
from grasshopper.server.writing import refusal
from grasshopper.site import engine
from grasshopper.site.release import FILLED_IN, STATIC, Release

# The system's table on Windows can call scripts plain text.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("font/woff2", ".woff2")
_COMPRESSED_ALREADY = (*DEFAULT_EXCLUDED_CONTENT_TYPES, "application/octet-stream")
_INDEX = "index.html"
_NAMED_BY_CONTENT = ("assets/", "engine/")


class Pages:
    def __init__(self, folder: Path = STATIC) -> None:
        self._release = Release(folder)
        self._engine: Path | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Whatever no route has taken."""
        answer = await self._answer(Request(scope)) if scope["type"] == "http" else WebSocketClose()
        # Always in a thread, so that no move waits for it.
        compressed = GZipMiddleware(
            answer, compresslevel=6, thread_minimum_size=0, exclude_content_types=_COMPRESSED_ALREADY
        )
        await compressed(scope, receive, send)

    async def _answer(self, request: Request) -> Response:
        name = posixpath.normpath(request.scope["path"]).lstrip("/") or _INDEX
        folder = await self._engine_folder(request) if name.startswith("engine/") else self._release.folder
        look_up = StaticFiles(directory=folder, check_dir=False).get_response
        try:
            answer = await look_up(name.removeprefix("engine/"), {**request.scope, "method": "GET"})
        except HTTPException:
            missing = Unavailable("server-not-built") if name == _INDEX else NotFound("server-no-such-route")
            return refusal(request, missing)
        if request.method not in ("GET", "HEAD"):
            answer = refusal(request, WrongMethod("server-wrong-method"))
            answer.headers["Allow"] = "GET, HEAD"
            return answer
        if name in FILLED_IN:
            content = await asyncio.to_thread(self._release.read, name)
            tag = {"ETag": f'"{sha256(content).hexdigest()[:20]}"'}
            answer = Response(content, 200, tag, mimetypes.guess_type(name)[0])
            if tag["ETag"] in request.headers.get("if-none-match", ""):
                answer = Response(None, 304, tag)
        lasting = name.startswith(_NAMED_BY_CONTENT)
        answer.headers["Cache-Control"] = "public, max-age=31536000, immutable" if lasting else "no-cache"
        return answer

    async def _engine_folder(self, request: Request) -> Path:
        """Made when a device first asks for it, in a worker, since that compiles the kernel."""
        if not (self._engine and self._engine.is_dir()):
            jobs = context(request).service.background
            self._engine = await asyncio.shield(jobs.start("engine", lambda: jobs.step(engine.folder)))
        return self._engine
