"""`grasshopper.browser` in this Python, with a dictionary in place of IndexedDB."""

import asyncio
import json
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest

from grasshopper import locales
from grasshopper.browser.engine import Engine
from grasshopper.kernel import webassembly_host


class Storage:
    def __init__(self):
        self.logs, self.stored, self.full = {}, {}, False
        self.unreadable = False

    async def entries(self, code, first_seq):
        return "" if self.unreadable else json.dumps(self.logs.get(code, [])[first_seq:])

    async def append(self, code, entries):
        await asyncio.sleep(0)
        log, entries = self.logs.get(code, []), json.loads(entries)
        if self.full or entries[0][0] != len(log):
            return "failed" if self.full else "conflict"
        self.logs[code] = log + entries
        return "stored"

    async def remove(self, code):
        self.logs.pop(code, None)

    async def values(self, keys):
        return json.dumps({key: self.stored[key] for key in json.loads(keys) if key in self.stored})

    async def put(self, key, value, lifetime):
        self.stored[key] = value
        return True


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

        async def ask(method, path, token=None, key=None, content=None, guest=None, **body):
            sent = json.dumps(
                {"method": method, "path": path, "language": "en", "token": token, "key": key, "guest": guest}
            )
            content = json.dumps(body).encode() if content is None else content
            answer = json.loads(await engine.request(sent, SimpleNamespace(to_bytes=lambda: content)))
            return answer.get("answer", answer)

        yield ask
        await engine._service.stop()

    return tab
