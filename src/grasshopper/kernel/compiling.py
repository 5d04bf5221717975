"""How the kernel is compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba.extending

from grasshopper.kernel import portable_math
from grasshopper.kernel.code_cache import code_folder

Function = TypeVar("Function", bound=Callable[..., Any])
# Compiled code allocates nothing, so it can do without reference counts, which would double its time.
OPTIONS = {"_nrt": False, "error_model": "numpy"}
_numba: Any = numba


def compiled(function: Function) -> Function:
    """A function that Python calls: compiled at first use, cached, and run without the GIL."""
    folder, others = code_folder(), _numba.config.CACHE_DIR
    _numba.config.CACHE_DIR = str(folder)
    try:
        return cast(Function, _numba.njit(nogil=True, cache=folder is not None, **OPTIONS)(function))
    finally:
        _numba.config.CACHE_DIR = others


def inner(function: Function) -> Function:
    """A function that is compiled into its callers. Called from Python, it stays plain Python."""
    return cast(Function, _numba.extending.register_jitable(**OPTIONS)(function))


# Bots that never load Numba use these too, so they cannot be decorated where they stand.
inner(portable_math.exp)
inner(portable_math.power)
