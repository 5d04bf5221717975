"""Connecting to a database, its errors, and the revision of its schema."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

from sqlalchemy import Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from grasshopper.errors import Problem, missing_extra
from grasshopper.store.location import Location
from grasshopper.store.schema import VERSION_TABLE

READERS = 4
POSTGRES_OPTIONS: dict[str, Any] = {
    "connect_timeout": 3,
    "tcp_user_timeout": 8000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "application_name": "grasshopper",
}


@contextmanager
def explained(location: Location) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        cause = location.without_secrets(cause_of(error))
        raise Problem("store-unusable", database=str(location), cause=cause) from None


def cause_of(error: BaseException) -> str:
    """The driver's first line: the others can quote a row."""
    cause = getattr(error, "strerror", None) or getattr(error, "orig", error)
    if "Could not decode" in str(cause):
        return "a stored text is damaged"
    return " ".join(str(cause).strip().partition("\n")[0].split()).rstrip(".")


def is_damage(cause: object) -> bool:
    """Whether the driver's error says that a part of a SQLite file cannot be read."""
    code = getattr(cause, "sqlite_errorcode", None)
    if code is None:
        return isinstance(cause, sqlite3.OperationalError) and "Could not decode" in str(cause)
    return bool(code & 0xFF == sqlite3.SQLITE_CORRUPT or code == sqlite3.SQLITE_IOERR_READ)


def engine_for(location: Location) -> Engine:
    options: dict[str, Any] = {"timeout": 5}
    if location.file is None:
        if find_spec("psycopg") is None:
            raise missing_extra("postgres")
        options = {name: value for name, value in POSTGRES_OPTIONS.items() if name not in location.url.query}
        # Prepared statements do not pass every connection pooler.
        options["prepare_threshold"] = None
    # The parameters hold hidden cards, so no error may quote them.
    try:
        engine = create_engine(
            location.url, connect_args=options, hide_parameters=True, pool_size=READERS + 2
        )
    except ArgumentError:
        raise Problem("store-wrong-url") from None
    if location.file is not None:
        event.listen(engine, "connect", _set_up_sqlite)
    else:
        # A pooler can hand this connection another client's notifications, which psycopg would keep for ever.
        event.listen(engine, "connect", lambda connection, _: connection.add_notify_handler(_ignore))
    return engine


def _ignore(_notification: object) -> None:
    pass


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # With WAL, only FULL survives a loss of power; macOS needs fullfsync as well.
    for setting in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {setting}")


def upgrade(connection: Connection, revision: str) -> None:
    # Only now, because it takes a good part of a second.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", f"{__package__}:migrations")
    command.upgrade(config, revision)


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    return connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))  # type: ignore[no-any-return]
