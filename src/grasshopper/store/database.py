"""Opening a database, and bringing its schema up to date."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from grasshopper.errors import Problem
from grasshopper.store.backups import back_up_before_migration
from grasshopper.store.engine import engine_for, explained, revision_of, upgrade
from grasshopper.store.location import Location
from grasshopper.store.lock import Lock
from grasshopper.store.schema import REVISION, VERSION_TABLE

_MIGRATION_LOCK = 0x6772_6173_7368


class Database:
    """`exclusive` keeps other servers off a SQLite file; PostgreSQL is always shared."""

    def __init__(self, location: Location, *, exclusive: bool = True, backup_first: bool = True) -> None:
        self.location = location
        self.engine = engine_for(location)
        self._lock: Lock | None = None
        try:
            with explained(location):
                if location.file is not None:
                    _prepare_file(location.file)
                    self._lock = Lock(location.file) if exclusive else None
                with self.engine.begin() as connection:
                    _bring_up_to_date(connection, location, backup_first)
                if location.file is not None and exclusive:
                    with self.engine.connect() as connection:
                        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                        # Better to hear now than at the first move that the file cannot be written.
                        connection.execute(text(f"DELETE FROM {VERSION_TABLE} WHERE 0"))
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.engine.dispose()
        if self._lock is not None:
            self._lock.close()


def _prepare_file(file: Path) -> None:
    if file.is_dir():
        raise Problem("store-is-folder", database=str(file))
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        # It holds everybody's cards.
        file.touch(mode=0o600)


def _bring_up_to_date(connection: Connection, location: Location, backup_first: bool) -> None:
    if revision_of(connection) == REVISION:
        return
    # Processes that start together wait here, and all but the first then find nothing left to do.
    if location.file is None:
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    else:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    revision = revision_of(connection)
    if revision is None and location.file and inspect(connection).get_table_names():
        raise Problem("store-foreign", database=str(location))
    if revision is not None and revision > REVISION:
        raise Problem("store-newer")
    if revision == REVISION:
        return
    if revision is not None and backup_first:
        back_up_before_migration(location)
    upgrade(connection, REVISION)
