"""How one server is set up."""

import errno
import ipaddress
import os
import re
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from grasshopper.errors import Problem

DEFAULT_PORT = 8420
LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
_ORIGIN = re.compile(r"https?://[a-z0-9.-]+(:\d+)?")
_PATH = re.compile(r"(/[\w.~-]+)*", re.ASCII)


def _usual_workers() -> int:
    return min(4, max(1, (os.cpu_count() or 1) - 1))


@dataclass(frozen=True)
class Settings:
    root_path: str = ""
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    push_services: tuple[str, ...] = ()
    rate_limit: bool = True
    bot_workers: int = _usual_workers()
    passphrase: str | None = field(default=None, repr=False)
    # None is a folder beside a SQLite file, and no backups of PostgreSQL.
    backups: Path | Literal["off"] | None = None
    # Only the family's own command lets the host open the server to the home network.
    may_invite: bool = False

    def backup_folder(self, database: Path | None) -> Path | None:
        if self.backups == "off":
            return None
        return self.backups or (database.with_name(f"{database.stem}-backups") if database else None)


def read_root_path(typed: str) -> str:
    path = f"/{typed.strip().strip('/')}".rstrip("/")
    if not _PATH.fullmatch(path):
        raise Problem("server-wrong-root-path", path=typed)
    return path


def read_public_url(typed: str | None) -> str | None:
    if not typed:
        return None
    try:
        url = urlsplit(typed.strip())
        plain = url.port != 0 and not (url.query or url.fragment or url.username)
    except ValueError:
        raise Problem("server-wrong-public-url") from None
    if url.scheme not in ("http", "https") or not url.hostname or not plain:
        raise Problem("server-wrong-public-url")
    return f"{url.scheme}://{url.netloc.lower()}{url.path.rstrip('/')}/"


def read_proxies(typed: str) -> tuple[str, ...]:
    proxies = tuple(typed.replace(",", " ").split())
    for proxy in proxies:
        try:
            ipaddress.ip_network(proxy)
        except ValueError:
            raise Problem("server-wrong-proxy", found=proxy) from None
    return proxies


def read_push_services(typed: str) -> tuple[str, ...]:
    """A bare host means https."""
    names = (each.lower().rstrip("/") for each in typed.replace(",", " ").split())
    services = tuple(each if "://" in each else f"https://{each}" for each in names)
    for service in services:
        if not _ORIGIN.fullmatch(service):
            raise Problem("push-wrong-host", found=service[:100])
    return services


def read_backups(typed: str | None) -> Path | Literal["off"] | None:
    """Better to hear at the start than in a log that the folder cannot be written."""
    if not typed or typed == "off":
        return "off" if typed else None
    folder = Path(typed).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        # A full disk is no reason not to start.
        if error.errno != errno.ENOSPC:
            raise Problem("saving-failed", path=typed, cause=error.strerror or str(error)) from None
    return folder
