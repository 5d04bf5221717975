"""`./test`."""

import os
import subprocess
import sys
import time

from tools import environment, programs, web
from tools.environment import PROGRAMS, PYTHON
from tools.steps import ROOT, Command

# Browser and server tests spend much of their time waiting, so one worker more than cores pays.
_WORKERS = min((os.cpu_count() or 1) + 1, 6)


def main(pytest_arguments: list[str]) -> int:
    programs.install_missing()
    environment.prepare(for_checks=True)
    npm = environment.npm()
    checks: dict[str, Command] = {
        "ruff check": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "import-linter": [PROGRAMS / "lint-imports"],
        "Biome and svelte-check": [*npm.command, "--prefix", web.WEB, "run", "check"],
        "pytest": [
            PYTHON,
            "-m",
            "pytest",
            f"--numprocesses={_WORKERS}",
            "--dist=loadfile",
            "--durations=10",
        ],
    }
    if pytest_arguments:
        checks = {"pytest": [PYTHON, "-m", "pytest", *pytest_arguments]}
    settings = npm.environment | {"PATH": os.pathsep.join([str(PROGRAMS), npm.environment["PATH"]])}
    failed = [name for name, command in checks.items() if not _passes(name, command, settings)]
    print(f"Failed: {', '.join(failed)}." if failed else "All checks passed.", file=sys.stderr)
    return 1 if failed else 0


def _passes(name: str, command: Command, settings: dict[str, str]) -> bool:
    print(f"\n== {name}", file=sys.stderr, flush=True)
    started = time.monotonic()
    status = subprocess.call(command, cwd=ROOT, env=settings)
    print(f"== {name}: {time.monotonic() - started:.0f} s", file=sys.stderr, flush=True)
    return status == 0
