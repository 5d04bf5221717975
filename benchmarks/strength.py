"""The leads of `expert` and `champion`, on duplicate deals. Stop it at any time: it goes on where it was."""

import argparse
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np

from grasshopper import Rules, arena
from grasshopper.bots import weights
from grasshopper.bots.champion import fingerprint
from grasshopper.bots.expert import Expert
from grasshopper.files.folders import cache_folder, data_folder
from grasshopper.kernel.ai.heuristics import heuristic_action
from grasshopper.kernel.engine.views import move_of, state_of
from grasshopper.rules import LEADS, Move, View

FLAT = "grasshopper.bots.flat:create"
HEURISTIC = "benchmarks.strength:Heuristic"
EXPLOITER = "benchmarks.strength:exploiter"
EXPLOITER_WEIGHTS = data_folder() / "training" / "against-expert-1" / "weights.npz"
SECOND = "benchmarks.strength:second_expert"
SEED = 2029
# One seat, its opponents, the players at the table, and the deals: each is played once from every seat.
ROWS = [
    (FLAT, HEURISTIC, 4, 60),
    ("expert", SECOND, 4, 500),
    ("expert", FLAT, 4, 90),
    ("expert", "zero", 4, 75),
    ("expert", "casual", 4, 75),
    *(("expert", FLAT, players, 120 // players) for players in (2, 3, 5, 7)),
    ("champion", FLAT, 4, 60),
    ("champion", "expert", 4, 30),
    ("champion", "expert", 2, 20),
    ("champion", "expert", 6, 30),
    ("champion", "casual", 4, 10),
    *([(EXPLOITER, "expert", 4, 250)] if EXPLOITER_WEIGHTS.exists() else []),
]


class Heuristic:
    """The rules of thumb with which flat Monte Carlo plays its samples out."""

    def choose(self, view: View) -> Move:
        return move_of(view, heuristic_action(np.asarray(state_of(view))))


@cache
def second_expert() -> Expert:
    """The `expert` of the second release. Its weights are a baseline that never changes."""
    return Expert(weights=weights.load(Path(__file__).with_name("second_weights.npz")))


@cache
def exploiter() -> Expert:
    """What `grasshopper train --against-expert --seed 1 --steps 7000` has left."""
    return Expert(weights=weights.load(EXPLOITER_WEIGHTS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=cache_folder() / "strength" / fingerprint())
    parser.add_argument("--only", default="", help="the rows whose name, such as expert-zero-4, holds this")
    parser.add_argument("--share", type=float, default=1, help="play this multiple of the usual games")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    for (bot, others, players, deals), lead in product(ROWS, LEADS):
        names = {FLAT: "flat", HEURISTIC: "thumb", EXPLOITER: "exploiter", SECOND: "second"}
        name = f"{names.get(bot, bot)}-{names.get(others, others)}-{players}-{lead}"
        if options.only not in name:
            continue
        games = players * max(round(deals * options.share), 2)
        match = arena.Match((bot, *[others] * (players - 1)), games, Rules(lead), SEED)
        first = arena.run(match, jobs=options.jobs, journal=options.folder / f"{name}.json")[0]
        figures = f"lead {first.lead:+6.1f} ± {first.lead_ci95:4.1f}  wins {first.win_rate:4.0%}"
        print(f"{name:26} {games:5} games  {figures}", flush=True)


if __name__ == "__main__":
    main()
