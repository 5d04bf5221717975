"""Where the user's games and the compiled code are kept."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

import platformdirs

_UNUSED_SECONDS = 14 * 24 * 3600


def data_folder() -> Path:
    """The user's data folder, unless `GRASSHOPPER_DATA` names another. It may not exist yet."""
    return Path(os.environ.get("GRASSHOPPER_DATA") or platformdirs.user_data_dir("grasshopper", False))


def cache_folder() -> Path:
    return platformdirs.user_cache_path("grasshopper", False)


def remove_unused_siblings(in_use: Path) -> None:
    """For a cache with a folder for each version. Those that another installation still uses stay."""
    with suppress(OSError):
        os.utime(in_use)
        for other in in_use.parent.iterdir():
            if other.stat().st_mtime < time.time() - _UNUSED_SECONDS:
                shutil.rmtree(other, ignore_errors=True)
