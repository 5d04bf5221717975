"""How the kernel is compiled."""

import hashlib
import pickle
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba.core.caching
import numba.extending

from grasshopper.kernel import portable_math
from grasshopper.kernel.code_cache import code_folder

Function = TypeVar("Function", bound=Callable[..., Any])
# Compiled code allocates nothing, so it can do without reference counts, which would double its time.
OPTIONS = {"_nrt": False, "error_model": "numpy"}
_numba: Any = numba
_DIGEST_BYTES = hashlib.sha256().digest_size


class _CheckedFiles(_numba.core.caching.IndexDataCacheFile):  # type: ignore[misc]
    """What is damaged counts as missing, so it is compiled again and written over."""

    def _load_index(self) -> Any:
        try:
            return super()._load_index()
        except Exception:
            return {}

    def _dump(self, value: object) -> bytes:
        content: bytes = super()._dump(value)
        return content + hashlib.sha256(content).digest()

    def _load_data(self, name: str) -> Any:
        # Machine code with a hole in it would load, and crash.
        stored = Path(self._data_path(name)).read_bytes()
        content, digest = stored[:-_DIGEST_BYTES], stored[-_DIGEST_BYTES:]
        return pickle.loads(content) if hashlib.sha256(content).digest() == digest else None


class _Cache(_numba.core.caching.FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _CheckedFiles(self._cache_path, self._impl.filename_base, stamp)

    def save_overload(self, signature: object, result: object) -> None:
        # On a full disk the code still runs, from memory.
        with suppress(OSError):
            super().save_overload(signature, result)


def compiled(function: Function) -> Function:
    """A function that Python calls: compiled at first use, cached, and run without the GIL."""
    dispatcher = _numba.njit(nogil=True, **OPTIONS)(function)
    if folder := code_folder():
        others, _numba.config.CACHE_DIR = _numba.config.CACHE_DIR, str(folder)
        try:
            # Numba raises this when it cannot make its folder.
            with suppress(RuntimeError):
                dispatcher._cache = _Cache(function)
        finally:
            _numba.config.CACHE_DIR = others
    return cast(Function, dispatcher)


def inner(function: Function) -> Function:
    """A function that is compiled into its callers. Called from Python, it stays plain Python."""
    return cast(Function, _numba.extending.register_jitable(forceinline=True, **OPTIONS)(function))


# Bots that never load Numba use these too, so they cannot be decorated where they stand.
inner(portable_math.exp)
inner(portable_math.power)
