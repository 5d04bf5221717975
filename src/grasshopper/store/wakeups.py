"""PostgreSQL's NOTIFY, as a hint to look at a table now. Nothing depends on one arriving."""

import asyncio
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from typing import Any

from sqlalchemy import Engine

CHANNEL = "grasshopper"
# A payload holds under 8,000 bytes.
_CODES_AT_ONCE = 1000


def payloads(process: str, codes: Sequence[str]) -> Iterator[str]:
    for start in range(0, len(codes), _CODES_AT_ONCE):
        yield " ".join([process, *codes[start : start + _CODES_AT_ONCE]])


def listen(
    engine: Engine, process: str, wake: Callable[[Sequence[str]], None], stop: threading.Event
) -> None:
    """Call `wake` on the event loop with the codes that other processes have written to."""
    loop = asyncio.get_running_loop()

    def receive(connection: Any) -> None:
        connection.autocommit = True
        connection.execute(f"LISTEN {CHANNEL}")
        while not stop.is_set():
            for notice in connection.notifies(timeout=1):
                sender, *codes = notice.payload.split()
                if sender != process:
                    loop.call_soon_threadsafe(wake, codes)

    def keep_listening() -> None:
        while not stop.is_set():
            # Whatever went wrong, polling covers for it until the next try.
            with suppress(Exception):
                pooled = engine.raw_connection()
                connection = pooled.driver_connection
                pooled.detach()
                with closing(pooled):
                    receive(connection)
            stop.wait(1)

    threading.Thread(target=keep_listening, name="store-listener", daemon=True).start()
