"""The app as static files, for a web space with no server of ours."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from grasshopper.errors import Problem
from grasshopper.files.saving import write_atomically
from grasshopper.site import engine
from grasshopper.site.relays import checked_relays
from grasshopper.site.release import FILE_LIST, PAGES, SERVICE_WORKER, STATIC, Release

# It marks a folder as written by this program, and lists the files that a new release replaces.
_WRITTEN = "grasshopper-files.json"


def write_site(folder: Path, relays: Iterable[str]) -> int:
    """Into a new or empty folder, or over an earlier one. Returns the number of files."""
    if not (STATIC / FILE_LIST).is_file():
        raise Problem("site-not-built")
    is_ours = (folder / _WRITTEN).is_file()
    is_taken = folder.is_dir() and not is_ours and any(each.name != ".git" for each in folder.iterdir())
    if folder.is_file() or is_taken or folder.resolve() == STATIC.resolve():
        raise Problem("site-folder-taken", path=str(folder))

    release = Release(has_server=False, relays=checked_relays(relays))
    # Without ".nojekyll", GitHub Pages leaves out the files whose names begin with an underscore.
    files = {".nojekyll": b""} | {name: release.read(name) for name in release.files()}
    files |= {f"engine/{path.name}": path.read_bytes() for path in engine.folder().glob("[!.]*")}
    outdated = set(_listed(folder / _WRITTEN)) - files.keys()
    write_atomically(folder / _WRITTEN, json.dumps(sorted(files.keys() | outdated)).encode())
    # The folder may be served meanwhile, so what names the other files comes last.
    for name in sorted(files, key=lambda name: (name == SERVICE_WORKER, name in PAGES)):
        write_atomically(folder / name, files[name])
    for name in outdated:
        if (folder / name).resolve().is_relative_to(folder.resolve()):
            (folder / name).unlink(missing_ok=True)
    write_atomically(folder / _WRITTEN, json.dumps(sorted(files)).encode())
    return len(files) + 1


def _listed(path: Path) -> list[str]:
    with suppress(FileNotFoundError, ValueError, TypeError):
        return [name for name in json.loads(path.read_bytes()) if (path.parent / name).is_file()]
    return []
