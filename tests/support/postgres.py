"""A real PostgreSQL in a temporary folder, on loopback."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Self

import psycopg

from tests.support.server import reserve_port, wait_for
from tools.programs import POSTGRES

PASSWORD = "meadow-secret"


class Postgres:
    def __init__(self) -> None:
        initdb = POSTGRES.find()
        assert initdb, "PostgreSQL is missing; ./test installs it"
        self._programs = Path(initdb).resolve().parent
        # Not under pytest's folder, which only its owner may enter: PostgreSQL refuses to run as root.
        self._folder = Path(tempfile.mkdtemp(prefix="grasshopper-postgres-"))
        self._how: dict[str, Any] = {"cwd": self._folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:
            shutil.chown(self._folder, "nobody")
            self._how["user"] = "nobody"
        self.port, self._holder = reserve_port()
        self._process: subprocess.Popen[bytes] | None = None
        self._numbers = itertools.count()

    def __enter__(self) -> Self:
        secret = self._folder / "password"
        secret.write_text(PASSWORD)
        secret.chmod(0o644)
        options = [
            "-U",
            "grasshopper",
            "-A",
            "password",
            "--pwfile",
            str(secret),
            "-E",
            "UTF8",
            "--no-locale",
        ]
        subprocess.run(
            [self._programs / "initdb", "-D", "data", "--no-sync", *options], check=True, **self._how
        )
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.crash()
        self._holder.close()
        shutil.rmtree(self._folder)

    def url(self, database: str) -> str:
        return f"postgresql://grasshopper:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self) -> str:
        """The URL of an empty one."""
        name = f"games{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self) -> Self:
        if self._process is None:
            command = [
                str(self._programs / "postgres"),
                "-D",
                "data",
                "-h",
                "127.0.0.1",
                "-p",
                str(self.port),
            ]
            self._process = subprocess.Popen([*command, "-k", ""], stderr=subprocess.DEVNULL, **self._how)
            wait_for(self._answers)
        return self

    def crash(self) -> None:
        """An immediate stop: no checkpoint is written, so the next start has to recover."""
        if self._process is not None:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()
            self._process = None

    def _answers(self) -> bool:
        assert self._process is not None and self._process.poll() is None, "PostgreSQL did not start"
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True
