"""The utility function: what a round's outcome is worth to a seat that wants to win the game."""

import numpy as np
from numpy.typing import NDArray

from grasshopper.bots.heuristics import tricks_wanted
from grasshopper.kernel.intrinsics import Floats
from grasshopper.rules import View

# A softmax over the totals gives the chances of winning. This is its temperature with one round to come.
_TEMPERATURE = 7.0
_MIN_TEMPERATURE = 0.5
_FOCUS_ON_THE_LEADER = 0.6


def rounds_to_come(view: View) -> int:
    return view.rules.round_count - view.round.number


def bid_is_lost(view: View) -> bool:
    return not view.round.bidding and not 0 <= tricks_wanted(view) <= len(view.hand)


def _softmax(standing: NDArray[np.float64]) -> NDArray[np.float64]:
    odds = np.exp(standing - standing.max(-1, keepdims=True))
    chances: NDArray[np.float64] = odds / odds.sum(-1, keepdims=True)
    return chances


def utility(view: View, outcomes: Floats) -> NDArray[np.float64]:
    """In points, for outcomes as `Lookahead` gives them: a blend of the lead and the chance of winning.

    The chance counts for more as the end comes near. It is steepest when the game is close, and it rewards
    a gamble from behind. With the seat's own bid lost, harm to the leader counts above harm to the others.
    """
    assert view.seat is not None
    seats, to_come = view.round.seats, rounds_to_come(view)
    points = outcomes[..., :seats].astype(np.float64)
    temperature = max(_TEMPERATURE * to_come**0.5, _MIN_TEMPERATURE)
    totals = np.roll(view.totals, -view.seat)
    focus = _FOCUS_ON_THE_LEADER if bid_is_lost(view) else 0
    rivals = (1 - focus) / (seats - 1) + focus * _softmax(totals[1:] / temperature)
    lead = points[..., 0] - (points[..., 1:] * rivals).sum(-1)
    winning = _softmax((totals + points) / temperature)[..., 0]
    # Converts the chance to points, by the inverse of its slope in a level game. Late on, this stays fixed.
    points_for_a_win = max(temperature, 2 * _TEMPERATURE) * seats**2 / (seats - 1)
    share = 0.2 + 0.75 * 0.8**to_come
    blend: NDArray[np.float64] = (1 - share) * lead + share * points_for_a_win * winning
    return blend
