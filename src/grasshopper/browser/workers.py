"""The service's workers in a browser. What can take many seconds goes to a second web worker."""

import asyncio
import pickle
from base64 import b64decode, b64encode
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import TypeVar

from grasshopper.browser.host import Host

T = TypeVar("T")
# A file or a season of this size takes about a second.
_LARGE_BYTES = 300_000


class WebWorkers:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def run(self, lane: str, work: Callable[..., T], *arguments: object) -> T:
        is_large = any(isinstance(each, bytes) and len(each) > _LARGE_BYTES for each in arguments)
        if lane != "background" and not is_large:
            # The messages that are waiting go first.
            await asyncio.sleep(0)
            return work(*arguments)
        answer = await self._host.background(_packed((work, arguments)))
        if not answer:
            raise BrokenExecutor
        outcome: T | Exception = pickle.loads(b64decode(answer))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


def do_job(job: str) -> str:
    work, arguments = pickle.loads(b64decode(job))
    try:
        return _packed(work(*arguments))
    except Exception as error:
        return _packed(error)


def _packed(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()
