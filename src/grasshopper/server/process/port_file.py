"""A small file beside the database: the port to keep, and where a running server can be found."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path


@dataclass(frozen=True)
class PortFile:
    # A browser's storage belongs to one port, so the family's command comes back to the same one.
    port: int | None = None
    # Valid only while a server holds the database's lock.
    running: str | None = None
    version: int = 1


def read_port_file(home: Path) -> PortFile:
    try:
        fields = json.loads(_file(home).read_bytes())
        port, running = fields.get("port"), fields.get("running")
    except (OSError, ValueError, AttributeError):
        return PortFile()
    return PortFile(
        port if type(port) is int and 0 < port < 65536 else None,
        running if isinstance(running, str) else None,
    )


def write_port_file(home: Path, running: str | None, port: int | None = None) -> None:
    """A full disk is no reason not to start."""
    before = read_port_file(home)
    draft = Path(f"{_file(home)}.new")
    with suppress(OSError):
        draft.write_text(json.dumps(asdict(replace(before, running=running, port=port or before.port))))
        draft.replace(_file(home))


def _file(home: Path) -> Path:
    return Path(f"{home}.port")
