"""`champion`'s choice: the network's best moves race, with its scores as a prior."""

from itertools import islice
from math import sqrt

from grasshopper.bots import weights
from grasshopper.bots.champion.race import Race
from grasshopper.bots.champion.utility import Utility, rounds_to_come
from grasshopper.bots.expert import ranked_actions
from grasshopper.kernel.engine.views import move_of, state_of
from grasshopper.rules import Move, View

# Fewer deals would often miss a rare, costly outcome.
_FIRST_BATCH = 64
_MAX_CANDIDATES = 4
_PLAYS_PER_EFFORT = 80
# The network's scores give a normal prior on each move's points, as the rulebook counts them.
_POINTS_PER_SCORE = 0.15
_PRIOR_DEVIATION = 1.2
_MAX_SCORE_GAP = 7.0
# The network knows nothing of the totals, so in the last rounds its opinion counts for little.
_LAST_ROUNDS, _LATE_PRIOR_DEVIATION = 4, 3.0
_CONFIDENCE_WIDTH = 1.5


def best_move(view: View, seed: int, effort: int) -> Move:
    gaps = ranked_actions(weights.shipped(), state_of(view))
    ending = rounds_to_come(view) < _LAST_ROUNDS
    plausible = islice((action for action, gap in gaps.items() if gap < _MAX_SCORE_GAP), _MAX_CANDIDATES)
    best, *others = gaps if ending else plausible
    if not others:
        return move_of(view, best)
    race = Race(view, seed, Utility(view).of, [best, *others])
    deviation = race.point * (_LATE_PRIOR_DEVIATION if ending else _PRIOR_DEVIATION)
    for _ in race.batches(_FIRST_BATCH, effort, effort * _PLAYS_PER_EFFORT):
        posterior = _posterior(race, gaps, deviation)
        best = max(posterior, key=posterior.__getitem__)
        race.running = [
            action
            for action in race.running
            if action == best
            or posterior[action] + _margin(race.doubt(action, best), deviation) > posterior[best]
        ]
    return move_of(view, best)


def _posterior(race: Race, gaps: dict[int, float], deviation: float) -> dict[int, float]:
    """Only differences within a deal count, so each move is measured against the network's first choice."""
    first, *others = race.running
    posterior = {first: 0.0}
    for action in others:
        error = race.doubt(action, first)
        weight = deviation * deviation / (deviation * deviation + error * error)
        prior = race.point * _POINTS_PER_SCORE * (gaps[first] - gaps[action])
        posterior[action] = weight * race.gap(action, first) + (1 - weight) * prior
    return posterior


def _margin(error: float, deviation: float) -> float:
    return _CONFIDENCE_WIDTH * deviation * error / sqrt(deviation * deviation + error * error)
