"""Successive elimination: the network's best moves meet batches of deals, and those far behind drop out."""

from itertools import islice
from math import sqrt

from grasshopper.bots import weights
from grasshopper.bots.champion.lookahead import LEAST_EFFORT, Lookahead, error_of_gap, mean
from grasshopper.bots.champion.utility import Utility, rounds_to_come
from grasshopper.bots.expert import ranked_actions
from grasshopper.kernel.engine.views import move_of, state_of
from grasshopper.rules import Move, View

# Each batch is half of the deals so far, and at least this. Fewer would often miss a rare, costly outcome.
_BATCH = 64
_MAX_CANDIDATES = 4
# The search stops once it has gone through this many cards for each deal of its effort. That bounds its time.
# Beyond _USUAL_SEATS it goes through fewer, since the network reads every seat for each card.
_PLAYS_PER_EFFORT, _USUAL_SEATS = 56, 5
# A step of the chain takes about as long as this many cards of a playout.
_PLAYS_PER_STEP = 3
# The network's scores give a normal prior on each move's points.
_POINTS_PER_SCORE = 0.15
_PRIOR_DEVIATION = 1.2
_MAX_SCORE_GAP = 7.0
# The network knows nothing of the totals, so in the last rounds its opinion counts for little.
_LAST_ROUNDS, _LATE_PRIOR_DEVIATION = 4, 3.0
_CONFIDENCE_WIDTH = 1.5
# In points: what one deal that has not come up yet could change.
_SURPRISE = 10.0


def best_move(view: View, seed: int, effort: int) -> Move:
    gaps = ranked_actions(weights.shipped(), state_of(view))
    ending = rounds_to_come(view) < _LAST_ROUNDS
    plausible = islice((action for action, gap in gaps.items() if gap < _MAX_SCORE_GAP), _MAX_CANDIDATES)
    results: dict[int, list[float]] = {action: [] for action in (gaps if ending else plausible)}
    if len(results) == 1:
        return move_of(view, *results)
    deviation = _LATE_PRIOR_DEVIATION if ending else _PRIOR_DEVIATION
    lookahead, utility = Lookahead(view, seed), Utility(view)
    # In the blind round a seat does not see its one card.
    cards_left = view.round.seats * max(len(view.hand), 1)
    done, plays_left = 0, effort * _PLAYS_PER_EFFORT * _USUAL_SEATS // max(view.round.seats, _USUAL_SEATS)
    while len(results) > 1:
        # A deal costs a playout for each move, and as many steps of the chain as the deals so far did.
        plays, sampling = len(results) * cards_left, _PLAYS_PER_STEP * lookahead.steps
        affordable = max((plays_left - sampling) // (plays + sampling // max(done, 1)), LEAST_EFFORT - done)
        deals = min(max(done // 2, _BATCH), effort - done, affordable)
        if deals <= 0:
            break
        done, plays_left = done + deals, plays_left - deals * plays
        values = utility.of(lookahead.outcomes(list(results), deals))
        for place, by_deal in enumerate(results.values()):
            by_deal += values[place :: len(results)]
        posterior = _posterior(results, gaps, deviation)
        best = max(posterior, key=posterior.__getitem__)
        results = {
            action: by_deal
            for action, by_deal in results.items()
            if action == best
            or posterior[action] + _margin(by_deal, results[best], deviation) > posterior[best]
        }
    return move_of(view, best)


def _error(ones: list[float], others: list[float]) -> float:
    error, unseen = error_of_gap(ones, others), _SURPRISE / len(ones)
    return sqrt(error * error + unseen * unseen)


def _posterior(results: dict[int, list[float]], gaps: dict[int, float], deviation: float) -> dict[int, float]:
    """Only differences within a deal count, so each move is measured against the network's first choice."""
    first, *others = results
    posterior, baseline = {first: 0.0}, mean(results[first])
    for action in others:
        error = _error(results[action], results[first])
        weight = deviation * deviation / (deviation * deviation + error * error)
        prior = _POINTS_PER_SCORE * (gaps[first] - gaps[action])
        posterior[action] = weight * (mean(results[action]) - baseline) + (1 - weight) * prior
    return posterior


def _margin(by_deal: list[float], best: list[float], deviation: float) -> float:
    error = _error(by_deal, best)
    return _CONFIDENCE_WIDTH * deviation * error / sqrt(deviation * deviation + error * error)
