"""Copying a whole store: into a backup file, or from one database into another."""

import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import islice
from pathlib import Path

from sqlalchemy import Connection, MetaData, Table, select

from grasshopper.errors import Damaged, Problem
from grasshopper.store import schema
from grasshopper.store.database import Database, engine_for, explained, upgrade
from grasshopper.store.location import Location, in_file
from grasshopper.store.lock import Lock, lock_file
from grasshopper.store.reading import Row, Snapshot, snapshot
from grasshopper.store.schema import events, tables

DRAFT_PREFIX = ".grasshopper-draft-"
_AT_ONCE = 200
_MOST_NAMED = 20
# A backup copies every other SQL table row by row.
_NOT_BY_ROW = {tables.name, events.name, schema.presence.name, schema.VERSION_TABLE}


def back_up(source: Location, file: Path, *, overwrite: bool = False) -> int:
    """Copy one moment of a store that may be serving into a SQLite file. Gives the number of tables.

    Of a damaged store, what is healthy is saved beside `file`, which stays as it is.
    """
    target = in_file(file)
    assert target.file is not None
    _must_differ(source, target)
    if target.file.is_dir():
        raise Problem("store-is-folder", database=str(target))
    if target.file.exists() and not overwrite:
        raise Problem("store-backup-exists", path=str(file))
    if Path(f"{target.file}-wal").exists():
        raise Problem("store-in-use", database=str(target))
    with _checked_copy(source, target) as (draft, count, damaged), explained(target):
        if damaged is None:
            _put_in_place(draft, target.file)
            return count
        # Numbered, because an earlier one may hold more.
        partial, number = target.file, 0
        while partial.exists() or not number or partial == source.file:
            number += 1
            partial = target.file.with_stem(f"{target.file.stem}.partial-{number}")
        _put_in_place(draft, partial)
    raise Damaged("store-backup-damaged", damage=damaged, count=count, path=str(partial))


def migrate(
    source: Location, target: Location, differing: Callable[[list[str]], object] = lambda codes: None
) -> int:
    """Add the source's tables to the target, all or none. Gives the number of those that it lacked.

    `differing` is told the codes of the tables that were passed over although their logs differ.
    """
    _must_differ(source, target)
    with ExitStack() as stack:
        # A server would go on storing moves that the copy lacks. None can where the lock cannot be written.
        if source.file is not None and lock_file(source.file).exists():
            with suppress(sqlite3.Error):
                stack.callback(Lock(source.file).release)
        draft, _, damaged = stack.enter_context(_checked_copy(source, target))
        if damaged:
            raise Damaged("store-migrate-damaged", damage=damaged)
        # The source may be of an older revision. It stays so, and the draft is brought up to date.
        origin = stack.enter_context(closing(Database(in_file(draft), exclusive=False, backup_first=False)))
        copy = stack.enter_context(closing(Database(target)))
        with explained(target), origin.engine.connect() as reading, copy.engine.begin() as writing:
            count, passed_over = _merge_tables(reading, writing)
            passed_over += _merge_clubs(reading, writing)
            _merge_rows(reading, writing, schema.notes)
    if passed_over:
        differing(passed_over)
    return count


def named(codes: list[str]) -> str:
    return ", ".join(codes[:_MOST_NAMED]) + (", …" if codes[_MOST_NAMED:] else "")


def _must_differ(source: Location, target: Location) -> None:
    if source.url == target.url:
        raise Problem("store-same", database=str(source))


@contextmanager
def _checked_copy(source: Location, target: Location) -> Iterator[tuple[Path, int, Problem | None]]:
    """A temporary file of the source's revision, the number of its tables, and the source's damage."""
    with ExitStack() as stack:
        with explained(target):
            if target.file is not None:
                target.file.parent.mkdir(parents=True, exist_ok=True)
            beside = target.file and target.file.parent
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=beside)))
            draft = folder / "backup.db"
            draft.touch(mode=0o600)
        engine = engine_for(in_file(draft))
        stack.callback(engine.dispose)
        with snapshot(source, folder) as origin, explained(target if target.file else in_file(draft)):
            with engine.begin() as writing:
                count = _fill(writing, origin)
            engine.dispose()
            sound = origin.is_sound()
        with snapshot(in_file(draft)) as written:
            if not written.is_sound():
                raise Damaged("store-file-damaged", database=str(target))
        damage = None if sound else Damaged("store-file-damaged", database=str(source))
        if origin.damaged:
            damage = Damaged("store-tables-damaged", database=str(source), tables=named(origin.damaged))
        yield draft, count, damage


def _fill(writing: Connection, origin: Snapshot) -> int:
    # What belongs to a damaged table is kept all the same.
    writing.exec_driver_sql("PRAGMA foreign_keys=OFF")
    writing.exec_driver_sql("BEGIN")
    upgrade(writing, origin.revision)
    as_it_was = MetaData()
    as_it_was.reflect(writing)
    count = 0
    for stored in origin.tables():
        if stored.table is not None:
            writing.execute(as_it_was.tables[tables.name].insert(), stored.row)
            writing.execute(events.insert(), stored.log)
            count += 1
    for table in _copied_by_row(as_it_was):
        for rows in _batches(origin.rows(select(table), table.name)):
            writing.execute(table.insert(), rows)
    return count


def _put_in_place(draft: Path, file: Path) -> None:
    draft.replace(file)
    # The new name must outlast a loss of power. Windows cannot open a folder.
    with suppress(OSError):
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _merge_tables(reading: Connection, writing: Connection) -> tuple[int, list[str]]:
    count, differing = 0, []
    for row in reading.execute(select(tables)).mappings().all():
        there = writing.scalar(select(tables.c.id).where(tables.c.code == row["code"]))
        log = select(events).where(events.c.table_id == row["id"]).order_by(events.c.seq)
        if there is None:
            writing.execute(tables.insert(), dict(row))
            writing.execute(events.insert(), list(map(dict, reading.execute(log).mappings())))
            for alarm in reading.execute(select(schema.alarms).filter_by(table_id=row["id"])).mappings():
                writing.execute(schema.alarms.insert(), dict(alarm))
            count += 1
        elif there != row["id"]:
            raise Problem("store-code-clash", code=row["code"])
        elif reading.execute(log).all() != writing.execute(log).all():
            differing.append(row["code"])
    return count, differing


def _merge_clubs(reading: Connection, writing: Connection) -> list[str]:
    """Like a table, a club is copied whole or not at all. Gives the ids of those whose logs differ."""
    differing, entry = [], schema.club_events.c
    for club in reading.scalars(select(schema.clubs.c.id)).all():
        log = select(schema.club_events).where(entry.club_id == club).order_by(entry.seq)
        if not (there := writing.execute(log).all()):
            writing.execute(schema.clubs.insert(), {"id": club})
            for rows in _batches(map(dict, reading.execute(log).mappings())):
                writing.execute(schema.club_events.insert(), rows)
        elif there != reading.execute(log).all():
            differing.append(club)
    return differing


def _merge_rows(reading: Connection, writing: Connection, table: Table) -> None:
    key = list(table.primary_key)
    there = set(map(tuple, writing.execute(select(*key))))
    rows = map(dict, reading.execute(select(table)).mappings())
    for lacking in _batches(row for row in rows if tuple(row[part.name] for part in key) not in there):
        writing.execute(table.insert(), lacking)


def _copied_by_row(metadata: MetaData) -> list[Table]:
    return [table for table in metadata.sorted_tables if table.name not in _NOT_BY_ROW]


def _batches(rows: Iterator[Row]) -> Iterator[list[Row]]:
    while batch := list(islice(rows, _AT_ONCE)):
        yield batch
