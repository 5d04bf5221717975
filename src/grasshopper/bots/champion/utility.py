"""The utility function: what a round's outcome is worth to a seat that wants to win the game."""

from array import array
from math import fsum, sqrt

from grasshopper.bots.heuristics import tricks_wanted
from grasshopper.kernel.entry_points import FloatBuffer, value_outcomes, zeros
from grasshopper.kernel.layout import OUTCOME_SIZE
from grasshopper.kernel.portable_math import exp, power
from grasshopper.rules import View
from grasshopper.rules.stakes import point_size

# A softmax over the totals gives the chances of winning. This is its temperature with one round to come,
# in the rulebook's points.
_TEMPERATURE = 7.0
_MIN_TEMPERATURE = 0.5
_FOCUS_ON_THE_LEADER = 0.6


def rounds_to_come(view: View) -> int:
    return view.rules.round_count - view.round.number


def bid_is_lost(view: View) -> bool:
    return not view.round.bidding and not 0 <= tricks_wanted(view) <= len(view.hand)


class Utility:
    """In points: a blend of the lead and the chance of winning.

    The chance counts for more as the end comes near. It is steepest when the game is close, and it rewards
    a gamble from behind. With the seat's own bid lost, harm to the leader counts above harm to the others.
    """

    def __init__(self, view: View) -> None:
        seats, to_come, totals = view.round.seats, rounds_to_come(view), view.totals
        point = point_size(view.rules.scoring)
        temperature = point * max(_TEMPERATURE * sqrt(to_come), _MIN_TEMPERATURE)
        own, *others = *totals[view.seat :], *totals[: view.seat]
        focus = _FOCUS_ON_THE_LEADER if bid_is_lost(view) else 0
        odds = [exp((total - max(others)) / temperature) for total in others]
        rivals = array("d", [(1 - focus) / (seats - 1) + focus * each / fsum(odds) for each in odds])
        # Converts the chance to points, by the inverse of its slope in a level game. Late on, it stays fixed.
        points_for_a_win = max(temperature, 2 * point * _TEMPERATURE) * seats * seats / (seats - 1)
        share = 0.2 + 0.75 * power(0.8, to_come)
        self._terms = array("q", [own, *others]), rivals, temperature, 1 - share, share * points_for_a_win

    def of(self, outcomes: FloatBuffer) -> "array[float]":
        """A value for each outcome, as `Lookahead` gives them."""
        values = zeros("d", len(outcomes) // OUTCOME_SIZE)
        value_outcomes(outcomes, *self._terms, values)
        return values
