"""Who plays whom, in which round of which game."""

import numpy as np

from grasshopper.kernel.ai import league
from grasshopper.kernel.ai.league import CASUAL, HEURISTIC, LEARNER, MONTE_CARLO, RANDOM, RIVAL, ZERO
from grasshopper.kernel.intrinsics import Ints
from grasshopper.rules import MAX_PLAYERS

_TABLE_SIZES = {2: 0.15, 3: 0.17, 4: 0.38, 5: 0.13, 6: 0.08, 7: 0.09}
# A table is of learners alone, of one kind of opponent, or mixed seat by seat.
_SELF_PLAY, _ONE_KIND = 0.4, 0.35
_OPPONENTS = {ZERO: 0.33, RIVAL: 0.3, MONTE_CARLO: 0.08, CASUAL: 0.15, HEURISTIC: 0.1, RANDOM: 0.04}
_LEARNERS_IN_A_MIX = 0.45
_MONTE_CARLO_SAMPLES = 20


def _draw(rng: np.random.Generator, shares: dict[int, float], *shape: int) -> Ints:
    return rng.choice(np.array(list(shares), np.int64), shape, p=list(shares.values()))


def duels(count: int, seats: int, first: int, others: int) -> Ints:
    """Whole games under both lead rules, with `first` in seat 0 and `others` in the rest."""
    plans = np.full((count, league.PLAN_SIZE), others, np.int64)
    plans[:, league.PLAN_SEATS] = seats
    plans[:, league.PLAN_ROUND] = np.arange(count) % league.ROUNDS
    plans[:, league.PLAN_WINNER_LEADS] = np.arange(count) // league.ROUNDS % 2
    plans[:, league.PLAN_SAMPLES] = _MONTE_CARLO_SAMPLES
    plans[:, league.PLAN_PLAYERS] = first
    return plans


def mixed_league(count: int, rng: np.random.Generator) -> Ints:
    plans = duels(count, 0, LEARNER, LEARNER)
    plans[:, league.PLAN_SEATS] = _draw(rng, _TABLE_SIZES, count)
    mixed = _draw(rng, _OPPONENTS, count, MAX_PLAYERS - 1)
    alike = mixed[:, :1].copy()
    mixed[rng.random(mixed.shape) < _LEARNERS_IN_A_MIX] = LEARNER
    table = rng.random((count, 1))
    others = np.where(table < _SELF_PLAY, LEARNER, np.where(table < _SELF_PLAY + _ONE_KIND, alike, mixed))
    plans[:, league.PLAN_PLAYERS + 1 :] = others
    return plans
