"""One bot's lead over a table of another: `casual` over `zero`, and each level over the one below."""

import argparse
from itertools import pairwise

from grasshopper import Rules, bots
from grasshopper.arena import Match, run
from grasshopper.rules import LEADS

PAIRS = ["casual:zero", *(f"{upper}:{lower}" for lower, upper in pairwise(bots.LEVELS))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="*", default=PAIRS, metavar="ONE:REST")
    parser.add_argument("--players", type=int, nargs="+", default=[4])
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    for pair in options.pairs:
        one, rest = pair.split(":")
        for players in options.players:
            cells = []
            for lead in LEADS:
                match = Match((one, *[rest] * (players - 1)), options.games, Rules(lead), options.seed)
                bot = run(match, jobs=options.jobs)[0]
                cells.append(f"{lead} {bot.lead:+6.1f} ± {bot.lead_ci95 or 0:4.1f}, wins {bot.win_rate:4.0%}")
            print(f"{one:>8} against {players - 1} {rest:8}", *cells, sep="   ", flush=True)


if __name__ == "__main__":
    main()
