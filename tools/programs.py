"""The programs that the tests drive: finding them, and installing them where that is allowed."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tools.steps import SetupFailed, run_step


@dataclass(frozen=True)
class Program:
    names: tuple[str, ...]
    debian: str
    homebrew: str

    def find(self) -> str | None:
        # Debian keeps servers off an ordinary user's PATH.
        servers = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        path = os.pathsep.join([*os.get_exec_path(), "/usr/sbin", *map(str, servers)])
        return next(filter(None, (shutil.which(name, path=path) for name in self.names)), None)


CHROMIUM = Program(("chromium", "chromium-browser", "google-chrome"), "chromium", "chromium")
# The same engine without the browser around it, which opens a page at half the cost.
CHROMIUM_SHELL = Program(("chromium-headless-shell", *CHROMIUM.names), "chromium-headless-shell", "chromium")
NGINX = Program(("nginx",), "nginx", "nginx")
POSTGRES = Program(("initdb",), "postgresql", "postgresql")
CADDY = Program(("caddy",), "caddy", "caddy")
PGBOUNCER = Program(("pgbouncer",), "pgbouncer", "pgbouncer")
MOSQUITTO = Program(("mosquitto",), "mosquitto", "mosquitto")
FIREFOX = Program(("firefox-esr", "firefox"), "firefox-esr", "firefox")
WEBKIT = Program(("WebKitWebDriver",), "webkit2gtk-driver", "webkitgtk")
XVFB = Program(("Xvfb",), "xvfb", "xorg-server")
IP = Program(("ip",), "iproute2", "iproute2mac")
NEEDED = (
    CHROMIUM,
    CHROMIUM_SHELL,
    FIREFOX,
    WEBKIT,
    XVFB,
    NGINX,
    POSTGRES,
    CADDY,
    PGBOUNCER,
    MOSQUITTO,
    IP,
    Program(("unshare",), "util-linux", "util-linux"),
    Program(("git",), "git", "git"),
    Program(("openssl",), "openssl", "openssl"),
)


def install_missing(needed: tuple[Program, ...] = NEEDED) -> None:
    missing = [program for program in needed if not program.find()]
    if not missing:
        return
    packages = [program.debian for program in missing]
    lacking = f"The tests need {', '.join(packages)}."
    if sys.platform == "darwin":
        raise SetupFailed(f"{lacking} Run: brew install {' '.join({each.homebrew for each in missing})}")
    if not shutil.which("apt-get"):
        raise SetupFailed(f"{lacking} Install them and put them on the PATH; on Windows, run ./test in WSL.")
    install = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
    as_root = _way_to_root()
    if as_root is None:
        raise SetupFailed(f"{lacking} Run: sudo apt-get update && sudo {' '.join(install)}")
    run_step("Reading the system's package lists", [*as_root, "apt-get", "update"])
    run_step(
        f"Installing {', '.join(packages)}", [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", *install]
    )


def _way_to_root() -> list[str] | None:
    if os.geteuid() == 0:
        return []
    sudo = ["sudo", "--non-interactive"]
    allowed = shutil.which("sudo") and subprocess.run([*sudo, "true"], capture_output=True).returncode == 0
    return sudo if allowed else None
