"""Do the bots play to the scoring in force? Each level's lead over three of the level below."""

import argparse
from dataclasses import replace
from itertools import pairwise

from grasshopper import Rules, View, bots
from grasshopper.arena import Match, run
from grasshopper.bots.expert import Expert
from grasshopper.rules import RULEBOOK_SCORING, SCORING_PRESETS, Move, Scoring

# Training draws none of the numbers 4, 7, 8, 15 and 25.
UNSEEN = {"seven-a-trick": Scoring(per_trick=7, missed_per_trick=7), "harsh": Scoring(25, 15, 4, 0, 4, 8)}
BELIEVER = "benchmarks.house_rules:Believer"
SEED = 2030


class Believer:
    """An `expert` who takes the scoring to be the rulebook's."""

    def choose(self, view: View) -> Move:
        believed = replace(view.round, rules=replace(view.rules, scoring=RULEBOOK_SCORING))
        return Expert().best_move(believed, view.hand, view.rounds[:-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="the rows whose name, such as harsh-expert, holds this")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    scorings = SCORING_PRESETS | UNSEEN
    rows = [(name, upper, lower) for name in scorings for lower, upper in pairwise(("random", *bots.LEVELS))]
    for name, one, rest in [*rows, ("seven-a-trick", "expert", BELIEVER)]:
        if options.only in (row := f"{name}-{one}-{rest.rpartition(':')[2].lower()}"):
            match = Match((one, *[rest] * 3), options.games, Rules(scoring=scorings[name]), SEED)
            bot = run(match, jobs=options.jobs)[0]
            print(f"{row:34} lead {bot.lead:+6.1f} ± {bot.lead_ci95:4.1f}", flush=True)


if __name__ == "__main__":
    main()
