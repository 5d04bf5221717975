"""Games' tallies added up: which level a player is like, whether that is changing, and what to do next."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import ceil, fsum, sqrt
from statistics import fmean
from typing import Literal, get_args

from grasshopper.bots.champion import fingerprint
from grasshopper.coach.intervals import Sample, margin, rate, size_of, spread
from grasshopper.coach.tally import COMPARED, MISTAKE_KINDS, Losses, MistakeKind, Tally
from grasshopper.data import Data
from grasshopper.errors import Problem

Level = Literal["beginner", "casual", "expert", "champion"]
# A newcomer gives away clearly more than `beginner`.
Rung = Literal["newcomer", Level]
Trend = Literal["better", "worse", "unclear"]
LEVELS: tuple[Level, ...] = get_args(Level)
RUNGS: tuple[Rung, ...] = get_args(Rung)

MOST_GAMES = 60
RECENT_GAMES = 20
FEWEST_GAMES = 3
# About a game and a half of 20 rounds. It keeps three tiny games from naming a level.
FEWEST_CHOICES = 150
_SMOOTHED_GAMES = 5
# The share of the way to the next level from which it is "nearly" that. At half, it is that level.
_NEARLY = 0.25
# In points. It gives a size to a game in which no level would have slipped.
_LEAST_SIZE = 1.0
_MOST_IN_A_GAME = 10_000


class Standing(Data):
    points: float
    """Given away in a game, on average."""
    margin: float
    """Half the 95% interval of `points`."""
    levels: dict[Level, float]
    """What each would have given away in the same positions."""
    like: Rung
    nearly: Rung | None
    at_least: Rung
    at_most: Rung


class Point(Data):
    """One game, scaled to the size of the recent ones."""

    points: float
    average: float
    """Of this game and the few around it."""
    margin: float


class Habit(Data):
    kind: MistakeKind
    count: int
    of: int
    """All mistakes in the recent games."""


class Assessment(Data):
    games: int
    """How many of the latest games it rests on. `history` and `trend` use all."""
    overall: Standing
    bids: Standing
    cards: Standing
    history: list[Point]
    trend: Trend | None
    """The later half of the games against the earlier. Null while a half has too few."""
    habit: Habit | None
    """The commonest kind of mistake."""


class Progress(Data):
    judge: str
    """A tally by another judge still counts, but is worth asking for again."""
    games_needed: int
    """About how many more, until there is an `assessment`."""
    assessment: Assessment | None
    opponents: list[Level]


def progress(tallies: Sequence[Tally]) -> Progress:
    """The earliest game comes first."""
    _check(tallies)
    recent = tallies[-RECENT_GAMES:]
    # Twenty games may be too small, and then earlier ones help out.
    while _games_needed(recent) and len(recent) < len(tallies):
        recent = tallies[-len(recent) - 1 :]
    if needed := _games_needed(recent):
        return Progress(fingerprint(), needed, None, ["beginner", "casual", "casual"])
    wholes = [_whole(each) for each in tallies]
    overall = _standing(wholes[-len(recent) :])
    samples = [Sample(each.own, _size(each)) for each in wholes]
    assessment = Assessment(
        len(recent),
        overall,
        _standing([each.bids for each in recent]),
        _standing([each.cards for each in recent]),
        _history(samples, size_of(samples[-len(recent) :]) / len(recent)),
        _trend(samples),
        _habit(recent),
    )
    return Progress(fingerprint(), 0, assessment, _opponents(overall))


def _check(tallies: Sequence[Tally]) -> None:
    """They come back from a browser's storage."""
    for each in tallies:
        parts = each.bids, each.cards
        figures = [each.choices, *each.mistakes.values(), *(x for p in parts for x in (p.own, *p.levels))]
        whole = all(len(part.levels) == len(COMPARED) for part in parts)
        if not whole or not all(0 <= figure <= _MOST_IN_A_GAME for figure in figures):
            raise Problem("coach-bad-tally")


def _games_needed(tallies: Sequence[Tally]) -> int:
    choices = sum(each.choices for each in tallies)
    for_choices = ceil((FEWEST_CHOICES - choices) * len(tallies) / max(choices, 1))
    # After one short game the goal must not recede. Whole games would reach it sooner anyway.
    return max(FEWEST_GAMES - len(tallies), min(for_choices, FEWEST_GAMES), 0)


def _whole(game: Tally) -> Losses:
    levels = zip(game.bids.levels, game.cards.levels, strict=True)
    return Losses(game.bids.own + game.cards.own, list(map(fsum, levels)))


def _size(game: Losses) -> float:
    """How much there was to get wrong. It makes games of any table, length and lead rule comparable."""
    return fmean(game.levels) + _LEAST_SIZE


def _by_rung(game: Losses) -> list[float]:
    """A newcomer lies as far below `beginner` as `expert` does above it."""
    beginner, *_, expert = game.levels
    return [beginner + abs(beginner - expert), *game.levels, 0.0]


def _standing(games: Sequence[Losses]) -> Standing:
    own = [Sample(game.own, _size(game)) for game in games]
    usual_size, points = size_of(own) / len(own), fmean(game.own for game in games)
    rungs = [_by_rung(game) for game in games]
    means = list(map(fmean, zip(*rungs, strict=True)))
    # Paired differences from the middle of each two neighbouring rungs. Below 0, the upper one is nearer.
    steps = [
        [
            Sample(game.points - fmean(row[step : step + 2]), game.size)
            for game, row in zip(own, rungs, strict=True)
        ]
        for step in range(len(RUNGS) - 1)
    ]

    def climbed(doubt: int) -> int:
        failed = (index for index, step in enumerate(steps) if rate(step) + doubt * margin(step) > 0)
        return next(failed, len(steps))

    like = climbed(0)
    near = [points < lower - _NEARLY * (lower - upper) for lower, upper in pairwise(means)]
    return Standing(
        points=round(points, 1),
        margin=round(margin(own) * usual_size, 1),
        levels={level: round(mean, 1) for level, mean in zip(LEVELS, means[1:], strict=True)},
        like=RUNGS[like],
        nearly=RUNGS[like + 1] if like < len(near) and near[like] else None,
        at_least=RUNGS[climbed(1)],
        at_most=RUNGS[climbed(-1)],
    )


def _history(samples: Sequence[Sample], usual_size: float) -> list[Point]:
    # The spread within short runs of games, so that getting better does not pass for noise.
    runs = (samples[start : start + _SMOOTHED_GAMES] for start in range(0, len(samples), _SMOOTHED_GAMES))
    points, reach, unit_margin = [], _SMOOTHED_GAMES // 2, spread(*runs)
    for index, game in enumerate(samples):
        around = samples[max(index - reach, 0) : index + reach + 1]
        rates = rate([game]), rate(around), unit_margin / sqrt(size_of(around))
        points.append(Point(*(round(each * usual_size, 1) for each in rates)))
    return points


def _trend(samples: Sequence[Sample]) -> Trend | None:
    earlier, later = samples[: len(samples) // 2], samples[len(samples) // 2 :]
    if len(earlier) < FEWEST_GAMES:
        return None
    change = rate(later) - rate(earlier)
    if abs(change) <= spread(earlier, later) * sqrt(1 / size_of(earlier) + 1 / size_of(later)):
        return "unclear"
    return "better" if change < 0 else "worse"


def _habit(tallies: Sequence[Tally]) -> Habit | None:
    counts = sum((Counter(each.mistakes) for each in tallies), Counter[MistakeKind]())
    kind = max(MISTAKE_KINDS, key=counts.__getitem__)
    return Habit(kind, counts[kind], counts.total()) if counts else None


def _opponents(standing: Standing) -> list[Level]:
    """Mostly equals, with one to learn from. Somebody who is nearly there gets two."""
    above = RUNGS.index(standing.like)
    equal, stronger = LEVELS[max(above - 1, 0)], LEVELS[min(above, len(LEVELS) - 1)]
    return [equal, stronger if standing.nearly else equal, stronger]
