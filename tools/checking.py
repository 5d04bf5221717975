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
# What `--quick` leaves out, by the name of a folder or a file at any depth of tests/.
_SLOW_TESTS = {
    "need the compiled kernel": "adapters arena champion coach kernel site training test_plain_positions.py",
    "need a browser or servers": "browser test_databases.py test_proxy.py test_several_servers.py",
    "start many processes": "test_coach_routes.py test_docs.py test_faults.py test_launch.py test_package.py",
    "kill servers, or wait for clocks": "test_club_faults.py test_push.py",
    "stage a host or its failures": "test_container.py test_damage.py test_hosting.py test_pgbouncer.py",
    "ask the package index": "test_wheels.py",
    "play or fuzz at length": "test_app.py test_bad_input.py test_schema.py test_secrecy.py",
    "sit at a server's table": "test_in_person.py test_join.py",
}


def main(arguments: list[str]) -> int:
    pytest_arguments = [argument for argument in arguments if argument != "--quick"]
    slow = " ".join(_SLOW_TESTS.values()).split()
    selection = [f"--ignore-glob=tests*/{name}" for name in slow] if "--quick" in arguments else []
    programs.install_missing()
    environment.prepare(for_checks=True)
    npm = environment.npm()
    checks: dict[str, Command] = {
        "ruff check": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "import-linter": [PROGRAMS / "lint-imports"],
        "Biome and svelte-check": [*npm.command, "--prefix", web.WEB, "run", "check"],
        "Vitest": [*npm.command, "--prefix", web.WEB, "test"],
        "pytest": [
            PYTHON,
            "-m",
            "pytest",
            f"--numprocesses={_WORKERS}",
            "--dist=loadfile",
            # By the number of their tests, the long browser files would come last, and leave a core idle.
            "--no-loadscope-reorder",
            "--durations=10",
            *selection,
        ],
    }
    if pytest_arguments:
        checks = {"pytest": [PYTHON, "-m", "pytest", *selection, *pytest_arguments]}
    settings = npm.environment | {"PATH": os.pathsep.join([str(PROGRAMS), npm.environment["PATH"]])}
    # Containers often set this, and then each of the tests' many processes compiles all that it imports.
    settings.pop("PYTHONDONTWRITEBYTECODE", None)
    failed = [name for name, command in checks.items() if not _passes(name, command, settings)]
    print(f"Failed: {', '.join(failed)}." if failed else "All checks passed.", file=sys.stderr)
    return 1 if failed else 0


def _passes(name: str, command: Command, settings: dict[str, str]) -> bool:
    print(f"\n== {name}", file=sys.stderr, flush=True)
    started = time.monotonic()
    status = subprocess.call(command, cwd=ROOT, env=settings)
    print(f"== {name}: {time.monotonic() - started:.0f} s", file=sys.stderr, flush=True)
    return status == 0
