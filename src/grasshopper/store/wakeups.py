"""PostgreSQL's NOTIFY, as a hint to look at a table now. Nothing depends on one arriving."""

import asyncio
import logging
import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import Engine

from grasshopper.service.interfaces import Wake
from grasshopper.store.engine import POSTGRES_OPTIONS

log = logging.getLogger(__name__)
CHANNEL = "grasshopper"
_POLL_SECONDS = 0.2
# A payload holds under 8,000 bytes.
_CODES_AT_ONCE = 1000


def payloads(process: str, codes: Sequence[str]) -> Iterator[str]:
    for start in range(0, len(codes), _CODES_AT_ONCE):
        yield " ".join([process, *codes[start : start + _CODES_AT_ONCE]])


def listen(engine: Engine, process: str, wake: Wake, stop: threading.Event) -> None:
    """Call `wake` on the event loop with the codes that other processes have written to."""
    loop = asyncio.get_running_loop()

    def receive(connection: Any) -> None:
        if not _subscribe(connection, engine):
            log.warning("a connection pooler passes no wake-ups, so tables are polled more often")
            connection.close()
            while not stop.wait(_POLL_SECONDS):
                loop.call_soon_threadsafe(wake, None)
        while not stop.is_set():
            for notice in connection.notifies(timeout=1):
                sender, *codes = notice.payload.split()
                if sender != process:
                    loop.call_soon_threadsafe(wake, codes)

    def keep_listening() -> None:
        import psycopg

        arguments, options = engine.dialect.create_connect_args(engine.url)
        while not stop.is_set():
            # Whatever went wrong, polling covers for it until the next try.
            with (
                suppress(Exception),
                psycopg.connect(
                    *arguments, **(POSTGRES_OPTIONS | dict(options)), autocommit=True
                ) as connection,
            ):
                receive(connection)
            stop.wait(1)

    threading.Thread(target=keep_listening, name="store-listener", daemon=True).start()


def _subscribe(connection: Any, engine: Engine) -> bool:
    """False behind a pooler that lends connections by the transaction: a `LISTEN` would stay on one."""
    connection.prepare_threshold = None
    # A pooler makes up the process id that it tells its client.
    if connection.execute("SELECT pg_backend_pid()").fetchone()[0] != connection.info.backend_pid:
        probe = f"{CHANNEL}_{secrets.token_hex(6)}"
        connection.execute(f"LISTEN {probe}")
        with engine.begin() as other:
            other.exec_driver_sql(f"NOTIFY {probe}")
        heard = list(connection.notifies(timeout=1, stop_after=1))
        connection.execute(f"UNLISTEN {probe}")
        if not heard:
            return False
    connection.execute(f"LISTEN {CHANNEL}")
    return True
