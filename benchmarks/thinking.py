"""How long `expert` and `champion` take over a move that offers a choice, warm, on one core."""

import argparse
import time
from itertools import product

import numpy as np

from grasshopper import Rules, bots, new_game
from grasshopper.rules import LEADS


def milliseconds(name: str, players: int, rules: Rules, seed: int) -> list[float]:
    """The times of seat 0 in one game among experts."""
    timed, expert, times = bots.create(name, seed), bots.create("expert"), []
    game = new_game([f"Seat {seat}" for seat in range(players)], rules, seed=seed)
    while game.to_move is not None:
        view = game.view(game.to_move)
        start = time.perf_counter()
        move = (expert if view.seat else timed).choose(view)
        if view.seat == 0 and len(view.legal_moves) > 1:
            times.append(1000 * (time.perf_counter() - start))
        game = game.after(move)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="for each table size and lead rule")
    games = range(parser.parse_args().games)
    milliseconds("champion", 4, Rules(max_hand=3), 0)
    for name, players in product(("expert", "champion"), (2, 4, 7)):
        times = np.concatenate(
            [milliseconds(name, players, Rules(lead), seed) for lead in LEADS for seed in games]
        )
        median, slow = np.percentile(times, [50, 99])
        print(
            f"{name:9} {players} players  {len(times):5} moves  median {median:6.2f} ms  p99 {slow:6.2f} ms"
        )


if __name__ == "__main__":
    main()
