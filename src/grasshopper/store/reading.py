"""Reading a whole store as it is: of any revision, in use, on a disk that cannot be written, or damaged."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, MetaData, bindparam, select
from sqlalchemy.exc import DBAPIError

from grasshopper.errors import Damaged, Problem, Unavailable
from grasshopper.eventlog import Entry
from grasshopper.store.engine import engine_for, explained, is_damage, revision_of
from grasshopper.store.location import Location, in_file
from grasshopper.store.schema import REVISION, LogTables
from grasshopper.table.state import Table

Row = dict[str, Any]
_NO_WRITING = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)


class StoredLog(NamedTuple):
    row: Row
    log: list[Row]
    state: Any
    """None if it is damaged."""


class Snapshot:
    """One moment of a store. What cannot be read is left out, and named in `damaged`."""

    def __init__(self, location: Location, connection: Connection) -> None:
        self.location = location
        self.damaged: list[str] = []
        self._connection = connection
        revision = revision_of(connection)
        if revision is None:
            raise Problem("store-foreign", database=str(location))
        if revision > REVISION:
            raise Problem("store-newer")
        self.revision = revision
        self.schema = MetaData()
        self.schema.reflect(connection)

    def rows(self, query: Executable, name: str, **parameters: object) -> Iterator[Row]:
        with explained(self.location):
            try:
                for row in self._connection.execute(query, parameters).mappings():
                    # SQLite does not notice a zeroed page at the end of a long text.
                    if any(isinstance(value, str) and "\0" in value for value in row.values()):
                        self._note(name)
                    else:
                        yield dict(row)
            except DBAPIError as error:
                if not is_damage(error.orig):
                    raise
                self._note(name)

    def logs(self, stored_in: LogTables) -> Iterator[StoredLog]:
        """Each is played through, as a server would."""
        if stored_in.heads.name not in self.schema.tables:
            return
        entries = self.schema.tables[stored_in.entries.name]
        of_one = select(entries).where(entries.c[stored_in.key] == bindparam("id")).order_by(entries.c.seq)
        for row in self._heads(stored_in):
            name = row.get("code") or row["id"]
            log, state = list(self.rows(of_one, name, id=row["id"])), None
            try:
                state = stored_in.kind.replay(Entry(at["seq"], at.get("command"), at["event"]) for at in log)
            # An event of a kind that this release does not know cannot be vouched for either.
            except (Damaged, Unavailable):
                self._note(name)
            if isinstance(state, Table) and "code" not in row:
                row |= {"code": state.code, "lease": 0.0 if state.awaited_bot else None}
            yield StoredLog(row, log, None if name in self.damaged else state)

    def is_sound(self) -> bool:
        """Of the file's own structure, which also holds what no query above reads."""
        if self.location.file is None:
            return True
        try:
            return bool(self._connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok")
        except DBAPIError:
            return False

    def _heads(self, stored_in: LogTables) -> list[Row]:
        heads, entries, key = stored_in.heads.name, stored_in.entries, stored_in.key
        listed = {row["id"]: row for row in self.rows(select(self.schema.tables[heads]), heads)}
        if heads in self.damaged:
            # A log holds all that its row does.
            for row in self.rows(select(entries.c[key]).distinct(), entries.name):
                listed.setdefault(row[key], {"id": row[key]})
        return list(listed.values())

    def _note(self, name: str) -> None:
        if name not in self.damaged:
            self.damaged.append(name)


@contextmanager
def snapshot(location: Location, scratch: Path | None = None) -> Iterator[Snapshot]:
    """`scratch` is a folder with room, for when the store's own has none or is read-only."""
    file = location.file
    if file is not None and not file.is_file():
        if file.is_dir():
            raise Problem("store-is-folder", database=str(file))
        raise Problem("file-missing", path=str(file))
    with ExitStack() as stack:
        with explained(location):
            try:
                opened = Snapshot(location, _begin(location, stack))
            except DBAPIError as error:
                if file is None or getattr(error.orig, "sqlite_errorcode", 0) & 0xFF not in _NO_WRITING:
                    raise
                # Even a reader needs an index file beside the database. A running server would have made it.
                copy = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=scratch))) / "source.db"
                for ending in ("", "-wal", "-journal"):
                    if Path(f"{file}{ending}").exists():
                        shutil.copyfile(f"{file}{ending}", f"{copy}{ending}")
                opened = Snapshot(location, _begin(in_file(copy), stack))
        yield opened


def _begin(location: Location, stack: ExitStack) -> Connection:
    engine = engine_for(location)
    stack.callback(engine.dispose)
    connection = stack.enter_context(engine.connect())
    if location.file is None:
        connection.execution_options(isolation_level="REPEATABLE READ")
    else:
        connection.exec_driver_sql("BEGIN")
    return connection
