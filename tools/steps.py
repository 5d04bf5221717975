"""Running one step of the set-up: say what it is, show that it moves, and skip it when nothing changed."""

import hashlib
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
Command = Sequence[str | Path]
_LINES_SHOWN_ON_FAILURE = 40


class SetupFailed(Exception):
    """The message says what failed and what to do about it."""


def run_step(title: str, command: Command, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    """Run `command` behind a row of dots, and show its output only if it fails."""
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log) as step,
    ):
        if threading.current_thread() is threading.main_thread():
            _show_dots(title, lambda: step.poll() is not None)
        if step.wait():
            log.seek(0)
            last_lines = log.read().decode(errors="replace").splitlines()[-_LINES_SHOWN_ON_FAILURE:]
            raise SetupFailed("\n".join([*last_lines, "", f"This step failed: {title}."]))


@contextmanager
def meanwhile(title: str, steps: Callable[[], None] | None) -> Iterator[None]:
    """Run these steps unseen beside those of the block, and then wait for what is left of them."""
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(steps) if steps else None
        yield
        if running:
            _show_dots(title, running.done)
            running.result()


def _show_dots(title: str, is_done: Callable[[], bool]) -> None:
    print(f"{title} .", end="", file=sys.stderr, flush=True)
    started, looks = time.monotonic(), 0
    while not is_done():
        time.sleep(0.05)
        looks += 1
        print("" if looks % 40 else ".", end="", file=sys.stderr, flush=True)
    print(f" {time.monotonic() - started:.0f} s", file=sys.stderr)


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
