"""What the web worker calls. It imports this module before it takes its snapshot."""

import asyncio
import json
import logging
from contextlib import suppress
from importlib import import_module
from typing import Protocol
from urllib.parse import unquote

from grasshopper import bots, locales
from grasshopper.bots import weights
from grasshopper.bots.champion import fingerprint
from grasshopper.browser.host import Host
from grasshopper.browser.store import BrowserStore
from grasshopper.browser.workers import WebWorkers, do_job
from grasshopper.data import to_json
from grasshopper.errors import NotFound, OwnFault, Problem, described
from grasshopper.kernel import webassembly_host
from grasshopper.locales import pick_language
from grasshopper.rules import Rules
from grasshopper.service import operations
from grasshopper.service.call import Call
from grasshopper.service.callers import ONLOOKER, Onlooker
from grasshopper.service.core import Service
from grasshopper.service.operation import Operation, Operations
from grasshopper.table.commands.opening import new_table
from grasshopper.table.events import TABLE_LOG
from grasshopper.table.keys import digest
from grasshopper.table.presence import NOBODY
from grasshopper.table.viewing import public_view

log = logging.getLogger(__name__)
# No server's code begins so, which tells the page where a game lives.
CODE_PREFIX = "MY"
OPERATIONS = Operations(operations)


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
    # cattrs compiles a function for each type at its first use.
    events = new_table("?", "", Rules(), ["zero"], start=True)
    to_json(
        public_view(TABLE_LOG.replay(event.entry(seq, 0) for seq, event in enumerate(events)), NOBODY).view
    )


class Buffer(Protocol):
    """A `Uint8Array`, as Pyodide hands it over."""

    def to_bytes(self) -> bytes: ...


class Engine:
    do_job = staticmethod(do_job)
    messages = staticmethod(locales.source)

    def __init__(self, host: Host, kernel: webassembly_host.Kernel) -> None:
        webassembly_host.attach(kernel)
        locales.formatter = lambda message, language, details: host.format(
            message, language, to_json(details)
        )
        self._host = host
        self._store = BrowserStore(host)
        self._service = Service(self._store, WebWorkers(host), limits_rates=True, code_prefix=CODE_PREFIX)
        self._followers: dict[int, asyncio.Task[None]] = {}

    async def start(self) -> None:
        self._service.start()

    async def request(self, sent: str, body: Buffer | None = None) -> str:
        """Gives `{"answer"}`, or `{"status", "error"}`."""
        asked = json.loads(sent)
        call = self._call(asked.get("token"), pick_language(asked["language"]) or "en", asked.get("key"))
        path, _, query = asked["path"].partition("?")
        try:
            operation, call.path = OPERATIONS.find(asked["method"], f"/api/{unquote(path)}")
            if guest := asked.get("guest"):
                _admit_guest(call, operation, **guest)
            return to_json(
                {"answer": await operation.carry_out(call, query, body.to_bytes() if body else b"")}
            )
        except Problem as problem:
            return _refusal(problem, call.language)
        except Exception as error:
            # Not its text, which could quote a hand.
            log.error("request failed with %s", type(error).__name__)
            return _refusal(OwnFault("server-own-fault"), call.language)

    async def follow(self, number: int, code: str, token: str, language: str) -> None:
        call = self._call(token, language)
        call.path = {"code": code}
        self._followers[number] = asyncio.create_task(_Follower(self._host, number).follow(call))

    def unfollow(self, number: int) -> None:
        with suppress(KeyError):
            self._followers.pop(number).cancel()

    def wake(self, code: str) -> None:
        """Another tab has written to this table."""
        self._store.wake([code])

    def _call(self, token: str | None, language: str, key: str | None = None) -> Call:
        return Call(self._service, digest(token) if token else None, language, key, is_limited=False)


def _admit_guest(call: Call, operation: Operation, address: str, table: str | None) -> None:
    """Somebody on another phone is offered that table's operations alone, at a server's rates."""
    if not operation.path.startswith("/api/tables/{code}"):
        raise NotFound("server-no-such-route")
    if call.path["code"] != table:
        raise NotFound("table-not-found")
    call.address, call.is_limited = address, True


class _Follower:
    _onlooker: Onlooker
    hidden = False

    def __init__(self, host: Host, number: int) -> None:
        self._host = host
        self._number = number

    async def follow(self, call: Call) -> None:
        try:
            self._onlooker = await ONLOOKER.admit(call)
            async with self._onlooker.room.followed_by(self, self._onlooker.player_id):
                await asyncio.Event().wait()
        except Problem as problem:
            self._host.tell(self._number, _refusal(problem, call.language))

    async def tell(self) -> None:
        try:
            message = to_json({"answer": self._onlooker.view()})
        except Problem as problem:
            message = _refusal(problem, self._onlooker.call.language)
        self._host.tell(self._number, message)


def _refusal(problem: Problem, language: str) -> str:
    return to_json({"status": problem.status, "error": described(problem, language)})
