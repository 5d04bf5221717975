"""Successive elimination: the network's best moves meet batches of deals, and those far behind drop out."""

import numpy as np

from grasshopper.bots import weights
from grasshopper.bots.champion.lookahead import Lookahead, standard_error
from grasshopper.bots.champion.utility import rounds_to_come, utility
from grasshopper.bots.expert import ranked_actions
from grasshopper.kernel.engine.views import move_of, state_of
from grasshopper.rules import Move, View

_BATCH = 32
_MAX_CANDIDATES = 4
# The network's scores give a normal prior on each move's points.
_POINTS_PER_SCORE = 0.2
_PRIOR_DEVIATION = 0.8
_MAX_SCORE_GAP = 5.0
# The network knows nothing of the totals, so in the last rounds its opinion counts for little.
_LAST_ROUNDS, _LATE_PRIOR_DEVIATION = 4, 3.0
_CONFIDENCE_WIDTH = 1.0


def best_move(view: View, seed: int, effort: int) -> Move:
    actions, gaps = ranked_actions(weights.shipped(), state_of(view))
    ending = rounds_to_come(view) < _LAST_ROUNDS
    candidates = len(actions) if ending else min(_MAX_CANDIDATES, int((gaps < _MAX_SCORE_GAP).sum()))
    if candidates == 1:
        return move_of(view, int(actions[0]))
    actions, prior = actions[:candidates], -_POINTS_PER_SCORE * gaps[:candidates]
    deviation = _LATE_PRIOR_DEVIATION if ending else _PRIOR_DEVIATION
    lookahead, results = Lookahead(view, seed), np.empty((0, candidates))
    while True:
        outcomes = lookahead.outcomes(actions, min(_BATCH, effort - len(results)))
        results = np.vstack([results, utility(view, outcomes)])
        # Only differences within a deal count, so each move is measured against the network's first choice.
        gains = results - results[:, :1]
        weight = deviation**2 / (deviation**2 + standard_error(gains) ** 2)
        posterior = weight * gains.mean(0) + (1 - weight) * (prior - prior[0])
        best = int(posterior.argmax())
        error = standard_error(results - results[:, [best]])
        margin = _CONFIDENCE_WIDTH * deviation * error / np.hypot(deviation, error)
        alive = posterior + margin > posterior[best]
        alive[best] = True
        if alive.sum() == 1 or len(results) == effort:
            return move_of(view, int(actions[best]))
        actions, prior, results = actions[alive], prior[alive], results[:, alive]
