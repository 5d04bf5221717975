"""Copying a whole store: into a backup file, or from one database into another."""

import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from sqlalchemy import Connection, select

from grasshopper.errors import Problem
from grasshopper.store.database import Database, explained
from grasshopper.store.location import Location, in_file
from grasshopper.store.lock import Lock, lock_file
from grasshopper.store.schema import events, notes, tables

_AT_ONCE = 200


def back_up(source: Location, file: Path, *, overwrite: bool = False) -> int:
    """Copy one moment of a store that may be serving into a SQLite file. Gives the number of tables."""
    target = in_file(file)
    assert target.file is not None
    _must_differ(source, target)
    if target.file.is_dir():
        raise Problem("store-is-folder", database=str(target))
    if target.file.exists() and not overwrite:
        raise Problem("store-backup-exists", path=str(file))
    if Path(f"{target.file}-wal").exists():
        raise Problem("store-in-use", database=str(target))
    with closing(Database(source, exclusive=False, create=False)) as origin, explained(target):
        target.file.parent.mkdir(parents=True, exist_ok=True)
        # A failed copy must leave neither half a backup nor a damaged older one.
        with tempfile.TemporaryDirectory(dir=target.file.parent) as folder:
            draft = Path(folder) / "backup.db"
            with closing(Database(in_file(draft), exclusive=False)) as copy:
                count = _copy(origin, copy)
            draft.replace(target.file)
    return count


def migrate(source: Location, target: Location) -> int:
    """Add the source's tables to the target, all or none. Gives the number of those that it lacked."""
    _must_differ(source, target)
    with ExitStack() as stack:
        origin = stack.enter_context(closing(Database(source, exclusive=False, create=False)))
        # A server would go on storing moves that the copy lacks. A backup, perhaps read-only, has no lock.
        if source.file is not None and lock_file(source.file).exists():
            with explained(source):
                stack.callback(Lock(source.file).release)
        return _copy(origin, stack.enter_context(closing(Database(target))))


def _must_differ(source: Location, target: Location) -> None:
    if source.url == target.url:
        raise Problem("store-same", database=str(source))


def _copy(origin: Database, copy: Database) -> int:
    with explained(origin.location), origin.engine.connect() as reading:
        if origin.location.file is None:
            reading.execution_options(isolation_level="REPEATABLE READ")
        else:
            reading.exec_driver_sql("BEGIN")
        all_tables = [dict(row) for row in reading.execute(select(tables)).mappings()]
        keys = reading.scalars(select(notes.c.key)).all()
        count = 0
        with explained(copy.location), copy.engine.begin() as writing:
            for start in range(0, len(all_tables), _AT_ONCE):
                count += _copy_tables(reading, writing, all_tables[start : start + _AT_ONCE])
            for start in range(0, len(keys), _AT_ONCE):
                some = notes.c.key.in_(keys[start : start + _AT_ONCE])
                there = writing.scalars(select(notes.c.key).where(some)).all()
                lacking = reading.execute(select(notes).where(some, notes.c.key.not_in(there)))
                if rows := [dict(row) for row in lacking.mappings()]:
                    writing.execute(notes.insert(), rows)
    return count


def _copy_tables(reading: Connection, writing: Connection, rows: list[dict[str, object]]) -> int:
    same_codes = select(tables.c.code, tables.c.id).where(tables.c.code.in_([row["code"] for row in rows]))
    there = {code: table_id for code, table_id in writing.execute(same_codes)}  # noqa: C416
    for row in rows:
        if there.get(row["code"], row["id"]) != row["id"]:
            raise Problem("store-code-clash", code=str(row["code"]))
    if new := [row for row in rows if row["code"] not in there]:
        writing.execute(tables.insert(), new)
        logs = reading.execute(select(events).where(events.c.table_id.in_([row["id"] for row in new])))
        writing.execute(events.insert(), [dict(row) for row in logs.mappings()])
    return len(new)
