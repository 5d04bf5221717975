"""A real server in a process of its own, which a test or a benchmark can kill and start again."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Self, TypeVar

from tests.support.forking import Forked

T = TypeVar("T")


def wait_for(find: Callable[[], T | None], seconds: float = 90) -> T:
    """The first true thing that `find` gives."""
    give_up, pause = time.monotonic() + seconds, 0.005
    while not (found := find()):
        assert time.monotonic() < give_up, f"gave up waiting for {find}"
        # Most things come at once, and asking often for the others would only hold them up.
        time.sleep(pause := min(1.5 * pause, 0.1))
    return found


def reserve_port() -> tuple[int, socket.socket]:
    """A free port, and a socket that never listens: it keeps others off, yet lets a server have the port."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform != "linux":
        # Elsewhere two sockets cannot share a port in this way.
        holder.close()
    return port, holder


class Server:
    """`grasshopper serve` with `flags`; with `family`, the bare command, which alone offers Invite.

    Where `forks` is set, as in the tests, only a `fresh` one starts an interpreter of its own.
    """

    forks = False

    def __init__(
        self,
        folder: Path | str,
        *flags: object,
        database: Path | str | None = None,
        family: bool = False,
        fresh: bool = False,
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = database or self.folder / "games.db"
        self.port, self._holder = reserve_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process: subprocess.Popen[bytes] | Forked | None = None
        self._fresh = fresh or not self.forks
        self._log = self.folder / f"server-{self.port}.log"
        arguments = ["--no-browser" if family else "serve", "--port", self.port, "--database", self.database]
        self.command = [sys.executable, "-m", "grasshopper", *map(str, [*arguments, *flags])]
        self._env = {"GRASSHOPPER_PRECOMPILE": "0", "GRASSHOPPER_BACKUPS": "off", **(env or {})}
        self._starts = 0

    def __enter__(self) -> Self:
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._holder.close()

    @property
    def output(self) -> str:
        """All that it has printed and logged, over all of its starts."""
        return self._log.read_text(encoding="utf-8") if self._log.exists() else ""

    @property
    def pid(self) -> int:
        assert self.process is not None
        return self.process.pid

    def start(self, wait: bool = True) -> Self:
        if self.process is None:
            self._starts = self._times_ready() + 1
            self.process = self._launch()
        process = self.process
        if wait:
            wait_for(lambda: self._times_ready() == self._starts or process.poll() is not None)
            assert process.poll() is None, self.output
        return self

    def kill(self) -> None:
        """SIGKILL."""
        if self.process is not None:
            self.process.kill()
            self.process.wait()
            self.process = None

    def stop(self) -> int:
        """SIGTERM. Gives the exit status."""
        assert self.process is not None
        self.process.terminate()
        status = self.process.wait(60)
        self.process = None
        return status

    def restart(self) -> Self:
        """Killed, and started again on the same port and database."""
        self.kill()
        return self.start()

    def _launch(self) -> subprocess.Popen[bytes] | Forked:
        env = os.environ | self._env
        if not self._fresh:
            return Forked(self.command[3:], self._log, env)
        with self._log.open("ab") as log:
            return subprocess.Popen(self.command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=env)

    def _times_ready(self) -> int:
        return self.output.count(f"{self.url}/")
