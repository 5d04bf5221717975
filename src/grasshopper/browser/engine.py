"""What the web worker calls. It imports this module before it takes its snapshot."""

import asyncio
import json
import logging
from contextlib import suppress
from importlib import import_module
from typing import Protocol

from grasshopper import bots, locales
from grasshopper.bots import weights
from grasshopper.bots.champion import fingerprint
from grasshopper.browser import routes
from grasshopper.browser.host import Host
from grasshopper.browser.store import BrowserStore
from grasshopper.browser.workers import WebWorkers, do_job
from grasshopper.errors import Problem, described
from grasshopper.kernel import webassembly_host
from grasshopper.rules import Rules
from grasshopper.serializing import to_plain
from grasshopper.service import Service
from grasshopper.service.room import Room
from grasshopper.table.commands.opening import new_table
from grasshopper.table.keys import digest
from grasshopper.table.log import entry_of, table_of

log = logging.getLogger(__name__)
# No server's code begins so, which tells the page where a game lives.
CODE_PREFIX = "MY"
_json = json.JSONEncoder(default=to_plain, separators=(",", ":")).encode


def preload() -> None:
    """What the service imports late would otherwise be compiled in the middle of a game."""
    for name in (
        *(f"bots.{bot}" for bot in bots.NAMES),
        "bots.champion.selection",
        "scorepad.loading",
        "standings.season",
    ):
        import_module(f"grasshopper.{name}")
    weights.shipped()
    fingerprint()
    # Reading a log looks up the events' types, once.
    table_of([entry_of(event, 0, 0) for event in new_table("?", "", Rules(), ["zero"], start=True)])


class Buffer(Protocol):
    """A `Uint8Array`, as Pyodide hands it over."""

    def to_bytes(self) -> bytes: ...


class Engine:
    do_job = staticmethod(do_job)
    messages = staticmethod(locales.source)

    def __init__(self, host: Host, kernel: webassembly_host.Kernel) -> None:
        webassembly_host.attach(kernel)
        locales.formatter = lambda message, language, details: host.format(message, language, _json(details))
        self._host = host
        self._store = BrowserStore(host)
        self._service = Service(self._store, WebWorkers(host), CODE_PREFIX)
        self._followers: dict[int, asyncio.Task[None]] = {}

    async def start(self) -> None:
        self._service.rooms.start()

    async def request(self, sent: str, body: Buffer | None = None) -> str:
        """Gives `{"answer"}`, or `{"status", "error"}`."""
        request = routes.Request(self._service, content=body.to_bytes() if body else b"", **json.loads(sent))
        try:
            return _json({"answer": await routes.answer(request)})
        except Problem as problem:
            return _refusal(problem, request.language)
        except Exception as error:
            # Not its text, which could quote a hand.
            log.error("request failed with %s", type(error).__name__)
            return _refusal(Problem("server-own-fault"), request.language)

    async def follow(self, number: int, code: str, token: str, language: str) -> None:
        follower = _Follower(self._host, number, digest(token) if token else None, language)
        self._followers[number] = asyncio.create_task(follower.follow(self._service, code))

    def unfollow(self, number: int) -> None:
        with suppress(KeyError):
            self._followers.pop(number).cancel()

    def wake(self, code: str) -> None:
        """Another tab has written to this table."""
        self._store.wake([code])


class _Follower:
    _room: Room

    def __init__(self, host: Host, number: int, token_hash: str | None, language: str) -> None:
        self._host = host
        self._number = number
        self._token_hash = token_hash
        self._language = language

    async def follow(self, service: Service, code: str) -> None:
        try:
            self._room = room = await service.rooms.find_for(code, self._token_hash)
            await room.refresh()
            player = room.table.holder(self._token_hash).id if self._token_hash else None
            async with room.followed_by(self, player):
                await asyncio.Event().wait()
        except Problem as problem:
            self._host.tell(self._number, _refusal(problem, self._language))

    async def tell(self) -> None:
        try:
            message = _json({"answer": self._room.view(self._token_hash)})
        except Problem as problem:
            message = _refusal(problem, self._language)
        self._host.tell(self._number, message)


def _refusal(problem: Problem, language: str) -> str:
    return _json({"status": problem.status, "error": described(problem, language)})
