"""Copying one database into another."""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

from sqlalchemy import Connection, Table, select

from grasshopper.errors import Damaged, Problem
from grasshopper.store import schema
from grasshopper.store.copying import Counts, checked_copy, insert_all, must_differ
from grasshopper.store.database import Database
from grasshopper.store.engine import explained
from grasshopper.store.location import Location, in_file
from grasshopper.store.lock import Lock, lock_file
from grasshopper.store.schema import CLUBS, TABLES, LogTables


def migrate(
    source: Location, target: Location, differing: Callable[[list[str]], object] = lambda codes: None
) -> Counts:
    """Add the source's tables and clubs to the target, all or none. Counts those that it lacked.

    `differing` is told the codes of the tables that were passed over although their logs differ.
    """
    must_differ(source, target)
    with ExitStack() as stack:
        # A server would go on storing moves that the copy lacks. None can where the lock cannot be written.
        if source.file is not None and lock_file(source.file).exists():
            with suppress(sqlite3.Error):
                stack.callback(Lock(source.file).close)
        draft, _, damaged = stack.enter_context(checked_copy(source, target))
        if damaged:
            raise Damaged("store-migrate-damaged", damage=damaged)
        # The source may be of an older revision. It stays so, and the draft is brought up to date.
        origin = stack.enter_context(closing(Database(in_file(draft), exclusive=False, backup_first=False)))
        copy = stack.enter_context(closing(Database(target)))
        with explained(target), origin.engine.connect() as reading, copy.engine.begin() as writing:
            copied, passed_over = _merge_logs(reading, writing, TABLES)
            clubs, clubs_passed_over = _merge_logs(reading, writing, CLUBS)
            passed_over += clubs_passed_over
            alarms = reading.execute(select(schema.alarms)).mappings()
            insert_all(writing, schema.alarms, (dict(each) for each in alarms if each["table_id"] in copied))
            _merge_rows(reading, writing, schema.notes)
    if passed_over:
        differing(passed_over)
    return Counts(len(copied), len(clubs))


def _merge_logs(reading: Connection, writing: Connection, stored_in: LogTables) -> tuple[set[str], list[str]]:
    """A log is copied whole or not at all. Gives the ids that were, and the names of those that differ."""
    copied, differing, (_, heads, entries, key) = set(), [], stored_in
    # A club has no code.
    name = heads.c.get("code", heads.c.id)
    for row in reading.execute(select(heads)).mappings().all():
        there = writing.scalar(select(heads.c.id).where(name == row[name.name]))
        log = select(entries).where(entries.c[key] == row["id"]).order_by(entries.c.seq)
        if there is None:
            writing.execute(heads.insert(), dict(row))
            insert_all(writing, entries, map(dict, reading.execute(log).mappings()))
            copied.add(row["id"])
        elif there != row["id"]:
            raise Problem("store-code-clash", code=row["code"])
        elif reading.execute(log).all() != writing.execute(log).all():
            differing.append(row[name.name])
    return copied, differing


def _merge_rows(reading: Connection, writing: Connection, table: Table) -> None:
    key = list(table.primary_key)
    there = set(map(tuple, writing.execute(select(*key))))
    rows = map(dict, reading.execute(select(table)).mappings())
    insert_all(writing, table, (row for row in rows if tuple(row[part.name] for part in key) not in there))
