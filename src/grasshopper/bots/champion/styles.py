"""Bayesian opponent modelling: each seat's style, from the finished rounds, in which all cards are known."""

from array import array
from functools import lru_cache
from itertools import chain
from math import fsum
from operator import mul

from grasshopper.bots import weights
from grasshopper.kernel.engine.views import history, zero_runs
from grasshopper.kernel.entry_points import weigh_styles
from grasshopper.kernel.layout import MODELS, PHASES
from grasshopper.rules import Round, View

# Mixes of the network's best move, similar ones, selfish ones, rules of thumb, ducking and random moves,
# each with how often it is expected. None needs both networks, which would double a search's work.
_STYLES = {
    (0.99, 0.007, 0.0, 0.001, 0.001, 0.001): 0.15,
    (0.1, 0.87, 0.0, 0.01, 0.01, 0.01): 0.15,
    (0.0, 0.8, 0.0, 0.08, 0.07, 0.05): 0.1,
    (0.0, 0.7, 0.0, 0.24, 0.01, 0.05): 0.06,
    (0.0, 0.35, 0.0, 0.33, 0.15, 0.17): 0.06,
    (0.0, 0.47, 0.0, 0.18, 0.28, 0.07): 0.03,
    (0.0, 0.47, 0.0, 0.17, 0.01, 0.35): 0.05,
    (0.0, 0.0, 0.98, 0.003, 0.003, 0.014): 0.1,
    (0.0, 0.0, 0.7, 0.24, 0.01, 0.05): 0.06,
    (0.0, 0.0, 0.5, 0.16, 0.28, 0.06): 0.05,
    (0.0, 0.0, 0.26, 0.62, 0.06, 0.06): 0.05,
    (0.0, 0.01, 0.0, 0.95, 0.01, 0.03): 0.04,
    (0.0, 0.001, 0.0, 0.001, 0.997, 0.001): 0.06,
    (0.0, 0.05, 0.0, 0.05, 0.05, 0.85): 0.04,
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
    beliefs = [list(_STYLES.values()) for _ in range(view.round.seats * PHASES)]
    for index, round_ in enumerate(view.rounds[:-1]):
        likelihoods = iter(_likelihoods(round_, zero_runs(round_.seats, view.rounds[:index])))
        # Scaled after each round, since a long game's product would underflow.
        beliefs = [_scaled(list(map(mul, belief, likelihoods))) for belief in beliefs]
    return array("f", [fsum(map(mul, belief, shares)) for belief in beliefs for shares in _SHARES])


def _scaled(belief: list[float]) -> list[float]:
    total = fsum(belief)
    return [each / total for each in belief]
