"""The rules on bitboards, compiled by Numba. The names here are public; the modules behind them are not."""

from grasshopper.kernel.ai.features import OBSERVATION_SIZE
from grasshopper.kernel.engine.batch import Batch, observe
from grasshopper.kernel.engine.random_play import random_rounds
from grasshopper.kernel.engine.state import ACTIONS, FIRST_BID
from grasshopper.kernel.engine.views import move_of

__all__ = ["ACTIONS", "FIRST_BID", "OBSERVATION_SIZE", "Batch", "move_of", "observe", "random_rounds"]
