"""What the processes on one PostgreSQL database tell each other: news, and who is at a table."""

import json
import threading
import time
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, Engine, bindparam, func, select

from grasshopper.service.interfaces import LogName, News, Wake
from grasshopper.store import wakeups
from grasshopper.store.logs import CLOCK_WAS_SET_BACK, SqlTables
from grasshopper.store.schema import events, presence, tables
from grasshopper.store.threads import DatabaseThreads

PRESENCE_SECONDS = 12.0
_HEADS = (
    select(
        tables.c.id,
        select(func.max(events.c.seq)).where(events.c.table_id == tables.c.id).scalar_subquery(),
        presence.c.attendance,
    )
    .outerjoin(
        presence,
        (presence.c.code == tables.c.code)
        & (presence.c.process != bindparam("process"))
        & (presence.c.until > bindparam("now"))
        & (presence.c.until < bindparam("now") + CLOCK_WAS_SET_BACK),
    )
    .where(tables.c.id.in_(bindparam("ids", expanding=True)))
)


class SqlSharing:
    """A `service.interfaces.Sharing`, whose methods are described there."""

    def __init__(self, engine: Engine, threads: DatabaseThreads, logs: SqlTables) -> None:
        self._engine = engine
        self._threads = threads
        self._logs = logs
        self._process = threads.process
        self.closed = threading.Event()

    async def news(self, known: Mapping[LogName, int]) -> dict[str, News]:
        def work(connection: Connection) -> dict[str, News]:
            found: dict[str, News] = {}
            by_id = {log.id: log for log in known}
            asked = {"ids": list(by_id), "process": self._process, "now": time.time()}
            for table_id, last, attendance in connection.execute(_HEADS, asked).all():
                if table_id not in found:
                    log = by_id[table_id]
                    found[table_id] = News(
                        self._logs.read(connection, log, known[log] + 1) if last > known[log] else [], []
                    )
                if attendance is not None:
                    found[table_id].presence.append(json.loads(attendance))
            return found

        return await self._threads.read(work)

    async def announce(self, by_code: Mapping[str, Any]) -> None:
        common = {"process": self._process, "until": time.time() + PRESENCE_SECONDS}
        rows = [
            common | {"code": code, "attendance": json.dumps(who)} for code, who in by_code.items() if who
        ]

        def work(connection: Connection) -> None:
            mine = presence.c.process == self._process
            connection.execute(presence.delete().where(mine, presence.c.code.in_(list(by_code))))
            if rows:
                connection.execute(presence.insert(), rows)

        await self._threads.write(work, codes=list(by_code))

    async def renew_presence(self) -> None:
        renewal = presence.update().where(presence.c.process == self._process)
        until = {"until": time.time() + PRESENCE_SECONDS}
        await self._threads.write(lambda connection: connection.execute(renewal, until).close())

    def on_wakeup(self, wake: Wake) -> None:
        wakeups.listen(self._engine, self._process, wake, self.closed)
