"""Bayesian opponent modelling: each seat's style, from the finished rounds, in which all cards are known."""

from array import array
from functools import lru_cache
from itertools import chain
from math import fsum, prod
from operator import mul

from grasshopper.bots import weights
from grasshopper.kernel.engine.views import history, zero_runs
from grasshopper.kernel.entry_points import weigh_styles
from grasshopper.kernel.layout import MODELS, PHASES
from grasshopper.rules import Round, View

# Mixes of the network's best move, similar ones, rules of thumb, ducking and random moves, each with how
# often it is expected.
_STYLES = {
    (0.99, 0.007, 0.001, 0.001, 0.001): 0.15,
    (0.1, 0.87, 0.01, 0.01, 0.01): 0.2,
    (0.0, 0.8, 0.08, 0.07, 0.05): 0.15,
    (0.0, 0.7, 0.24, 0.01, 0.05): 0.08,
    (0.0, 0.35, 0.33, 0.15, 0.17): 0.1,
    (0.0, 0.18, 0.7, 0.06, 0.06): 0.06,
    (0.0, 0.01, 0.95, 0.01, 0.03): 0.04,
    (0.0, 0.47, 0.18, 0.28, 0.07): 0.04,
    (0.0, 0.001, 0.001, 0.997, 0.001): 0.07,
    (0.0, 0.47, 0.17, 0.01, 0.35): 0.07,
    (0.0, 0.05, 0.05, 0.05, 0.85): 0.04,
}
_MIXES = array("d", chain(*_STYLES))
_SHARES = [_MIXES[model::MODELS].tolist() for model in range(MODELS)]


@lru_cache(maxsize=2048)
def _likelihoods(round_: Round, runs: tuple[int, ...]) -> "array[float]":
    """By seat, then phase, then style."""
    likelihoods = array("d", [1]) * (round_.seats * PHASES * len(_STYLES))
    weigh_styles(weights.shipped(), *history(round_, runs), _MIXES, likelihoods)
    return likelihoods


def styles_in(view: View) -> "array[float]":
    """The expected mix of models: by seat, then phase (cards, bids), then model."""
    prior = list(_STYLES.values()) * (view.round.seats * PHASES)
    # The last style gives any move at least 0.85 / 11, so a whole game's product is far from underflow.
    finished = enumerate(view.rounds[:-1])
    evidence = (_likelihoods(each, zero_runs(each.seats, view.rounds[:index])) for index, each in finished)
    beliefs = list(map(prod, zip(prior, *evidence, strict=True)))
    mixes = array("f")
    for start in range(0, len(beliefs), len(_STYLES)):
        belief = beliefs[start : start + len(_STYLES)]
        total = fsum(belief)
        mixes.extend([fsum(map(mul, belief, shares)) / total for shares in _SHARES])
    return mixes
