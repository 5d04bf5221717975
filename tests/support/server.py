"""A real server in a process of its own, which a test can kill and start again."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

from tests.helpers import GRASSHOPPER


def wait_for(find, seconds=90):
    """The first true thing that `find` gives."""
    give_up = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < give_up, f"gave up waiting for {find}"
        time.sleep(0.02)
    return found


def reserve_port():
    """A bound socket that never listens. It keeps others off the port, yet lets a server have it."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder


class Server:
    """`grasshopper serve` with `flags`; with `family`, the bare command, which alone offers Invite."""

    def __init__(self, folder, *flags, database=None, family=False, env=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = database or self.folder / "games.db"
        self._holder = reserve_port()
        self.port = self._holder.getsockname()[1]
        if sys.platform != "linux":
            # Elsewhere two sockets cannot share a port in this way.
            self._holder.close()
        self.url = f"http://127.0.0.1:{self.port}"
        self._log = self.folder / f"server-{self.port}.log"
        place = ["--port", self.port, "--database", self.database]
        self._command = [*GRASSHOPPER, "--no-browser" if family else "serve", *map(str, [*place, *flags])]
        self._env = env or {}
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._holder.close()

    @property
    def output(self):
        """All that it has printed and logged, over all of its starts."""
        return self._log.read_text(encoding="utf-8") if self._log.exists() else ""

    def start(self, wait=True):
        if self.process is None:
            self._starts = self._times_ready() + 1
            with self._log.open("ab") as log:
                self.process = subprocess.Popen(
                    self._command,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    env=os.environ | self._env,
                )
        if wait:
            wait_for(lambda: self._times_ready() == self._starts or self.process.poll() is not None)
            assert self.process.poll() is None, self.output
        return self

    def kill(self):
        """SIGKILL."""
        self._end(subprocess.Popen.kill)

    def stop(self):
        """SIGTERM. Gives the exit status."""
        return self._end(subprocess.Popen.terminate)

    def restart(self):
        """Killed, and started again on the same port and database."""
        self.kill()
        return self.start()

    def _times_ready(self):
        return self.output.count(f"{self.url}/")

    def _end(self, how):
        process, self.process = self.process, None
        if process is None:
            return None
        how(process)
        return process.wait(60)
