"""Bayesian opponent modelling: each seat's style, from the finished rounds, in which all cards are known."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from grasshopper.bots import weights
from grasshopper.kernel.ai.inference import MODELS, action_probabilities
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.views import history
from grasshopper.kernel.intrinsics import Floats
from grasshopper.rules import Round, View

# Mixes of the network, rules of thumb, ducking and random moves, each with how often it is expected.
_STYLES = {
    (0.997, 0.001, 0.001, 0.001): 0.25,
    (0.85, 0.08, 0.02, 0.05): 0.25,
    (0.6, 0.2, 0.05, 0.15): 0.15,
    (0.35, 0.55, 0.05, 0.05): 0.08,
    (0.02, 0.95, 0.01, 0.02): 0.04,
    (0.45, 0.05, 0.45, 0.05): 0.03,
    (0.001, 0.001, 0.997, 0.001): 0.08,
    (0.3, 0.3, 0.05, 0.35): 0.08,
    (0.05, 0.05, 0.05, 0.85): 0.04,
}
_MIXES, _PRIOR = np.array(list(_STYLES)), np.log(list(_STYLES.values()))


@lru_cache(maxsize=2048)
def _log_likelihoods(round_: Round) -> NDArray[np.float64]:
    """By seat, phase and style."""
    states, actions = history(round_)
    by_model = np.empty((len(actions), MODELS), np.float32)
    action_probabilities(weights.shipped(), states, actions, by_model)
    sums = np.zeros((round_.seats, 2, len(_MIXES)))
    is_bid = (actions >= s.FIRST_BID).astype(np.intp)
    np.add.at(sums, (states[:-1, s.TURN], is_bid), np.log((by_model[:, None] * _MIXES).sum(-1)))
    return sums


def styles_in(view: View) -> Floats:
    """The expected mix of models, by seat and phase (cards, bids)."""
    belief = sum(map(_log_likelihoods, view.rounds[:-1]), np.tile(_PRIOR, (view.round.seats, 2, 1)))
    belief = np.exp(belief - belief.max(-1, keepdims=True))
    mixes: Floats = ((belief[..., None] * _MIXES).sum(-2) / belief.sum(-1, keepdims=True)).astype(np.float32)
    return mixes
