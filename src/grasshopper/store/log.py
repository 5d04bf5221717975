"""The tables' logs, on SQLite or PostgreSQL. The key `(table, seq)` settles races between processes."""

import json
import math
import secrets
import threading
import time
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Delete, Update, bindparam, func, select

from grasshopper.service.interfaces import News, Wake
from grasshopper.store import wakeups
from grasshopper.store.clubs import SqlClubs
from grasshopper.store.database import Database
from grasshopper.store.schema import alarms, events, notes, presence, tables
from grasshopper.store.threads import DatabaseThreads
from grasshopper.store.values import SqlValues
from grasshopper.table.log import Entry

LOBBY_SECONDS = 7 * 24 * 3600
LEASE_SECONDS = 4.0
PRESENCE_SECONDS = 12.0
_CLAIMS_AT_ONCE = 500
# A lease or a presence that ends so far ahead was given before the clock was set back.
_CLOCK_WAS_SET_BACK = 60.0

_ENTRY = (events.c.seq, events.c.command, events.c.event)
_OF_CODE = select(*_ENTRY).join(tables).where(tables.c.code == bindparam("code")).order_by(events.c.seq)
_FROM_SEQ = (
    select(*_ENTRY)
    .where(events.c.table_id == bindparam("id"), events.c.seq >= bindparam("seq"))
    .order_by(events.c.seq)
)
_UPDATE = tables.update().where(tables.c.id == bindparam("table_id"))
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
        & (presence.c.until < bindparam("now") + _CLOCK_WAS_SET_BACK),
    )
    .where(tables.c.id.in_(bindparam("ids", expanding=True)))
)


class SqlStore:
    """A `service.interfaces.SharedStore`, whose methods are described there."""

    def __init__(self, database: Database) -> None:
        self.shared = database.location.file is None
        self._database = database
        self._process = secrets.token_hex(6)
        self._closed = threading.Event()
        # Leases on a file of one's own were left by a process that is gone.
        self._leases_void = not self.shared
        self.threads = DatabaseThreads(database, self._process)
        self.values = SqlValues(self.threads)
        self.clubs = SqlClubs(self.threads)

    def close(self) -> None:
        self._closed.set()
        self.threads.close()
        self._database.close()

    async def create(
        self,
        table_id: str,
        code: str,
        entries: Sequence[Entry],
        *,
        lobby: bool,
        bot_is_due: bool,
        wake_at: float | None = None,
    ) -> None:
        expires = time.time() + LOBBY_SECONDS if lobby else None
        row = {"id": table_id, "code": code, "expires": expires, "lease": _lease(bot_is_due)}
        rows = [_row(table_id, entry) for entry in entries]

        def work(connection: Connection) -> None:
            connection.execute(tables.insert(), row)
            if wake_at:
                connection.execute(alarms.insert(), {"table_id": table_id, "due": wake_at})

        await self.threads.write(work, rows)

    async def append(
        self,
        table_id: str,
        code: str,
        entry: Entry,
        *,
        starts: bool = False,
        bot_was_due: bool = False,
        bot_is_due: bool = False,
        had_alarm: bool = False,
        wake_at: float | None = None,
    ) -> None:
        def update(connection: Connection) -> None:
            connection.execute(_UPDATE, {"table_id": table_id, "expires": None, "lease": _lease(bot_is_due)})
            if had_alarm:
                connection.execute(alarms.delete().where(alarms.c.table_id == table_id))
            if wake_at:
                connection.execute(alarms.insert(), {"table_id": table_id, "due": wake_at})

        needed = starts or bot_was_due or bot_is_due or had_alarm or wake_at
        await self.threads.write(update if needed else None, [_row(table_id, entry)], [code])

    async def delete(self, table_id: str, code: str) -> None:
        statement = tables.delete().where(tables.c.id == table_id)
        await self.threads.write(lambda connection: connection.execute(statement).close(), codes=[code])

    async def entries_of(self, code: str) -> list[Entry]:
        return await self.threads.read(
            lambda db: [Entry(*row) for row in db.execute(_OF_CODE, {"code": code})]
        )

    async def entries_after(self, table_id: str, seq: int) -> list[Entry] | None:
        return await self.threads.read(lambda connection: _entries_after(connection, table_id, seq))

    async def news(self, known: Mapping[str, int]) -> dict[str, News]:
        def work(connection: Connection) -> dict[str, News]:
            found: dict[str, News] = {}
            asked = {"ids": list(known), "process": self._process, "now": time.time()}
            for table_id, last, attendance in connection.execute(_HEADS, asked).all():
                if table_id not in found:
                    seq = known[table_id]
                    found[table_id] = News(
                        _entries_after(connection, table_id, seq) or [] if last > seq else [], []
                    )
                if attendance is not None:
                    found[table_id].presence.append(json.loads(attendance))
            return found

        return await self.threads.read(work)

    async def claim_leases(self, now: float) -> list[str]:
        overdue = tables.c.lease < (math.inf if self._leases_void else now)
        overdue |= tables.c.lease > now + _CLOCK_WAS_SET_BACK
        some = select(tables.c.id, tables.c.code).where(overdue).limit(_CLAIMS_AT_ONCE)
        found = await self.threads.read(lambda connection: connection.execute(some).all())
        self._leases_void = False
        claim = tables.update().where(overdue).values(lease=now + LEASE_SECONDS)
        # An alarm rings until the table has moved on. Any process may answer it: the log takes one answer.
        rung = select(tables.c.code).join(alarms).where(alarms.c.due < now).limit(_CLAIMS_AT_ONCE)
        woken = await self.threads.read(lambda connection: list(connection.scalars(rung)))
        return woken + (await self._change_each(claim, found) if found else [])

    async def expire(self, now: float) -> list[str]:
        def work(connection: Connection) -> Sequence[Any]:
            connection.execute(notes.delete().where(notes.c.expires < now))
            connection.execute(presence.delete().where(presence.c.until < now - 3600))
            return connection.execute(select(tables.c.id, tables.c.code).where(expired)).all()

        expired = tables.c.expires < now
        found = await self.threads.write(work)
        return await self._change_each(tables.delete().where(expired), found) if found else []

    async def _change_each(self, change: Update | Delete, found: Sequence[Any]) -> list[str]:
        """The codes of the tables that it still applied to. SQLite has `RETURNING` only from 3.35 on."""

        def work(connection: Connection) -> list[str]:
            # In one order, so that two processes cannot wait for each other.
            return [
                code
                for table_id, code in sorted(found)
                if connection.execute(change.where(tables.c.id == table_id)).rowcount
            ]

        return list(await self.threads.write(work))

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

        await self.threads.write(work, codes=list(by_code))

    async def renew_presence(self) -> None:
        renewal = presence.update().where(presence.c.process == self._process)
        until = {"until": time.time() + PRESENCE_SECONDS}
        await self.threads.write(lambda connection: connection.execute(renewal, until).close())

    def on_wakeup(self, wake: Wake) -> None:
        wakeups.listen(self._database.engine, self._process, wake, self._closed)


def _lease(bot_is_due: bool) -> float | None:
    return time.time() + LEASE_SECONDS if bot_is_due else None


def _row(table_id: str, entry: Entry) -> dict[str, Any]:
    return {"table_id": table_id, "seq": entry.seq, "command": entry.idempotency_key, "event": entry.event}


def _entries_after(connection: Connection, table_id: str, seq: int) -> list[Entry] | None:
    # The known entry is asked for too, because its absence shows that the table is gone.
    entries = [Entry(*row) for row in connection.execute(_FROM_SEQ, {"id": table_id, "seq": seq})]
    return entries[1:] if entries else None
