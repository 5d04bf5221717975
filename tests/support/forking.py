"""The command, started in a tenth of the time: it is forked from a process that has done its imports."""

import multiprocessing
import os
import sys
from collections.abc import Mapping, Sequence
from multiprocessing import resource_tracker
from pathlib import Path
from typing import Any

IMPORTED = [
    "grasshopper.cli",
    "grasshopper.server.process.launch",
    "grasshopper.server.process.running",
    "alembic.command",
    "psycopg",
    "pywebpush",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "uvloop",
]


class Forked:
    """`grasshopper` with these arguments, writing to `log`. It has the calls of a `Popen`."""

    def __init__(self, arguments: Sequence[str], log: Path, env: Mapping[str, str]) -> None:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(IMPORTED)
        self._process = context.Process(target=_run, args=(arguments, log, env))
        self._process.start()
        assert self._process.pid is not None
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float | None = None) -> int:
        self._process.join(timeout)
        assert self._process.exitcode is not None, "it is still running"
        return self._process.exitcode


def _run(arguments: Sequence[str], log: Path, env: Mapping[str, str]) -> None:
    from grasshopper import workers
    from grasshopper.cli import main

    os.environ.clear()
    os.environ.update(env)
    with log.open("ab") as output:
        for stream in (1, 2):
            os.dup2(output.fileno(), stream)
    # It gets a tracker of its own, as any program does, which tidies up when it is killed.
    trackers: Any = resource_tracker
    trackers._resource_tracker.__init__()
    # Other tests keep the cores busy, so work of low priority would wait for minutes.
    workers._NICENESS = dict.fromkeys(workers._NICENESS, 0)
    sys.argv[1:] = arguments
    main()
