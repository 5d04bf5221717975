"""The built web app, compressed once and kept in memory."""

import asyncio
import gzip
import hashlib
import mimetypes
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from grasshopper.errors import NotFound, Unavailable, WrongMethod
from grasshopper.server.context import context
from grasshopper.server.writing import refusal
from grasshopper.site import engine
from grasshopper.site.release import STATIC, Release

# Python's own table, since the system's on Windows can call scripts plain text.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript", ".woff2": "font/woff2"}
_COMPRESSED_ALREADY = (".bin", ".png", ".woff2", ".zip")


class _File(NamedTuple):
    stamp: int
    tag: str
    plain: bytes
    gzipped: bytes | None


class Pages:
    def __init__(self, folder: Path = STATIC) -> None:
        self._folder = folder.resolve()
        self._release = Release(self._folder)
        self._engine: Path | None = None
        self._cached: dict[Path, _File] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Whatever no route has taken."""
        found = (
            await self.answer(Request(scope), scope["path"]) if scope["type"] == "http" else WebSocketClose()
        )
        await found(scope, receive, send)

    async def answer(self, request: Request, path: str) -> Response:
        name = path.lstrip("/") or "index.html"
        if name.startswith("engine/") and not (self._engine and self._engine.is_dir()):
            # Made when a device first asks for it, in a worker, since that compiles the kernel.
            jobs = context(request).service.background
            self._engine = await asyncio.shield(jobs.start("engine", lambda: jobs.step(engine.folder)))
        found = await self._find(name)
        if found is None:
            missing = Unavailable("server-not-built") if path == "/" else NotFound("server-no-such-route")
            return refusal(request, missing)
        if request.method not in ("GET", "HEAD"):
            response = refusal(request, WrongMethod("server-wrong-method"))
            response.headers["Allow"] = "GET, HEAD"
            return response
        # These names hold a hash of their content.
        caching = (
            "public, max-age=31536000, immutable" if name.startswith(("assets/", "engine/")) else "no-cache"
        )
        headers = {"Cache-Control": caching, "ETag": f'W/"{found.tag}"', "Vary": "Accept-Encoding"}
        if found.tag in request.headers.get("if-none-match", ""):
            return Response(None, 304, headers)
        kind = _TYPES.get(Path(name).suffix, "application/octet-stream")
        if found.gzipped and "gzip" in request.headers.get("accept-encoding", ""):
            return Response(found.gzipped, 200, headers | {"Content-Encoding": "gzip"}, kind)
        return Response(found.plain, 200, headers, kind)

    async def _find(self, name: str) -> _File | None:
        # Checked as text first: on Windows, merely resolving such a path can reach for another machine.
        if "\\" in name or ":" in name:
            return None
        try:
            of_engine = self._engine if name.startswith("engine/") else None
            root = of_engine.resolve() if of_engine else self._folder
            path = (root / name.removeprefix("engine/")).resolve()
            if not path.is_relative_to(root) or not path.is_file():
                return None
            stamp = path.stat().st_mtime_ns
            if path not in self._cached or self._cached[path].stamp != stamp:
                self._cached[path] = await asyncio.to_thread(self._read, path, stamp)
        except (OSError, ValueError):
            return None
        return self._cached[path]

    def _read(self, path: Path, stamp: int) -> _File:
        content = self._release.read(path.name) if path.parent == self._folder else path.read_bytes()
        gzipped = None if path.suffix in _COMPRESSED_ALREADY else gzip.compress(content, mtime=0)
        return _File(stamp, hashlib.sha256(content).hexdigest()[:20], content, gzipped)
