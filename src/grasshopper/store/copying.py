"""Copying a whole store into a file, and checking it on the way."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, Table, select

from grasshopper.errors import Damaged, Problem
from grasshopper.store import schema
from grasshopper.store.engine import engine_for, explained, upgrade
from grasshopper.store.location import Location, in_file
from grasshopper.store.reading import Row, Snapshot, snapshot
from grasshopper.store.schema import CLUBS, TABLES

DRAFT_PREFIX = ".grasshopper-draft-"
_AT_ONCE = 200
_MOST_NAMED = 20


class Counts(NamedTuple):
    tables: int
    clubs: int


def back_up(
    source: Location, file: Path, *, overwrite: bool = False, draft_prefix: str = DRAFT_PREFIX
) -> Counts:
    """Copy one moment of a store that may be serving into a SQLite file.

    Of a damaged store, what is healthy is saved beside `file`, which stays as it is.
    """
    target = in_file(file)
    assert target.file is not None
    must_differ(source, target)
    if target.file.is_dir():
        raise Problem("store-is-folder", database=str(target))
    if target.file.exists() and not overwrite:
        raise Problem("store-backup-exists", path=str(file))
    if Path(f"{target.file}-wal").exists():
        raise Problem("store-in-use", database=str(target))
    with checked_copy(source, target, draft_prefix) as (draft, saved, damaged), explained(target):
        if damaged is None:
            put_in_place(draft, target.file)
            return saved
        partial = numbered(target.file, "partial")
        put_in_place(draft, partial)
    raise Damaged(
        "store-backup-damaged", damage=damaged, tables=saved.tables, clubs=saved.clubs, path=str(partial)
    )


def numbered(file: Path, kind: str) -> Path:
    """A free name beside `file`. An earlier one stays, since it may hold more."""
    names = (file.with_stem(f"{file.stem}.{kind}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def named(codes: list[str]) -> str:
    return ", ".join(codes[:_MOST_NAMED]) + (", …" if codes[_MOST_NAMED:] else "")


def must_differ(source: Location, target: Location) -> None:
    if source.url == target.url:
        raise Problem("store-same", database=str(source))


@contextmanager
def checked_copy(
    source: Location, target: Location, prefix: str = DRAFT_PREFIX
) -> Iterator[tuple[Path, Counts, Problem | None]]:
    """A temporary file of the source's revision, how much it holds, and the source's damage."""
    with ExitStack() as stack:
        with explained(target):
            if target.file is not None:
                target.file.parent.mkdir(parents=True, exist_ok=True)
            beside = target.file and target.file.parent
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix=prefix, dir=beside)))
            draft = folder / "backup.db"
            draft.touch(mode=0o600)
        engine = engine_for(in_file(draft))
        stack.callback(engine.dispose)
        with snapshot(source, folder) as origin, explained(target if target.file else in_file(draft)):
            with engine.begin() as writing:
                saved = _fill(writing, origin)
            engine.dispose()
            sound = origin.is_sound()
        with snapshot(in_file(draft)) as written:
            if not written.is_sound():
                raise Damaged("store-file-damaged", database=str(target))
        damage = None if sound else Damaged("store-file-damaged", database=str(source))
        if origin.damaged:
            damage = Damaged("store-tables-damaged", database=str(source), tables=named(origin.damaged))
        yield draft, saved, damage


def _fill(writing: Connection, origin: Snapshot) -> Counts:
    # What belongs to a damaged table is kept all the same.
    writing.exec_driver_sql("PRAGMA foreign_keys=OFF")
    writing.exec_driver_sql("BEGIN")
    upgrade(writing, origin.revision)
    copied, left = [], dict(origin.schema.tables)
    for stored_in in (TABLES, CLUBS):
        heads, entries = (left.pop(each.name, each) for each in (stored_in.heads, stored_in.entries))
        for stored in origin.logs(stored_in):
            if stored.state is not None:
                writing.execute(
                    heads.insert(),
                    {name: stored.row[name] for name in heads.columns.keys() & stored.row.keys()},
                )
                writing.execute(entries.insert(), stored.log)
                copied.append(stored_in.key)
    for name in sorted(left.keys() & schema.metadata.tables.keys() - {schema.presence.name}):
        insert_all(writing, left[name], origin.rows(select(left[name]), name))
    return Counts(copied.count(TABLES.key), copied.count(CLUBS.key))


def put_in_place(draft: Path, file: Path) -> None:
    draft.replace(file)
    # The new name must outlast a loss of power. Windows cannot open a folder.
    with suppress(OSError):
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def insert_all(writing: Connection, table: Table, rows: Iterator[Row]) -> None:
    while batch := list(islice(rows, _AT_ONCE)):
        writing.execute(table.insert(), batch)
