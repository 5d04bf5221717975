"""`champion`'s choice: the network's best moves race, with its scores as a prior."""

from itertools import islice
from math import sqrt

from grasshopper.bots import weights
from grasshopper.bots.champion.race import Race
from grasshopper.bots.champion.utility import Utility, rounds_to_come
from grasshopper.bots.expert import ranked_actions
from grasshopper.kernel.engine.views import move_of, state_of
from grasshopper.kernel.layout import POINTS_PER_CUBE, POINTS_PER_SCORE
from grasshopper.rules import Move, View

# Fewer deals would often miss a rare, costly outcome.
_FIRST_BATCH = 48
_PLAYS_PER_EFFORT = 80
# The search knows the others' styles and the totals, so now and then it prefers what the network despises.
_MAX_CANDIDATES, _MAX_SCORE_GAP = 6, 14.0
# The network's scores give a normal prior on each move's points, as the rulebook counts them. Its deviation
# grows with the gap, and in the last rounds, where the totals matter most.
_PRIOR_DEVIATION, _DEVIATION_PER_SCORE = 1.2, 0.25
_LAST_ROUNDS, _LATE_PRIOR_DEVIATION = 4, 3.0
_CONFIDENCE_WIDTH = 1.8


def best_move(view: View, seed: int, effort: int) -> Move:
    gaps = ranked_actions(weights.shipped(), state_of(view))
    ending = rounds_to_come(view) < _LAST_ROUNDS
    plausible = islice((action for action, gap in gaps.items() if gap < _MAX_SCORE_GAP), _MAX_CANDIDATES)
    best, *others = gaps if ending else plausible
    if not others:
        return move_of(view, best)
    race = Race(view, seed, Utility(view).of, [best, *others])
    least = _LATE_PRIOR_DEVIATION if ending else _PRIOR_DEVIATION

    def trust(action: int, other: int) -> tuple[float, float]:
        """The weight of the race against the prior for a gap, and the deviation that is left."""
        deviation = race.point * (least + _DEVIATION_PER_SCORE * abs(gaps[action] - gaps[other]))
        error = race.doubt(action, other)
        weight = deviation * deviation / (deviation * deviation + error * error)
        return weight, error * sqrt(weight)

    def behind(action: int) -> float:
        gap = min(gaps[action], _MAX_SCORE_GAP)
        return race.point * gap * (POINTS_PER_SCORE[view.round.bidding] + POINTS_PER_CUBE * gap * gap)

    for _ in race.batches(_FIRST_BATCH, effort, effort * _PLAYS_PER_EFFORT):
        # Only differences within a deal count, so each move is measured against the network's first choice.
        first, *others = race.running
        posterior = {first: 0.0}
        for action in others:
            weight, prior = trust(action, first)[0], behind(first) - behind(action)
            posterior[action] = weight * race.gap(action, first) + (1 - weight) * prior
        best = max(posterior, key=posterior.__getitem__)
        race.running = [
            action
            for action in race.running
            if action == best
            or posterior[action] + _CONFIDENCE_WIDTH * trust(action, best)[1] > posterior[best]
        ]
    return move_of(view, best)
