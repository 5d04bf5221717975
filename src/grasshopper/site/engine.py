"""The engine's files: Pyodide, this package's Python, and the kernel as WebAssembly.

They are cut into small gzipped parts, each named by its content. So no host needs to compress anything,
a cut download goes on at the next part, and an update fetches only the parts that have changed.
"""

import gzip
import json
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib import metadata
from importlib.util import find_spec
from io import BytesIO
from itertools import chain
from pathlib import Path

from grasshopper.files.folders import cache_folder, remove_unused_siblings
from grasshopper.files.saving import write_atomically

PACKAGE = Path(__file__).parent.parent
PYODIDE = PACKAGE / "static" / "pyodide"
# What a device loads of each library, by the name that it is installed under.
LIBRARIES = {
    "annotated-types": ["annotated_types"],
    "attrs": ["attr", "attrs"],
    "cattrs": ["cattrs"],
    "charset-normalizer": ["charset_normalizer"],
    "typing-extensions": ["typing_extensions"],
}
_PYODIDE_NOTICE = """

## Pyodide

Under the Mozilla Public License 2.0, with Python under the Python Software Foundation License.
Their sources and licences are at https://github.com/pyodide/pyodide and https://github.com/python/cpython."""
_PART_BYTES = 1_000_000
_NOT_IN_A_BROWSER = """
    adapters arena cli client club server site static store terminal training
    club_callers.py clubs hosted.py notifying.py subscriptions.py server_only preconf test_cases.py
"""
_UNUSED_STANDARD_MODULES = """
    _pydatetime _pydecimal _pyio _pyrepl argparse bdb configparser cProfile dbm doctest ftplib html
    http imaplib mailbox modulefinder multiprocessing optparse pdb pickletools plistlib poplib profile pstats
    pydoc smtplib socketserver sqlite3 tarfile tomllib trace unittest wsgiref xml xmlrpc
"""


@cache
def version() -> str:
    """It changes with all that the engine is made from, and is known without making it."""
    digest = sha256(Path(__file__).read_bytes() + metadata.version("numba").encode())
    for name, content in python_files():
        digest.update(name.encode() + content)
    with suppress(OSError):
        digest.update((PYODIDE / "package.json").read_bytes())
    return digest.hexdigest()[:16]


def folder() -> Path:
    """The folder with `VERSION.json` and the parts that it lists. The first call compiles the kernel."""
    target = cache_folder() / "engine" / version()
    if not _is_whole(target):
        _make(target)
    remove_unused_siblings(target)
    return target


def licences() -> str:
    texts = [_PYODIDE_NOTICE]
    for name in LIBRARIES:
        files = [file for file in metadata.files(name) or () if file.name.startswith("LICENSE")]
        texts += [f"\n\n## {name}\n\n{file.read_text(encoding='utf-8')}" for file in files]
    return "".join(texts)


def _is_whole(target: Path) -> bool:
    with suppress(OSError, ValueError, LookupError):
        index = json.loads((target / f"{version()}.json").read_bytes())
        parts = (part for each in index["bundles"].values() for part in each)
        return all((target / name).stat().st_size == size for name, size in parts)
    return False


def _make(target: Path) -> None:
    from grasshopper.kernel.webassembly import module

    python = dict(python_files())
    contents = {
        "pyodide": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "standard": _standard_library(),
        "python": b"".join(python.values()),
        "kernel": module(),
    }
    bundles: dict[str, list[tuple[str, int]]] = {name: [] for name in contents}
    for bundle, content in contents.items():
        for start in range(0, len(content), _PART_BYTES):
            part = gzip.compress(content[start : start + _PART_BYTES], mtime=0)
            # Not ".gz", which some hosts would unpack on the way.
            name = f"{sha256(part).hexdigest()[:16]}.bin"
            write_atomically(target / name, part)
            bundles[bundle].append((name, len(part)))
    index = {"bundles": bundles, "files": [(name, len(content)) for name, content in python.items()]}
    write_atomically(target / f"{version()}.json", json.dumps(index).encode())


def python_files() -> Iterator[tuple[str, bytes]]:
    specs = filter(None, map(find_spec, chain(*LIBRARIES.values())))
    for origin in (PACKAGE / "__init__.py", *(Path(spec.origin or "") for spec in specs)):
        is_package = origin.name == "__init__.py"
        for path in sorted(origin.parent.rglob("*")) if is_package else [origin]:
            name = path.relative_to(origin.parents[is_package])
            if path.suffix in (".py", ".ftl", ".npz") and set(name.parts).isdisjoint(
                _NOT_IN_A_BROWSER.split()
            ):
                yield name.as_posix(), path.read_bytes()


def _standard_library() -> bytes:
    """Stored without compression, since gzip does better on many files together."""
    smaller = BytesIO()
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as whole, zipfile.ZipFile(smaller, "w") as kept:
        for name in whole.namelist():
            if name.partition("/")[0].removesuffix(".py") not in _UNUSED_STANDARD_MODULES.split():
                kept.writestr(zipfile.ZipInfo(name), whole.read(name))
    return smaller.getvalue()
