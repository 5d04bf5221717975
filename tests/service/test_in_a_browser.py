"""`grasshopper.browser` in this Python, with a dictionary in place of IndexedDB."""

import asyncio
import json
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest

from grasshopper import locales
from grasshopper.browser.engine import Engine
from grasshopper.browser.routes import ROUTES
from grasshopper.kernel import webassembly_host
from grasshopper.server.app import create_app

pytestmark = pytest.mark.anyio
NEED_A_SERVER = (
    "GET server",
    "POST invite",
    "POST tables/{code}/players/{player}/link",
    "POST tables/{code}/players/{player}/take-over",
)


class Storage:
    def __init__(self):
        self.logs, self.full = {}, False

    async def entries(self, code, first_seq):
        return json.dumps(self.logs.get(code, [])[first_seq:])

    async def append(self, code, entries):
        await asyncio.sleep(0)
        log, entries = self.logs.get(code, []), json.loads(entries)
        if self.full or entries[0][0] != len(log):
            return "failed" if self.full else "conflict"
        self.logs[code] = log + entries
        return "stored"


@pytest.fixture
def tab(monkeypatch):
    """Opens a tab on the storage, as a function that makes requests."""
    python_formats = locales.formatter
    monkeypatch.setattr(locales, "formatter", python_formats)
    monkeypatch.setattr(webassembly_host, "attach", lambda kernel: None)

    @asynccontextmanager
    async def tab(storage):
        storage.format = lambda message, language, details: python_formats(
            message, language, json.loads(details)
        )
        engine = Engine(storage, None)

        async def ask(method, path, token=None, **body):
            sent = json.dumps({"method": method, "path": path, "language": "en", "token": token})
            content = SimpleNamespace(to_bytes=json.dumps(body).encode)
            answer = json.loads(await engine.request(sent, content))
            return answer.get("answer", answer)

        yield ask
        await engine._service.stop()

    return tab


async def two_people(ask):
    """The table's path, the token of the first to bid, and the version."""
    host = await ask("POST", "tables", name="Ann", rules={"max_hand": 2}, first_dealer=1, bots=["zero"])
    path = f"tables/{host['code']}"
    guest = await ask("POST", f"{path}/join", name="Bo")
    return path, guest["token"], (await ask("POST", f"{path}/start", host["token"]))["version"]


def test_the_device_has_every_route_that_needs_no_server():
    paths = create_app().openapi()["paths"]
    served = {
        f"{method.upper()} {path[5:]}" for path in paths for method in paths[path] if path.startswith("/api/")
    }
    assert set(ROUTES) <= served
    assert {name for name in served - set(ROUTES) if "clubs" not in name and "push" not in name} <= set(
        NEED_A_SERVER
    )


async def test_of_two_tabs_that_move_at_once_one_is_refused(tab):
    storage = Storage()
    async with tab(storage) as one, tab(storage) as other:
        path, token, version = await two_people(one)
        await other("GET", path, token)
        moves = (
            ask("POST", f"{path}/moves", token, id=bid, version=version, move=bid)
            for bid, ask in enumerate((one, other))
        )
        first, second = await asyncio.gather(*moves)
        assert first["current"]["bids"][2] == 0 and second["status"] == 409
        assert (await other("GET", path, token))["current"]["bids"][2] == 0


async def test_what_a_full_storage_refused_is_stored_once_there_is_room(tab):
    storage = Storage()
    storage.full = True
    async with tab(storage) as ask:
        path, token, version = await two_people(ask)
        assert storage.logs == {} and (await ask("GET", path, token))["legal_moves"] == [0, 1]
        storage.full = False
        view = await ask("POST", f"{path}/moves", token, id="a", version=version, move=1)
    async with tab(storage) as later:
        assert (await later("GET", path, token))["current"] == view["current"]
