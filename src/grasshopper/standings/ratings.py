"""Ratings from the margins of games: a Kalman filter, anchored by the levels' fixed ratings.

A total is its player's strength, plus what the whole table had in common, plus luck. After a game, a rating
moves by how far its total lay beyond what the others' totals and ratings led one to expect, and the further
the less that is known of its player. Places alone would waste most of the little that one game says.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from math import asinh, fsum, log
from statistics import fmean
from typing import Any, NamedTuple

from grasshopper.rules import RULEBOOK_SCORING, Rules, Scoring
from grasshopper.rules.stakes import point_size
from grasshopper.scorepad.bots import UNKNOWN_LEVEL
from grasshopper.scorepad.sheet import Sheet

START = 1000
# From `python -m benchmarks.rating`, which puts `casual` at the start.
LEVEL_RATINGS = {"beginner": 847, "casual": START, "expert": 1139, "champion": 1198}
# For each point of lead in the rulebook's game for four.
PER_POINT = 5

# The standard deviation of a round's net points, which is much the same for any hand and table.
_ROUND_LUCK = 10
# Variances. A newcomer is as unknown as one game is lucky, and a rating rests on about the last 40 games.
_FIRST_DOUBT = 20 * (_ROUND_LUCK * PER_POINT) ** 2
_DRIFT = _FIRST_DOUBT / 40**2
# In standard deviations. Beyond it, a surprise is more likely a slip of the pen, or a game thrown for fun.
_USUAL_SURPRISE = 3


class Bot(NamedTuple):
    """Nobody's name is equal to it."""

    level: str


class Gauge(NamedTuple):
    """What a game of one kind says: the rating that a point is worth, and the variance that luck adds."""

    per_point: float
    noise: float


def _room_for_skill(hands: Sequence[int], seats: int) -> float:
    """Among bots, a lead grows about with the logarithm of the hand, and shrinks beyond four players."""
    return fsum(0.2 + log(size) for size in hands) * min(1, 4 / seats)


@lru_cache(maxsize=256)
def gauge_of(hands: tuple[int, ...], scoring: Scoring, seats: int) -> Gauge:
    per_point = PER_POINT * _room_for_skill(Rules().hands, 4) / _room_for_skill(hands, seats)
    return Gauge(per_point / point_size(scoring), len(hands) * (_ROUND_LUCK * per_point) ** 2)


class Ratings:
    """Everybody's rating so far. Add the games in the order in which they were played."""

    def __init__(self, games: Iterable[Mapping[Any, int]] = ()) -> None:
        # Each is a mean and a variance.
        self._skills: dict[Hashable, tuple[float, float]] = {
            Bot(level): (rating, 0) for level, rating in LEVEL_RATINGS.items()
        }
        for totals in games:
            self.add(totals)

    def add(self, totals: Mapping[Any, int]) -> None:
        """Count a whole game by the rulebook."""
        self._add_seats(list(totals.items()), gauge_of(Rules().hands, RULEBOOK_SCORING, len(totals)))

    def add_sheet(self, game: Sheet, players: Sequence[str | None]) -> dict[str, float]:
        """Gives the new ratings of `players`, who go by seat. A bot counts even without a name there."""
        totals, rated = game.totals, dict[int, Hashable]()
        for seat in game.stayed:
            if game.scores[0].tricks[seat] is None:
                continue
            if level := game.bots and game.bots[seat]:
                rated[seat] = Bot(f"{level} {game.players[seat]}" if level == UNKNOWN_LEVEL else level)
            elif players[seat] is not None:
                rated[seat] = players[seat]
        gauge = gauge_of(game.rules.hands[: len(game.scores)], game.rules.scoring, len(game.stayed))
        self._add_seats([(player, totals[seat]) for seat, player in rated.items()], gauge)
        return {name: self[player] for seat, player in rated.items() if (name := players[seat]) is not None}

    def _add_seats(self, seats: Sequence[tuple[Hashable, int]], gauge: Gauge) -> None:
        """A bot of no fixed rating may fill several seats, and gets the mean of them."""
        if len({player for player, _ in seats}) < 2:
            return
        skills = [self._skills.get(player, (START, _FIRST_DOUBT)) for player, _ in seats]
        excesses = [total * gauge.per_point - self[player] for player, total in seats]
        weights = [1 / (gauge.noise + doubt) for _, doubt in skills]
        all_weight, all_excess = fsum(weights), fsum(map(float.__mul__, weights, excesses))
        outcomes: dict[Hashable, list[tuple[float, float]]] = {}
        for (player, _), (mean, doubt), excess, weight in zip(seats, skills, excesses, weights, strict=True):
            if not doubt:
                continue
            others_weight = all_weight - weight
            surprise = excess - (all_excess - weight * excess) / others_weight
            variance = doubt + gauge.noise + 1 / others_weight
            usual, gain = _USUAL_SURPRISE * variance**0.5, doubt / variance
            # A short game stands for less time, so that many of them do not unsettle a rating.
            drift = _DRIFT * min(1, _FIRST_DOUBT / gauge.noise)
            skill = mean + gain * usual * asinh(surprise / usual), doubt * (1 - gain) + drift
            outcomes.setdefault(player, []).append(skill)
        for player, found in outcomes.items():
            self._skills[player] = fmean(mean for mean, _ in found), fmean(doubt for _, doubt in found)

    def __getitem__(self, player: Hashable) -> float:
        return self._skills[player][0] if player in self._skills else START
