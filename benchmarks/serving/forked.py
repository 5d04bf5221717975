"""A server that starts quickly, for killing it a thousand times: it is forked with its imports done."""

import multiprocessing
import os
from pathlib import Path
from typing import Self

from tests.support.server import Server, wait_for

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    [
        "httpx",
        "psycopg",
        "grasshopper.cli",
        "grasshopper.server.process.launch",
        "grasshopper.server.process.running",
        "sqlalchemy.dialects.sqlite",
        "uvloop",
    ]
)


class ForkedServer(Server):
    _child: "multiprocessing.context.ForkServerProcess | None" = None

    def start(self, wait: bool = True) -> Self:
        starts = self._times_ready() + 1
        child = self._child = _CONTEXT.Process(target=_serve, args=(self.command[3:], self._log, self._env))
        child.start()
        wait_for(lambda: self._times_ready() == starts or not child.is_alive())
        assert child.is_alive(), self.output
        return self

    def kill(self) -> None:
        if self._child is not None:
            self._child.kill()
            self._child.join()


def _serve(arguments: list[str], log: Path, settings: dict[str, str]) -> None:
    from grasshopper.cli import app

    os.environ.update(settings)
    with log.open("ab") as output:
        for stream in (1, 2):
            os.dup2(output.fileno(), stream)
    app(arguments)
