"""Rebuilding a SQLite file whose pages are damaged, from every row that can still be read."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Table

from grasshopper.store import schema
from grasshopper.store.engine import engine_for, upgrade
from grasshopper.store.location import in_file
from grasshopper.store.schema import CLUBS, TABLES

Row = dict[str, object]
_PAGE = 4096
# In the header: the number of pages, and the list of the free ones. SQLite does without them.
_PAGE_COUNTS = slice(28, 40)


def salvage(file: Path, backup: Path, folder: Path) -> tuple[Path, bool]:
    """A sound file in `folder`, and whether it still says which tables and clubs there are."""
    source, rebuilt = folder / "source.db", folder / "rebuilt.db"
    for ending in ("", "-wal"):
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{file}{ending}", f"{source}{ending}")
    rebuilt.touch(mode=0o600)
    engine = engine_for(in_file(rebuilt))
    with engine.begin() as connection:
        upgrade(connection, schema.REVISION)
    engine.dispose()
    if not _opens(source) and not _mend_first_page(source, backup):
        return rebuilt, False
    with closing(sqlite3.connect(source)) as reading, closing(sqlite3.connect(rebuilt)) as writing, writing:
        reading.row_factory, reading.text_factory = sqlite3.Row, lambda text: text.decode(errors="replace")
        for table in schema.metadata.sorted_tables:
            _insert(writing, table, _scanned(reading, table))
        for stored_in in (TABLES, CLUBS):
            _, heads, entries, key = stored_in
            ids = f"SELECT id FROM {heads.name} UNION SELECT {key} FROM {entries.name}"
            for (log_id,) in writing.execute(ids).fetchall():
                _fill_gaps(reading, writing, stored_in, log_id)
    return rebuilt, True


def _opens(file: Path) -> bool:
    with closing(sqlite3.connect(file)) as connection, suppress(sqlite3.DatabaseError):
        return bool(connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0])
    return False


def _mend_first_page(file: Path, backup: Path) -> bool:
    """It says where each SQL table begins. The backup's says the same if the file then proves sound."""
    with backup.open("rb") as good, file.open("r+b") as damaged:
        page = bytearray(good.read(_PAGE))
        page[_PAGE_COUNTS] = bytes(12)
        damaged.write(page)
    with closing(sqlite3.connect(file)) as connection, suppress(sqlite3.DatabaseError):
        found = "\n".join(text for (text,) in connection.execute("PRAGMA integrity_check(1000000)"))
        return all(line == "ok" or "***" in line or "never used" in line for line in found.splitlines())
    return False


def _scanned(reading: sqlite3.Connection, table: Table) -> Iterator[Row]:
    """From both ends, since a scan stops at the first damaged page."""
    keys = [column.name for column in table.primary_key] if table is schema.events else ["rowid"]
    for direction in ("ASC", "DESC"):
        order = ", ".join(f"{key} {direction}" for key in keys)
        with suppress(sqlite3.DatabaseError):
            yield from map(dict, reading.execute(f"SELECT * FROM {table.name} NOT INDEXED ORDER BY {order}"))
            return


def _fill_gaps(
    reading: sqlite3.Connection, writing: sqlite3.Connection, stored_in: schema.LogTables, log_id: str
) -> None:
    """One by one, for what lies between two damaged pages or just beside one."""
    entries, of_log = stored_in.entries, f"FROM {stored_in.entries.name} WHERE {stored_in.key} = ?"
    known = {seq for (seq,) in writing.execute(f"SELECT seq {of_log}", [log_id])}
    seq = 0
    while seq <= max(known, default=0) + 1:
        with suppress(sqlite3.DatabaseError):
            if seq not in known and (
                row := reading.execute(f"SELECT * {of_log} AND seq = ? LIMIT 1", [log_id, seq]).fetchone()
            ):
                _insert(writing, entries, iter([dict(row)]))
                known.add(seq)
        seq += 1


def _insert(writing: sqlite3.Connection, table: Table, rows: Iterator[Row]) -> None:
    names = table.columns.keys()
    statement = (
        f"INSERT OR IGNORE INTO {table.name} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"
    )
    writing.executemany(statement, ([row.get(name) for name in names] for row in rows))
