"""Successive elimination, for `champion` and the judge: moves meet batches of deals, and drop out."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import fsum, sqrt
from operator import mul, sub

from grasshopper.bots.base import moves_of
from grasshopper.bots.champion.lookahead import Lookahead
from grasshopper.kernel.engine.views import action_of
from grasshopper.kernel.layout import KEEP, OUTCOME_SIZE
from grasshopper.rules import View
from grasshopper.rules.stakes import point_size

_BLOCK = 4
# The fewest deals from which an error can be told.
LEAST_EFFORT = 4 * _BLOCK
# Beyond this many seats a race plays fewer cards, since the network reads every seat for each card.
_USUAL_SEATS = 5
# In the rulebook's points: what one deal that has not come up yet could change.
_SURPRISE = 10.0

Value = Callable[["array[float]"], Sequence[float]]


def mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)


def own_points(outcomes: "array[float]") -> Sequence[float]:
    return outcomes[::OUTCOME_SIZE]


class Race:
    """The caller takes actions out of `running` between batches. Two are compared in the deals both met.

    Without `running`, the `actions` of all legal moves start.
    """

    def __init__(self, view: View, seed: int, value: Value = own_points, running: Iterable[int] = ()) -> None:
        self.actions = {move: action_of(move, view.round.trump) for move in moves_of(view)}
        self.running = list(running) or sorted(set(self.actions.values()))
        self.deals = 0
        self.point = point_size(view.rules.scoring)
        self._view, self._lookahead, self._value = view, Lookahead(view, seed), value
        self._values: dict[int, list[float]] = {action: [] for action in self.running}
        self._kept = dict.fromkeys(self.running, 0.0)

    def play(self, deals: int) -> None:
        outcomes, count = self._lookahead.outcomes(self.running, deals), len(self.running)
        values = self._value(outcomes)
        for place, action in enumerate(self.running):
            self._values[action] += values[place::count]
            self._kept[action] += fsum(outcomes[place * OUTCOME_SIZE + KEEP :: count * OUTCOME_SIZE])
        self.deals += deals

    def batches(self, first: int, most_deals: int, most_plays: int) -> Iterator[None]:
        """Each is half of the deals so far, and at least `first`. `most_plays`, in cards, bounds the time."""
        seats = self._view.round.seats
        # In the blind round a seat does not see its one card.
        cards_left = seats * max(len(self._view.hand), 1)
        plays_left = most_plays * _USUAL_SEATS // max(seats, _USUAL_SEATS)
        while len(self.running) > 1 or not self.deals:
            # A deal costs a playout for each move, and as much of the chain's work as the deals so far did.
            plays, sampling = len(self.running) * cards_left, self._lookahead.work
            affordable = (plays_left - sampling) // (plays + sampling // max(self.deals, 1))
            deals = min(max(self.deals // 2, first), most_deals - self.deals, affordable)
            if (deals := max(deals, LEAST_EFFORT - self.deals)) <= 0:
                return
            plays_left -= deals * plays
            self.play(deals)
            yield

    def value(self, action: int) -> float:
        return mean(self._values[action])

    def keep_chance(self, action: int) -> float:
        return self._kept[action] / len(self._values[action])

    def gap(self, action: int, other: int) -> float:
        """By how much `action` is ahead."""
        return mean(list(map(sub, self._values[action], self._values[other])))

    def error(self, action: int, other: int) -> float:
        """The gap's standard error, by batch means, because a deal in the chain resembles the one before."""
        gaps = map(sub, self._values[action], self._values[other])
        sums = list(map(fsum, zip(*[gaps] * _BLOCK, strict=False)))
        centre = mean(sums)
        deviations = [each - centre for each in sums]
        return sqrt(fsum(map(mul, deviations, deviations)) / (len(sums) - 1) / len(sums)) / _BLOCK

    def doubt(self, action: int, other: int) -> float:
        """The error, allowing for a rare, costly outcome that has not come up."""
        error = self.error(action, other)
        unseen = _SURPRISE * self.point / min(len(self._values[action]), len(self._values[other]))
        return sqrt(error * error + unseen * unseen)
