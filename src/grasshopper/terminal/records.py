"""The records of finished games, in the user's data folder."""

import json
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from grasshopper.files.folders import data_folder
from grasshopper.files.saving import write_atomically
from grasshopper.locales import say


def keep_record(record: Mapping[str, Any]) -> Path:
    """The same game gets the same file again."""
    day = datetime.fromisoformat(record["played_at"]).astimezone()
    # A server chooses the id, and must not choose the folder with it.
    name = "".join(filter(str.isalnum, record["id"]))[:8]
    path = data_folder() / "records" / f"{day:%Y-%m-%d}-{name}.json"
    write_atomically(path, json.dumps(record).encode())
    return path


def whereabouts(path: Path, seat: int) -> list[str]:
    return [say("terminal-record-kept", path=str(path)), say("terminal-record-uses", seat=seat)]
