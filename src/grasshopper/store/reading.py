"""Reading a whole store as it is: of any revision, in use, on a disk that cannot be written, or damaged."""

import json
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, MetaData, bindparam, select
from sqlalchemy.exc import DBAPIError

from grasshopper.data import UNREADABLE
from grasshopper.errors import Damaged, Problem, Unavailable
from grasshopper.eventlog import Entry
from grasshopper.store.engine import engine_for, explained, is_damage, revision_of
from grasshopper.store.location import Location, in_file
from grasshopper.store.schema import LOBBY_SECONDS, REVISION, LogTables
from grasshopper.table.state import Table

Row = dict[str, Any]
_NO_WRITING = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)


class StoredLog(NamedTuple):
    row: Row
    # With any rows that are damaged.
    log: list[Row]
    state: Any
    """None if it is damaged."""
    # Its own row is missing or wrong. `row` is then made from the log.
    is_headless: bool


def is_whole(row: Row) -> bool:
    """SQLite notices neither a zeroed page at the end of a long text, nor a text that has become bytes."""
    if any(isinstance(value, bytes) or (isinstance(value, str) and "\0" in value) for value in row.values()):
        return False
    try:
        return row.get("records") is None or isinstance(json.loads(row["records"]), dict)
    except UNREADABLE:
        return False


def entry_of(row: Row) -> Entry:
    return Entry(row["seq"], row.get("command"), row["event"])


def name_of(head: Row) -> str:
    """A table's code, or a club's id."""
    return str(head.get("code") or head["id"])


def head_of(log_id: str, state: Any) -> Row:
    """A log holds all that its row does."""
    if not isinstance(state, Table):
        return {"id": log_id, "unsettled": state.revision}
    expires = time.time() + LOBBY_SECONDS if state.game is None else None
    return {"id": log_id, "code": state.code, "expires": expires, "lease": 0.0 if state.awaited_bot else None}


class Snapshot:
    """One moment of a store. What cannot be read is left out, and named in `damaged`."""

    def __init__(self, location: Location, connection: Connection) -> None:
        self.location = location
        self.damaged: list[str] = []
        # Some of it could not even be fetched.
        self.unreadable = False
        self._connection = connection
        revision = revision_of(connection)
        if revision is None:
            raise Problem("store-foreign", database=str(location))
        if revision > REVISION:
            raise Problem("store-newer")
        self.revision = revision
        self.schema = MetaData()
        self.schema.reflect(connection)

    def rows(
        self, query: Executable, name: str, even_damaged: bool = False, **parameters: object
    ) -> Iterator[Row]:
        with explained(self.location):
            try:
                for row in map(dict, self._connection.execute(query, parameters).mappings()):
                    if not (is_healthy := is_whole(row)):
                        self._note(name)
                    if is_healthy or even_damaged:
                        yield row
            except DBAPIError as error:
                if not is_damage(error.orig):
                    raise
                self.unreadable = True
                self._note(name)

    def logs(self, stored_in: LogTables) -> Iterator[StoredLog]:
        return (self.log(stored_in, head) for head in self.heads(stored_in))

    def heads(self, stored_in: LogTables) -> list[Row]:
        """With an id alone for entries whose own row is gone. Deleting a log leaves none."""
        heads, entries, key = self.schema.tables.get(stored_in.heads.name), stored_in.entries, stored_in.key
        if heads is None:
            return []
        listed = {row["id"]: row for row in self.rows(select(heads), heads.name)}
        for row in self.rows(select(entries.c[key]).distinct(), entries.name):
            listed.setdefault(row[key], {"id": row[key], "is_gone": True})
        return list(listed.values())

    def log(self, stored_in: LogTables, head: Row) -> StoredLog:
        """It is played through, as a server would."""
        entries, name, state = self.schema.tables[stored_in.entries.name], name_of(head), None
        of_one = select(entries).where(entries.c[stored_in.key] == bindparam("id")).order_by(entries.c.seq)
        log = list(self.rows(of_one, name, even_damaged=True, id=head["id"]))
        # An event of a kind that this release does not know cannot be vouched for either.
        with suppress(Damaged, Unavailable):
            state = None if name in self.damaged else stored_in.kind.replay(map(entry_of, log))
        is_headless = "is_gone" in head or (isinstance(state, Table) and state.code != head["code"])
        if state is None or is_headless:
            self._note(name)
        return StoredLog(
            head_of(head["id"], state) if state and is_headless else head, log, state, is_headless
        )

    def is_sound(self) -> bool:
        """Of the file's own structure, which also holds what no query above reads."""
        if self.location.file is None:
            return True
        try:
            return bool(self._connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok")
        except DBAPIError:
            return False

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
