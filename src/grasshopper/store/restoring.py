"""Mending a store from a backup. Only what is damaged or named changes, so nothing deleted comes back."""

import json
import re
import time
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, select

from grasshopper.club.events import Lost
from grasshopper.errors import Damaged, Problem
from grasshopper.store import schema
from grasshopper.store.copying import checked_copy, insert_all, must_differ, numbered, put_in_place
from grasshopper.store.database import Database
from grasshopper.store.engine import explained
from grasshopper.store.location import Location, in_file
from grasshopper.store.lock import Lock
from grasshopper.store.reading import Row, Snapshot, StoredLog, entry_of, head_of, is_whole, name_of, snapshot
from grasshopper.store.salvaging import salvage
from grasshopper.store.schema import CLUBS, TABLES, LogTables
from grasshopper.table.waiting import alarm_of

_OUR_MARK = re.compile(rb'grasshopper_version|{"type":"(opened|founded)"')
_SET_ASIDE_SECONDS = 90 * 24 * 3600


class Done(Problem):
    """Something that was done, to be told. It is never raised."""


def restore(backup: Location, target: Location, names: Collection[str] = ()) -> Iterator[Problem]:
    """Gives all that it did, and as `Damaged` whatever is lost or still damaged."""
    must_differ(backup, target)
    with ExitStack() as stack:
        draft, _, _ = stack.enter_context(checked_copy(backup, target))
        is_rebuilt = target.file is not None and not _is_sound(target.file)
        knows_its_logs = True
        if target.file and is_rebuilt:
            with explained(target), closing(Lock(target.file)):
                rebuilt, knows_its_logs = salvage(target.file, backup.file or draft, draft.parent)
                aside = _set_aside(target.file)
                put_in_place(rebuilt, target.file)
            yield (
                Done("restore-rebuilt", path=str(aside))
                if knows_its_logs
                else Damaged("restore-unreadable", path=str(aside))
            )
        Database(in_file(draft), exclusive=False, backup_first=False).close()
        database = stack.enter_context(closing(Database(target, exclusive=False)))
        with snapshot(in_file(draft)) as saved, snapshot(target) as now:
            plans = [
                plan for kind in (TABLES, CLUBS) for plan in _plans(kind, saved, now, names, knows_its_logs)
            ]
            notes = [] if names else _lost_notes(saved, now, is_rebuilt)
        if unknown := set(names) - {name for _, name, *_ in plans}:
            raise Problem("restore-not-in-backup", names=", ".join(sorted(unknown)))
        for stored_in, name, ours, theirs in plans:
            with explained(target), database.engine.begin() as writing:
                told = _mend(writing, stored_in, name, ours, theirs)
            yield told
        with explained(target), database.engine.begin() as writing:
            for row in notes:
                writing.execute(schema.notes.delete().filter_by(key=row["key"]))
                if "value" in row:
                    writing.execute(schema.notes.insert(), row)
            if is_rebuilt:
                _set_alarms(writing, target)
        if notes:
            yield Done("restore-notes", count=len(notes))


def _is_sound(file: Path) -> bool:
    try:
        with snapshot(in_file(file)) as store:
            for table in store.schema.tables.values():
                deque(store.rows(select(table), ""), maxlen=0)
            return store.is_sound() and not store.unreadable
    except Problem as problem:
        # Another program's file must not be taken for a damaged one.
        is_ours = file.is_file() and _OUR_MARK.search(file.read_bytes())
        if problem.code in ("store-unusable", "store-foreign") and is_ours:
            return False
        raise


def _set_aside(file: Path) -> Path:
    aside = numbered(file, "damaged")
    for ending in ("", "-wal"):
        with suppress(FileNotFoundError):
            Path(f"{file}{ending}").rename(f"{aside}{ending}")
    Path(f"{file}-shm").unlink(missing_ok=True)
    return aside


Plan = tuple[LogTables, str, StoredLog | None, StoredLog | None]


def _plans(
    stored_in: LogTables, saved: Snapshot, now: Snapshot, names: Collection[str], knows_its_logs: bool
) -> Iterator[Plan]:
    """For each log that needs a look: its name, and the store's and the backup's copy."""
    in_backup = {row["id"]: row for row in saved.heads(stored_in)}
    for head in now.heads(stored_in):
        ours, saved_head = now.log(stored_in, head), in_backup.pop(head["id"], None)
        theirs = saved.log(stored_in, saved_head) if saved_head else None
        name = name_of(saved_head or ours.row)
        # A log only grows, so one that is shorter than its backup has lost its end.
        is_harmed = (
            ours.state is None or ours.is_headless or (theirs is not None and len(ours.log) < len(theirs.log))
        )
        if name in names if names else is_harmed:
            yield stored_in, name, ours, theirs
    for head in in_backup.values():
        if name_of(head) in names if names else not knows_its_logs:
            yield stored_in, name_of(head), None, saved.log(stored_in, head)


def _mend(
    writing: Connection, stored_in: LogTables, name: str, ours: StoredLog | None, theirs: StoredLog | None
) -> Problem:
    own, saved = ours.log if ours else [], theirs.log if theirs else []
    if ours and ours.state and not ours.is_headless and len(own) >= len(saved):
        return Done("restore-left-alone", name=name)
    log, state, lost = _longest_healthy(stored_in, saved, own)
    if state is None:
        return Damaged("restore-impossible", name=name)
    _, heads, entries, key = stored_in
    log_id = log[0][key]
    if writing.scalar(select(heads.c.id).where(heads.c.get("code", heads.c.id) == name)) not in (
        None,
        log_id,
    ):
        return Damaged("store-code-clash", code=name)
    if lost:
        text = json.dumps([row for row in own if row not in log], default=repr)
        writing.execute(
            schema.notes.insert(),
            {
                "key": f"set-aside-{log_id}-{time.time()}",
                "value": text,
                "expires": time.time() + _SET_ASIDE_SECONDS,
            },
        )
    writing.execute(entries.delete().where(entries.c[key] == log_id))
    writing.execute(heads.delete().filter_by(id=log_id))
    writing.execute(heads.insert(), head_of(log_id, state))
    insert_all(writing, entries, iter(log))
    writing.execute(schema.alarms.delete().filter_by(table_id=log_id))
    if stored_in is TABLES and alarm_of(state):
        writing.execute(schema.alarms.insert(), {"table_id": log_id, "due": alarm_of(state)})
    return (
        Damaged("restore-partly", name=name, count=len(log), lost=lost)
        if lost
        else Done("restore-whole", name=name, count=len(log))
    )


def _longest_healthy(stored_in: LogTables, saved: list[Row], own: list[Row]) -> tuple[list[Row], Any, int]:
    """The backup's entries, and then the store's own later ones. Also the state, and how many are lost."""
    later = {row["seq"]: row for row in own if isinstance(row["seq"], int) and row["seq"] >= len(saved)}
    log, length = list(saved), max(later, default=len(saved) - 1) + 1
    state, lost = stored_in.kind.replay(map(entry_of, log)) if log else None, 0
    for seq in range(len(log), min(length, len(log) + 2 * len(later) + 1_000)):
        try:
            row = later[seq]
            state = stored_in.kind.after(state, entry_of(row), seq)
            if not is_whole(row):
                row, lost = row | dict.fromkeys(row.keys() & {"records", "command"}), lost + 1
        except (KeyError, Damaged):
            if stored_in is TABLES or not log:
                return log, state, length - seq
            # A club's later entries mostly hold without this one, and one of them may have shut a door.
            row, lost = (
                log[0] | {"seq": seq, "event": Lost().entry(seq, 0).event, "command": None, "records": None},
                lost + 1,
            )
            state = stored_in.kind.replay(map(entry_of, [*log, row]))
        log.append(row)
    return log, state, lost


def _lost_notes(saved: Snapshot, now: Snapshot, is_rebuilt: bool) -> list[Row]:
    """The backup's rows for the damaged ones. With a key alone, the backup has none."""
    ours = {row["key"]: is_whole(row) for row in now.rows(select(schema.notes), "notes", even_damaged=True)}
    theirs = {row["key"]: row for row in saved.rows(select(schema.notes), "notes")}
    lost = [key for key in theirs if key not in ours] if is_rebuilt else []
    return [theirs.get(key, {"key": key}) for key in (*lost, *(key for key in ours if not ours[key]))]


def _set_alarms(writing: Connection, target: Location) -> None:
    with snapshot(target) as store:
        due = [(each.row["id"], each.state and alarm_of(each.state)) for each in store.logs(TABLES)]
    writing.execute(schema.alarms.delete())
    insert_all(writing, schema.alarms, ({"table_id": table_id, "due": at} for table_id, at in due if at))
