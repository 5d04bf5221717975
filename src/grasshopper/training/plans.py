"""Who plays whom, by which rules, in which round of a game."""

from functools import cache
from random import Random

import numpy as np

from grasshopper.kernel.ai import league
from grasshopper.kernel.ai.league import CASUAL, HEURISTIC, LEARNER, RANDOM, RIVAL, SELFISH, ZERO
from grasshopper.kernel.engine.state import UNEVEN, WINNER_LEADS
from grasshopper.kernel.engine.views import rule_fields
from grasshopper.kernel.intrinsics import Ints
from grasshopper.kernel.layout import RULE_FIELDS
from grasshopper.rules import MAX_PLAYERS, SCORING_PRESETS, Rules, Scoring

RULEBOOK = Rules()
_TABLE_SIZES = {2: 0.12, 3: 0.16, 4: 0.48, 5: 0.11, 6: 0.07, 7: 0.06}
# A table is of learners alone, of one kind of opponent, or mixed seat by seat.
_SELF_PLAY, _ONE_KIND = 0.4, 0.4
_OPPONENTS = {ZERO: 0.13, RIVAL: 0.5, SELFISH: 0.24, CASUAL: 0.07, HEURISTIC: 0.04, RANDOM: 0.02}
_LEARNERS_IN_A_MIX = 0.45
# The shares of rounds with a house scoring, and with uneven bids: by the rulebook's scoring, and by another.
_HOUSE_SCORING, _UNEVEN = 0.25, (0.08, 0.35)


def _draw(rng: np.random.Generator, shares: dict[int, float], *shape: int) -> Ints:
    return rng.choice(np.array(list(shares), np.int64), shape, p=list(shares.values()))


@cache
def house_scorings() -> list[Scoring]:
    """A fifth are presets, and the rest a spread of what a company might agree on."""
    choose = Random(0).choice
    scorings = [each for each in SCORING_PRESETS.values() if each != RULEBOOK.scoring] * 100
    for _ in range(800):
        kept, per_trick = choose((0, 1, 5, 10, 10, 10, 20)), choose((0, 1, 1, 2, 3, 5, 10, 10))
        zero = choose((kept, kept, 0, 5, 10, 20, 30, 50))
        missed, off = choose((0, 0, 0, 1, 1, 2, per_trick, per_trick)), choose((0, 0, 0, 0, 1, 2, 5, 10))
        scorings.append(Scoring(zero, kept, per_trick, missed, off, choose((0, 0, 0, 2, 5, 10))))
    return scorings


@cache
def _house_fields() -> Ints:
    return np.array([rule_fields(Rules(scoring=each)) for each in house_scorings()])


def duels(count: int, seats: int, first: int, others: int, rules: Rules = RULEBOOK) -> Ints:
    """Whole games under both lead rules, with `first` in seat 0 and `others` in the rest."""
    plans = np.full((count, league.PLAN_SIZE), others, np.int64)
    game, earlier = np.divmod(np.arange(count), rules.round_count)
    plans[:, :RULE_FIELDS] = rule_fields(rules)
    plans[:, WINNER_LEADS] = game % 2
    plans[:, league.PLAN_SEATS] = seats
    plans[:, league.PLAN_EARLIER] = earlier
    plans[:, league.PLAN_HAND_SIZE] = np.take(rules.hands, earlier)
    plans[:, league.PLAN_BLIND] = rules.blind & (earlier == rules.round_count - 1)
    plans[:, league.PLAN_PLAYERS] = first
    return plans


def mixed_league(count: int, rng: np.random.Generator) -> Ints:
    plans = duels(count, 0, LEARNER, LEARNER)
    plans[:, league.PLAN_SEATS] = _draw(rng, _TABLE_SIZES, count)
    house = rng.random(count) < _HOUSE_SCORING
    plans[house, :RULE_FIELDS] = rng.choice(_house_fields(), house.sum())
    plans[:, WINNER_LEADS] = rng.integers(2, size=count)
    plans[:, UNEVEN] = rng.random(count) < np.take(_UNEVEN, house)
    # Other deals have any hand size early in the game.
    plans[house, league.PLAN_EARLIER] = rng.permutation(plans[house, league.PLAN_EARLIER])
    mixed = _draw(rng, _OPPONENTS, count, MAX_PLAYERS - 1)
    alike = mixed[:, :1].copy()
    mixed[rng.random(mixed.shape) < _LEARNERS_IN_A_MIX] = LEARNER
    table = rng.random((count, 1))
    others = np.where(table < _SELF_PLAY, LEARNER, np.where(table < _SELF_PLAY + _ONE_KIND, alike, mixed))
    plans[:, league.PLAN_PLAYERS + 1 :] = others
    return rng.permutation(plans)
