"""Running one step of the set-up: say what it is, show that it moves, and skip it when nothing changed."""

import hashlib
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
Command = Sequence[str | Path]
_LINES_SHOWN_ON_FAILURE = 40


class SetupFailed(Exception):
    """The message says what failed and what to do about it."""


def run_step(title: str, command: Command, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    """Run `command` behind a row of dots, and show its output only if it fails."""
    print(f"{title} ", end="", file=sys.stderr, flush=True)
    started = time.monotonic()
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log) as step,
    ):
        while step.returncode is None:
            print(".", end="", file=sys.stderr, flush=True)
            with suppress(subprocess.TimeoutExpired):
                step.wait(2)
        print(f" {time.monotonic() - started:.0f} s", file=sys.stderr)
        if step.returncode:
            log.seek(0)
            last_lines = log.read().decode(errors="replace").splitlines()[-_LINES_SHOWN_ON_FAILURE:]
            raise SetupFailed("\n".join([*last_lines, "", f"This step failed: {title}."]))


class Stamp:
    """Remembers, in `file`, the content of the sources from which something was last made."""

    def __init__(self, file: Path, sources: Iterable[Path], detail: str = "") -> None:
        digest = hashlib.sha256(detail.encode())
        for source in sorted(sources):
            digest.update(f"\0{source.parent.name}/{source.name}\0".encode() + source.read_bytes())
        self._file = file
        self._fingerprint = digest.hexdigest()

    @property
    def fresh(self) -> bool:
        return self._file.is_file() and self._file.read_text() == self._fingerprint

    def renew(self) -> None:
        self._file.write_text(self._fingerprint)


def run_to_the_end(main: Callable[[list[str]], int]) -> NoReturn:
    try:
        sys.exit(main(sys.argv[1:]))
    except (SetupFailed, OSError) as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        sys.exit(130)
