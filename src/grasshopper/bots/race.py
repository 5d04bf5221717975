"""Choosing a move: the network's favourites race in batches of deals, and the hopeless drop out."""

import numpy as np

from grasshopper.bots import weights
from grasshopper.bots.expert import ranked_actions
from grasshopper.bots.lookahead import Lookahead, standard_error
from grasshopper.bots.stakes import rounds_to_come, worth
from grasshopper.kernel.engine.views import move_of, state_of
from grasshopper.rules import Move, View

_BATCH = 32
_MOST_RUNNERS = 4
# The network's opinion is the prior: a score is worth so many points, give or take the doubt.
_POINTS_PER_SCORE = 0.2
_DOUBT = 0.8
_HOPELESS_SCORE = 5.0
# The network knows nothing of the totals, so in the last rounds its opinion counts for little.
_LAST_ROUNDS, _DOUBT_AT_THE_END = 4, 3.0
_SURE = 1.0


def best_move(view: View, seed: int, effort: int) -> Move:
    actions, behind = ranked_actions(weights.shipped(), state_of(view))
    ending = rounds_to_come(view) < _LAST_ROUNDS
    runners = len(actions) if ending else min(_MOST_RUNNERS, int((behind < _HOPELESS_SCORE).sum()))
    if runners == 1:
        return move_of(view, int(actions[0]))
    actions, prior = actions[:runners], -_POINTS_PER_SCORE * behind[:runners]
    doubt = _DOUBT_AT_THE_END if ending else _DOUBT
    lookahead, results = Lookahead(view, seed), np.empty((0, runners))
    while True:
        outcomes = lookahead.outcomes(actions, min(_BATCH, effort - len(results)))
        results = np.vstack([results, worth(view, outcomes)])
        # Only differences within a deal count, so each move is measured against the network's first choice.
        gains = results - results[:, :1]
        trust = doubt**2 / (doubt**2 + standard_error(gains) ** 2)
        belief = trust * gains.mean(0) + (1 - trust) * (prior - prior[0])
        best = int(belief.argmax())
        error = standard_error(results - results[:, [best]])
        running = belief + _SURE * doubt * error / np.hypot(doubt, error) > belief[best]
        running[best] = True
        if running.sum() == 1 or len(results) == effort:
            return move_of(view, int(actions[best]))
        actions, prior, results = actions[running], prior[running], results[:, running]
