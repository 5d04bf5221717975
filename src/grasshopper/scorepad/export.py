"""The pad as static files, for a web space with no server of ours."""

import json
import shutil
from pathlib import Path

from grasshopper.errors import Problem

STATIC = Path(__file__).parent.parent / "static"
# The web build lists the pad's files here. Its presence also marks a folder as an earlier export.
_LIST = "pad-files.json"
_WITH_SERVER = '<meta name="grasshopper-server" content="yes"'
_WITHOUT_SERVER = '<meta name="grasshopper-server" content="no"'


def export_pad(folder: Path) -> int:
    """Write the pad into a new or empty folder, or over an earlier export. Returns the number of files."""
    if not (STATIC / _LIST).is_file():
        raise Problem("pad-export-not-built")
    has_other_files = folder.is_dir() and any(folder.iterdir()) and not (folder / _LIST).is_file()
    if folder.is_file() or has_other_files or folder.resolve() == STATIC.resolve():
        raise Problem("pad-export-folder-taken", path=str(folder))
    names = [_LIST, *json.loads((STATIC / _LIST).read_text(encoding="utf-8"))]
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(STATIC / name, folder / name)
    page = (STATIC / "pad.html").read_text(encoding="utf-8").replace(_WITH_SERVER, _WITHOUT_SERVER)
    for name in ("pad.html", "index.html"):
        (folder / name).write_text(page, encoding="utf-8")
    return len(names) + 1
