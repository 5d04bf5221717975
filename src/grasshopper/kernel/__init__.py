"""The rules on bitboards, compiled by Numba. The names here are public; the modules behind them are not."""

from importlib import import_module
from typing import TYPE_CHECKING

from grasshopper.kernel.engine.views import move_of
from grasshopper.kernel.layout import ACTIONS, FIRST_BID, OBSERVATION_SIZE

__all__ = ["ACTIONS", "FIRST_BID", "OBSERVATION_SIZE", "Batch", "move_of", "observe", "random_rounds"]

if TYPE_CHECKING:
    from grasshopper.kernel.engine.batch import Batch, observe
    from grasshopper.kernel.engine.random_play import random_rounds
else:
    # These are imported at first use, because they need NumPy and Numba, which a browser lacks.
    _MODULES = {"Batch": "batch", "observe": "batch", "random_rounds": "random_play"}

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.engine.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
