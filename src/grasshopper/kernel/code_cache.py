"""Where compiled code is kept."""

import hashlib
import tempfile
from functools import cache
from pathlib import Path

from grasshopper.files.folders import cache_folder, data_folder, remove_unused_siblings


def source_hash(folder: Path = Path(__file__).parent) -> str:
    """Numba does not notice a change in a function that another file calls, so all files are the key."""
    sources = b"".join(path.read_bytes() for path in sorted(folder.rglob("*.py")))
    return hashlib.sha256(sources).hexdigest()[:16]


@cache
def code_folder() -> Path | None:
    """The first of the user's folders that can be written to. Without one, every process compiles."""
    for parent in (cache_folder(), data_folder()):
        folder = parent / "kernel" / source_hash()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        remove_unused_siblings(folder)
        return folder
    return None
