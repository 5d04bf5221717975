"""The rules on bitboards, compiled by Numba. The names here are public; the modules behind them are not."""

from grasshopper.kernel.batch import Batch, observe
from grasshopper.kernel.features import OBSERVATION_SIZE
from grasshopper.kernel.random_play import random_rounds
from grasshopper.kernel.state import ACTIONS, FIRST_BID
from grasshopper.kernel.views import move_of

__all__ = ["ACTIONS", "FIRST_BID", "OBSERVATION_SIZE", "Batch", "move_of", "observe", "random_rounds"]
