"""How the kernel is compiled, and where the result is kept."""

import hashlib
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba.extending

from grasshopper.files.folders import cache_folder, data_folder

Function = TypeVar("Function", bound=Callable[..., Any])
# Compiled code allocates nothing, so it can do without reference counts, which would double its time.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}
_numba: Any = numba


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
        return folder
    return None


def compiled(function: Function) -> Function:
    """A function that Python calls: compiled at first use, cached, and run without the GIL."""
    folder, others = code_folder(), _numba.config.CACHE_DIR
    _numba.config.CACHE_DIR = str(folder)
    try:
        return cast(Function, _numba.njit(nogil=True, cache=folder is not None, **_OPTIONS)(function))
    finally:
        _numba.config.CACHE_DIR = others


def inner(function: Function) -> Function:
    """A function that is compiled into its callers. Called from Python, it stays plain Python."""
    return cast(Function, _numba.extending.register_jitable(**_OPTIONS)(function))
