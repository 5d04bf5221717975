"""The levels' fixed ratings, and whether a player of each level is rated nearest to it after 20 games.

All four levels sit at every table. The fixed ratings come from half of the games, on duplicate deals.
The players' games are drawn from the other half, where each has a deal of its own, as a person's would.
"""

import argparse
import random
from collections import Counter
from functools import partial
from pathlib import Path
from statistics import fmean, median, stdev

from grasshopper import Rules
from grasshopper.arena import Match, executors
from grasshopper.arena.match import play_games
from grasshopper.arena.standings import interval
from grasshopper.bots import LEVELS
from grasshopper.rules import LEADS
from grasshopper.standings.ratings import LEVEL_RATINGS, PER_POINT, START, Bot, Ratings

Totals = dict[str, int]
CAREER = 20
PLAYERS = 2000


def play_deal(seed: int, times: int) -> list[Totals]:
    """The order of the seats and the lead rule vary from deal to deal."""
    seated = tuple(random.Random(seed).sample(LEVELS, len(LEVELS)))
    match = Match(seated, times, Rules(LEADS[seed % 2]), seed)
    outcomes = play_games(match, range(times), str(Path.cwd()))
    return [dict(zip(seated, each.totals, strict=True)) for each in outcomes]


def rating_after(level: str, games: list[Totals]) -> float:
    seats = [{each if each == level else Bot(each): total for each, total in game.items()} for game in games]
    return Ratings(seats)[level]


def nearest(rating: float) -> str:
    return min(LEVELS, key=lambda level: abs(LEVEL_RATINGS[level] - rating))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="in all; each takes about 5 s of one core")
    parser.add_argument("--seed", type=int, default=2029)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    half, seats, first = options.games // 2, len(LEVELS), options.seed * 1_000_000
    if half < CAREER:
        parser.error(f"it takes at least {2 * CAREER} games")
    with executors.processes(options.jobs) as pool:
        duplicates = pool.map(partial(play_deal, times=seats), range(first, first + half // seats))
        singles = pool.map(partial(play_deal, times=1), range(first + half, first + 2 * half))
        measured, drawn_from = ([game for deal in deals for game in deal] for deals in (duplicates, singles))

    print(f"In the source: LEVEL_RATINGS = {LEVEL_RATINGS}")
    for level in LEVELS:
        leads = [PER_POINT * (game[level] - game["casual"]) for game in measured]
        LEVEL_RATINGS[level] = round(START + fmean(leads))
        print(f"{level:9} {LEVEL_RATINGS[level]:5} ± {interval(leads, seats) or 0:.0f}")
    print(f"From {len(measured)} games: LEVEL_RATINGS = {LEVEL_RATINGS}")

    print(f"With those, {PLAYERS} players of each level, after {CAREER} of {len(drawn_from)} other games:")
    chance = random.Random(options.seed)
    for level in LEVELS:
        ratings = [rating_after(level, chance.choices(drawn_from, k=CAREER)) for _ in range(PLAYERS)]
        named = Counter(map(nearest, ratings))
        shares = ", ".join(f"{each} {named[each] / PLAYERS:.0%}" for each in LEVELS)
        print(
            f"{level:9} median {median(ratings):5.0f}, deviation {stdev(ratings):3.0f}; nearest to {shares}"
        )


if __name__ == "__main__":
    main()
