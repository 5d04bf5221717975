"""Installing libraries with uv, many times faster than pip, from wherever this machine's pip would."""

import ast
import os
import platform
import re
import subprocess
from pathlib import Path

from tools.steps import ROOT, SetupFailed, run_step

CONSTRAINTS = ROOT / "constraints.txt"
# uv reads none of pip's settings. They go by the environment, because an index's address may hold a password.
_UV_NAMES = {
    "index-url": "UV_INDEX_URL",
    "extra-index-url": "UV_EXTRA_INDEX_URL",
    "find-links": "UV_FIND_LINKS",
    "trusted-host": "UV_INSECURE_HOST",
    "cert": "SSL_CERT_FILE",
    "client-cert": "SSL_CLIENT_CERT",
    "proxy": "ALL_PROXY",
}
_NO_WHEEL = re.compile(r"No matching distribution found for ([\w.-]+)|The user requested ([\w.-]+)")
_NO_NETWORK = re.compile(r"Retrying \(Retry|Could not fetch URL")


def uv_settings(pip_settings: str) -> dict[str, str] | None:
    """From what `pip config list` prints. None if pip is told to use no index."""
    told = dict(line.split("=", 1) for line in pip_settings.splitlines() if "=" in line)
    chosen = {
        name.partition(".")[2]: str(ast.literal_eval(value))
        for section in ("global.", "install.", ":env:.")
        for name, value in told.items()
        if name.startswith(section)
    }
    if chosen.get("no-index", "0").lower() not in ("0", "false", "no", "off"):
        return None
    if "find-links" in chosen:
        # pip passes over a folder that is not there.
        places = [each for each in chosen["find-links"].split() if "://" in each or Path(each).exists()]
        chosen["find-links"] = ",".join(places)
    settings = {
        uv: " ".join(chosen[pip].split("\n")).strip() for pip, uv in _UV_NAMES.items() if chosen.get(pip)
    }
    # As pip does, take the pinned version from whichever index has it.
    return settings | {"UV_INDEX_STRATEGY": "unsafe-best-match"}


def uv_environment(python: Path) -> dict[str, str] | None:
    """For `python -m uv`."""
    listed = subprocess.run(
        [python, "-m", "pip", "config", "list"], capture_output=True, text=True, check=False
    )
    settings = uv_settings(listed.stdout)
    return None if settings is None else settings | dict(os.environ)


def with_pip(python: Path, title: str, arguments: list[str]) -> None:
    pip = ["-m", "pip", "install", "--disable-pip-version-check", "--constraint", CONSTRAINTS.name]
    run_step(title, [python, *pip, *arguments])


def install(python: Path, title: str, arguments: list[str]) -> None:
    """pip stands in wherever uv cannot be had, or fails for a reason of its own."""
    try:
        if not any(python.parent.glob("uv*" if os.name == "nt" else "uv")):
            with_pip(python, "Fetching the installer", ["--only-binary=:all:", "uv"])
        if environment := uv_environment(python):
            uv = ["-m", "uv", "pip", "install", "--constraint", CONSTRAINTS.name]
            return run_step(title, [python, *uv, "--python", python, *arguments], env=environment)
    except SetupFailed:
        pass
    try:
        return with_pip(python, title, arguments)
    except SetupFailed as failure:
        raise in_a_sentence(failure) from None


def in_a_sentence(failure: SetupFailed) -> SetupFailed:
    lacking = _NO_WHEEL.search(str(failure))
    if lacking is None or _NO_NETWORK.search(str(failure)):
        return failure
    name = next(filter(None, lacking.groups()))
    return SetupFailed(
        f"There is no ready-made {name} for Python {platform.python_version()} on this {platform.system()} "
        f"({platform.machine()}), so please try Python 3.13, or play as docs/hosts/site.md describes."
    )
