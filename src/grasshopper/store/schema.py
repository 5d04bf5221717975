"""The database's tables. A change here needs a migration, and `REVISION` names the last one."""

from typing import Any, NamedTuple

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, text

from grasshopper.club.applying import CLUB_LOG
from grasshopper.eventlog import LogKind
from grasshopper.table.events import TABLE_LOG

REVISION = "0003"
VERSION_TABLE = "grasshopper_version"
LOBBY_SECONDS = 7 * 24 * 3600
metadata = MetaData()

# Times are in seconds since 1970.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    # Set while the table is a lobby.
    Column("expires", Double),
    # Set while a bot is to move: when it runs out, any process may take over.
    Column("lease", Double),
    *(
        Index(f"tables_{name}", name, sqlite_where=only_if_set, postgresql_where=only_if_set)
        for name in ("expires", "lease")
        for only_if_set in [text(f"{name} IS NOT NULL")]
    ),
)

events = Table(
    "events",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    # The request's idempotency key.
    Column("command", Text),
    Column("event", Text, nullable=False),
    sqlite_with_rowid=False,
)

# Who is at a table, as each process sees it. Only a shared store uses it.
presence = Table(
    "presence",
    metadata,
    Column("code", Text, primary_key=True),
    Column("process", Text, primary_key=True),
    Column("attendance", Text, nullable=False),
    Column("until", Double, nullable=False),
)

notes = Table(
    "notes",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
    Column("expires", Double, index=True),
)

# When the clock of a slow game runs out.
alarms = Table(
    "alarms",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("due", Double, nullable=False, index=True),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    # Its last entry's `seq`, until a server has seen that nothing is left to do.
    Column("unsettled", Integer),
)

club_events = Table(
    "club_events",
    metadata,
    Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("event", Text, nullable=False),
    # The records of the games that the event adds, by id. They are read only when one is asked for.
    Column("records", Text),
    Column("command", Text),
)


class LogTables(NamedTuple):
    """Where the logs of one kind are: a row in `heads` for each, and its entries under `key`."""

    kind: LogKind[Any]
    heads: Table
    entries: Table
    key: str


TABLES = LogTables(TABLE_LOG, tables, events, "table_id")
CLUBS = LogTables(CLUB_LOG, clubs, club_events, "club_id")
