"""`./test`."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from tools import environment, programs, web
from tools.environment import PROGRAMS, PYTHON
from tools.steps import ROOT, Command

_IN_PARALLEL = [
    # Browser and server tests spend about half of their time waiting.
    f"--numprocesses={min(2 * (os.cpu_count() or 1), 8)}",
    "--dist=loadfile",
    # By the number of their tests, the long browser files would come last, and leave a core idle.
    "--no-loadscope-reorder",
    "--durations=10",
]
# With a cold cache, every worker and every server would compile the same at once.
_COMPILING: dict[str, Command] = {
    "the kernel": [PYTHON, "-m", "grasshopper.coach.warming"],
    "the engine": [PYTHON, "-c", "from grasshopper.site import engine; engine.folder()"],
}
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
    quick = "--quick" in arguments
    pytest_arguments = [argument for argument in arguments if argument != "--quick"]
    slow = " ".join(_SLOW_TESTS.values()).split() if quick else []
    pytest: Command = [PYTHON, "-m", "pytest", *(f"--ignore-glob=tests*/{name}" for name in slow)]
    programs.install_missing()
    environment.prepare(for_checks=True)
    npm = environment.npm()
    settings = npm.environment | {"PATH": os.pathsep.join([str(PROGRAMS), npm.environment["PATH"]])}
    # Containers often set this, and then each of the tests' many processes compiles all that it imports.
    settings.pop("PYTHONDONTWRITEBYTECODE", None)
    if pytest_arguments:
        return subprocess.call([*pytest, *pytest_arguments], cwd=ROOT, env=settings)
    checkers: dict[str, Command] = {
        "ruff check": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "import-linter": [PROGRAMS / "lint-imports"],
        "mypy": [PYTHON, "-m", "mypy"],
        "Biome and svelte-check": [*npm.command, "--prefix", web.WEB, "run", "check"],
        "Vitest": [*npm.command, "--prefix", web.WEB, "test"],
    }
    failed = run_checks(checkers, {} if quick else _COMPILING, [*pytest, *_IN_PARALLEL], settings)
    print(f"Failed: {', '.join(failed)}." if failed else "All checks passed.", file=sys.stderr)
    return 1 if failed else 0


def run_checks(
    checkers: dict[str, Command], preparations: dict[str, Command], pytest: Command, settings: dict[str, str]
) -> list[str]:
    """The names of those that fail. The checkers run one by one beside the preparations and then pytest."""

    def passes(name: str, command: Command, output: int | None = subprocess.PIPE) -> bool:
        started = time.monotonic()
        done = subprocess.run(command, cwd=ROOT, env=settings, stdout=output, stderr=subprocess.STDOUT)
        said = done.stdout.decode(errors="replace") if done.returncode and output else ""
        verdict = "failed" if done.returncode else "passed"
        print(f"\n{said}== {name} {verdict}, {time.monotonic() - started:.0f} s", file=sys.stderr, flush=True)
        return done.returncode == 0

    beside = ThreadPoolExecutor(1)
    try:
        checked = beside.map(passes, checkers, checkers.values())
        passed = {name: passes(name, command) for name, command in preparations.items()}
        passed["pytest"] = passes("pytest", pytest, output=None)
        passed |= zip(checkers, checked, strict=True)
    finally:
        beside.shutdown(cancel_futures=True)
    return [name for name in passed if not passed[name]]
