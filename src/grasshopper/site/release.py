"""The built web app, with its release, its engine's version and its server or relays written in."""

import json
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from grasshopper.site import engine
from grasshopper.site.relays import origin_of

STATIC = engine.PACKAGE / "static"
SERVICE_WORKER = "service-worker.js"
PAGES = ("index.html", "pad.html")
LICENCES = "licences.txt"
# These differ from what the web build has made.
FILLED_IN = (*PAGES, SERVICE_WORKER, LICENCES)
# The web build lists the app's files here.
FILE_LIST = "app-files.json"
POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
)
_BLANK = '<meta name="grasshopper-release" content="">'


@dataclass(frozen=True)
class Release:
    folder: Path = STATIC
    has_server: bool = True
    relays: tuple[str, ...] = ()

    def files(self) -> list[str]:
        built = self._built()
        return [*built["shell"], *built["engine"], LICENCES, SERVICE_WORKER]

    def read(self, name: str) -> bytes:
        content = (self.folder / name).read_bytes()
        if name in PAGES:
            filled = f"<meta name=\"grasshopper-release\" content='{json.dumps(self._about())}'>"
            return content.replace(_BLANK.encode(), (self._policy() + filled).encode())
        if name == SERVICE_WORKER:
            return (
                f"const RELEASE = {json.dumps(self._about() | {'files': self._built()})};\n".encode()
                + content
            )
        return content + engine.licences().encode() if name == LICENCES else content

    def _policy(self) -> str:
        """A server sends it as a header, which a web space may have no way to."""
        reachable = " ".join(["'self'", *map(origin_of, self.relays)])
        tag = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}; connect-src {reachable}">'
        return "" if self.has_server else tag

    def _built(self) -> dict[str, list[str]]:
        built: dict[str, list[str]] = json.loads((self.folder / FILE_LIST).read_bytes())
        return built

    def _about(self) -> dict[str, object]:
        about: dict[str, object] = {
            "server": self.has_server,
            "engine": engine.version(),
            "relays": self.relays,
        }
        return about | {"version": sha256(json.dumps([about, self._built()]).encode()).hexdigest()[:16]}
