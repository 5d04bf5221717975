"""Does the review tell players apart? Each bot plays the same deals against `casual`, and is reviewed."""

import argparse
import statistics
import sys

from grasshopper import Rules, bots, new_game
from grasshopper.bots.champion import fingerprint
from grasshopper.coach.review import review_game, summarise
from grasshopper.rules import LEADS, MAX_HAND, Game

WEAKEST_FIRST = ("random", "beginner", "casual", "expert")


def play(bot: str, players: int, seed: int, max_hand: int = MAX_HAND) -> Game:
    """A game with `bot` in seat 0. The lead rules take turns."""
    rules = Rules(LEADS[seed % len(LEADS)], max_hand)
    game = new_game([f"P{seat}" for seat in range(players)], rules, seed=seed)
    judged, other = bots.create(bot, seed), bots.create("casual", seed)
    while (seat := game.to_move) is not None:
        game = game.after((other if seat else judged).choose(game.view(seat)))
    return game


def _mean(values: list[float]) -> str:
    return f"{statistics.mean(values):6.1f} ± {1.96 * statistics.stdev(values) / len(values) ** 0.5:4.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--max-hand", type=int, default=MAX_HAND)
    options = parser.parse_args()
    print(f"judge {fingerprint()}; means of {options.games} games, with 95% intervals")
    losses = []
    for bot in WEAKEST_FIRST:
        games = (play(bot, 4, seed, options.max_hand) for seed in range(options.games))
        ends = [summarise(list(review_game(game, 0))).accounts[-1] for game in games]
        losses.append(statistics.mean(end.loss for end in ends))
        figures = (
            f"{name} {_mean([getattr(end, name) for end in ends])}" for name in ("loss", "luck", "points")
        )
        print(f"{bot:9}", *figures, sep="  ", flush=True)
    if losses != sorted(losses, reverse=True):
        sys.exit("The mean losses are not in the order of the bots' strength.")


if __name__ == "__main__":
    main()
