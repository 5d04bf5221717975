"""Event logs in SQL. The key `(log, seq)` settles races between processes."""

import math
import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Delete, Update, bindparam, func, select

from grasshopper.data import to_json
from grasshopper.eventlog import Entry
from grasshopper.service.clubs.room import Records
from grasshopper.service.interfaces import LogName, Schedule
from grasshopper.store.schema import (
    CLUBS,
    LOBBY_SECONDS,
    TABLES,
    LogTables,
    alarms,
    club_events,
    clubs,
    notes,
    presence,
    tables,
)
from grasshopper.store.threads import DatabaseThreads

LEASE_SECONDS = 4.0
# A lease or a presence that ends so far ahead was given before the clock was set back.
CLOCK_WAS_SET_BACK = 60.0
_CLAIMS_AT_ONCE = 500
_RESCHEDULE = tables.update().where(tables.c.id == bindparam("table_id"))
_CLEAR_ALARM = alarms.delete().where(alarms.c.table_id == bindparam("table_id"))


class _Logs:
    """The methods of this module are described in `service.interfaces`."""

    def __init__(self, threads: DatabaseThreads, stored_in: LogTables) -> None:
        self._threads = threads
        self._stored_in = stored_in
        columns = stored_in.entries.c
        self._insert = stored_in.entries.insert()
        self._from_seq = (
            select(columns.seq, columns.command, columns.event)
            .where(columns[stored_in.key] == bindparam("id"), columns.seq >= bindparam("seq"))
            .order_by(columns.seq)
        )

    async def entries(self, log: LogName, first_seq: int) -> list[Entry]:
        return await self._threads.read(lambda connection: self.read(connection, log, first_seq))

    def read(self, connection: Connection, log: LogName, first_seq: int) -> list[Entry]:
        return [Entry(*row) for row in connection.execute(self._from_seq, {"id": log.id, "seq": first_seq})]

    async def delete(self, log: LogName) -> None:
        statement = self._stored_in.heads.delete().filter_by(id=log.id)
        await self._threads.write(lambda connection: connection.execute(statement).close(), codes=[log.code])

    def _row(self, log_id: str, entry: Entry) -> dict[str, Any]:
        return {
            self._stored_in.key: log_id,
            "seq": entry.seq,
            "command": entry.idempotency_key,
            "event": entry.event,
        }


class SqlTables(_Logs):
    def __init__(self, threads: DatabaseThreads, shared: bool) -> None:
        super().__init__(threads, TABLES)
        # Leases on a file of one's own were left by a process that is gone.
        self._leases_void = not shared

    async def append(self, log: LogName, entries: Sequence[Entry], beside: Schedule | None = None) -> None:
        def schedule(connection: Connection) -> None:
            now, due = time.time(), beside or Schedule()
            times = {
                "expires": now + LOBBY_SECONDS if due.is_lobby else None,
                "lease": now + LEASE_SECONDS if due.bot_is_due else None,
            }
            if entries[0].seq == 0:
                connection.execute(tables.insert(), {"id": log.id, "code": log.code} | times)
            else:
                connection.execute(_RESCHEDULE, {"table_id": log.id} | times)
                connection.execute(_CLEAR_ALARM, {"table_id": log.id})
            if due.deadline:
                connection.execute(alarms.insert(), {"table_id": log.id, "due": due.deadline})

        rows = self._insert, [self._row(log.id, entry) for entry in entries]
        await self._threads.write(schedule if beside or entries[0].seq == 0 else None, rows, [log.code])

    async def id_of(self, code: str) -> str | None:
        found: str | None = await self._threads.read(
            lambda db: db.scalar(select(tables.c.id).filter_by(code=code))
        )
        return found

    async def claim_due(self, now: float) -> list[str]:
        overdue = tables.c.lease < (math.inf if self._leases_void else now)
        overdue |= tables.c.lease > now + CLOCK_WAS_SET_BACK
        some = select(tables.c.id, tables.c.code).where(overdue).limit(_CLAIMS_AT_ONCE)
        found = await self._threads.read(lambda connection: connection.execute(some).all())
        self._leases_void = False
        claim = tables.update().where(overdue).values(lease=now + LEASE_SECONDS)
        # An alarm rings until the table has moved on. Any process may answer it: the log takes one answer.
        rung = (
            select(tables.c.code)
            .join(alarms)
            .where(alarms.c.due < now)
            .order_by(func.random())
            .limit(_CLAIMS_AT_ONCE)
        )
        woken = await self._threads.read(lambda connection: list(connection.scalars(rung)))
        return woken + (await self._change_each(claim, found) if found else [])

    async def expire(self, now: float) -> list[str]:
        def work(connection: Connection) -> Sequence[Any]:
            connection.execute(notes.delete().where(notes.c.expires < now))
            connection.execute(presence.delete().where(presence.c.until < now - 3600))
            return connection.execute(select(tables.c.id, tables.c.code).where(expired)).all()

        expired = tables.c.expires < now
        found = await self._threads.write(work)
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

        return list(await self._threads.write(work))


class SqlClubs(_Logs):
    def __init__(self, threads: DatabaseThreads) -> None:
        super().__init__(threads, CLUBS)

    async def append(self, log: LogName, entries: Sequence[Entry], beside: Records | None = None) -> None:
        await self.write(log.id, [(entry, to_json(beside) if beside else None) for entry in entries])

    async def unsettled(self) -> list[str]:
        query = select(clubs.c.id).where(clubs.c.unsettled.is_not(None))
        return await self._threads.read(lambda db: list(db.scalars(query)))

    async def mark_settled(self, club: str, seq: int) -> None:
        statement = clubs.update().filter_by(id=club, unsettled=seq).values(unsettled=None)
        await self._threads.write(lambda connection: connection.execute(statement).close())

    async def write(self, club: str, log: Sequence[tuple[Entry, str | None]]) -> None:
        head = clubs.update().filter_by(id=club) if log[0][0].seq else clubs.insert().values(id=club)
        statement = head.values(unsettled=log[-1][0].seq)
        rows = [self._row(club, entry) | {"records": records} for entry, records in log]
        await self._threads.write(
            lambda connection: connection.execute(statement).close(), (self._insert, rows)
        )

    async def records(self, club: str, first_seq: int, last_seq: int) -> list[str]:
        column = club_events.c
        wanted = column.club_id == club, column.seq.between(first_seq, last_seq), column.records.is_not(None)
        query = select(column.records).where(*wanted).order_by(column.seq)
        return await self._threads.read(lambda db: list(db.scalars(query)))
