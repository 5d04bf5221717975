"""The backups that a server makes by itself: one a day, and one before its schema changes."""

import glob
import logging
import shutil
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from grasshopper.errors import Damaged
from grasshopper.files.folders import data_folder
from grasshopper.store.copying import DRAFT_PREFIX, Counts, back_up
from grasshopper.store.location import Location
from grasshopper.store.schema import REVISION

log = logging.getLogger(__name__)
_NAME = "grasshopper-%Y-%m-%d-%H%M%S.db"
# How many are kept: the newest of each of so many hours, days, weeks and months that have one.
_KEPT = {"%Y-%j-%H": 3, "%Y-%j": 7, "%G-%V": 5, "%Y-%m": 12}
_PARTIAL_KEPT = 3


def add_backup(source: Location, folder: Path) -> Counts:
    """Only a whole backup lets older ones go."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # What a server left that was stopped in the middle of one.
    for draft in folder.glob(f"{DRAFT_PREFIX}*"):
        if draft.stat().st_mtime < time.time() - 12 * 3600:
            shutil.rmtree(draft, ignore_errors=True)
    try:
        count = back_up(source, folder / datetime.now(UTC).strftime(_NAME), overwrite=True)
    except Damaged:
        # The first holds the most, if the damage spreads.
        for file in sorted(folder.glob("grasshopper-????-??-??-??????.partial-*.db"))[1:-_PARTIAL_KEPT]:
            file.unlink(missing_ok=True)
        raise
    thin_out(folder)
    return count


def thin_out(folder: Path) -> None:
    made = {}
    for file in folder.iterdir():
        with suppress(ValueError):
            made[datetime.strptime(file.name, _NAME)] = file
    kept = set()
    for period, count in _KEPT.items():
        newest = {moment.strftime(period): moment for moment in sorted(made)}
        kept |= set(list(newest.values())[-count:])
    for moment in made.keys() - kept:
        made[moment].unlink(missing_ok=True)


def back_up_before_migration(source: Location) -> None:
    home = source.file or data_folder() / "postgresql.db"
    # One process upgrades at a time, so any such draft is that of one which was killed.
    prefix = f".{home.name}-upgrade-"
    for draft in home.parent.glob(f"{glob.escape(prefix)}*"):
        shutil.rmtree(draft, ignore_errors=True)
    try:
        back_up(source, home.with_stem(f"{home.stem}.before-{REVISION}"), overwrite=True, draft_prefix=prefix)
    except Damaged:
        # The healthy logs are saved, and one that is not must not keep the others from being played.
        log.error("the backup before the migration lacks damaged logs")
