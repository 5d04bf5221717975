"""Where the user's games and the compiled code are kept."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The user's data folder, unless `GRASSHOPPER_DATA` names another. It may not exist yet."""
    return Path(os.environ.get("GRASSHOPPER_DATA") or platformdirs.user_data_dir("grasshopper", False))


def cache_folder() -> Path:
    return platformdirs.user_cache_path("grasshopper", False)
