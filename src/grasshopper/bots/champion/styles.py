"""Bayesian opponent modelling: each seat's style, from the finished rounds, in which all cards are known."""

from array import array
from functools import lru_cache
from itertools import chain
from math import fsum, prod
from operator import mul

from grasshopper.bots import weights
from grasshopper.kernel.engine.views import history
from grasshopper.kernel.entry_points import weigh_styles
from grasshopper.kernel.layout import MODELS, PHASES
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
_MIXES = array("d", chain(*_STYLES))
_SHARES = [_MIXES[model::MODELS].tolist() for model in range(MODELS)]


@lru_cache(maxsize=2048)
def _likelihoods(round_: Round) -> "array[float]":
    """By seat, then phase, then style."""
    likelihoods = array("d", [1]) * (round_.seats * PHASES * len(_STYLES))
    weigh_styles(weights.shipped(), *history(round_), _MIXES, likelihoods)
    return likelihoods


def styles_in(view: View) -> "array[float]":
    """The expected mix of models: by seat, then phase (cards, bids), then model."""
    prior = list(_STYLES.values()) * (view.round.seats * PHASES)
    # The last style gives any move at least 0.85 / 11, so a whole game's product is far from underflow.
    beliefs = list(map(prod, zip(prior, *map(_likelihoods, view.rounds[:-1]), strict=True)))
    mixes = array("f")
    for start in range(0, len(beliefs), len(_STYLES)):
        belief = beliefs[start : start + len(_STYLES)]
        total = fsum(belief)
        mixes.extend([fsum(map(mul, belief, shares)) / total for shares in _SHARES])
    return mixes
