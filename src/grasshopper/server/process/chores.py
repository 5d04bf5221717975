"""What a server does on the side, each time in a process that gives way to everything else."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from grasshopper.coach import warming
from grasshopper.errors import Problem
from grasshopper.store import Location
from grasshopper.workers import ProcessPool

log = logging.getLogger(__name__)
T = TypeVar("T")
_HOUR = 3600
_SECONDS_FOR_THE_FIRST_PAGE = 3


async def back_up_daily(source: Location, folder: Path) -> None:
    from grasshopper.store.backups import add_backup

    await asyncio.sleep(_SECONDS_FOR_THE_FIRST_PAGE)
    while True:
        hours = 24
        try:
            log.info("backed up", extra=(await _aside(10, add_backup, source, folder))._asdict())
        except Exception as error:
            # A problem's own text can name tables by their codes.
            cause = (
                error.details.get("cause", error.code) if isinstance(error, Problem) else type(error).__name__
            )
            log.error("backup failed", extra={"cause": cause})
            hours = 1
        await asyncio.sleep(hours * _HOUR)


async def compile_once() -> None:
    await asyncio.sleep(_SECONDS_FOR_THE_FIRST_PAGE)
    if warming.is_needed():
        try:
            await _aside(19, warming.warm)
        except Exception as error:
            log.warning("compiling failed", extra={"error": type(error).__name__})


async def _aside(niceness: int, work: Callable[..., T], *arguments: object) -> T:
    with closing(ProcessPool(1, niceness)) as pool:
        return await asyncio.wrap_future(pool.submit(work, *arguments))
