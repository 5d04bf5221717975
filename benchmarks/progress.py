"""Does the progress page name a bot's level? Its games go to a server in the requests that the page makes."""

import argparse
import random
import secrets
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from typing import Any

import httpx

from grasshopper import Rules, bots, new_game, to_record
from grasshopper.coach.tally import COMPARED
from grasshopper.rules import LEADS, MAX_HAND, MAX_PLAYERS, MIN_PLAYERS, Game
from tests.support.server import Server

_SHORTEST = 3


def games_of(levels: Sequence[str], count: int, max_hand: int, seed: int) -> Iterator[Game]:
    """Seat 0 makes each move as one of `levels`. Table size, length, lead rule and opponents all vary."""
    chance = random.Random(f"{levels} {seed}")
    for _ in range(count):
        names = [f"P{seat}" for seat in range(chance.randint(MIN_PLAYERS, MAX_PLAYERS))]
        rules = Rules(chance.choice(LEADS), chance.randint(min(_SHORTEST, max_hand), max_hand))
        game = new_game(names, rules, seed=chance.getrandbits(48))
        seated, bot_seed = [chance.choice(COMPARED) for _ in names], chance.getrandbits(48)
        while (seat := game.to_move) is not None:
            level = seated[seat] if seat else chance.choice(levels)
            game = game.after(bots.choose(level, bot_seed, game.view(seat)))
        yield game


def tally_of(api: httpx.Client, game: Game) -> Any:
    path = f"/reviews/{api.post('/reviews', json=to_record(game)).raise_for_status().json()['id']}/seats/0"
    while not api.get(path, params={"known": len(game.rounds)}).raise_for_status().json()["complete"]:
        time.sleep(0.3)
    return api.get(f"{path}/tally").raise_for_status().json()


def _line(player: str, assessment: Any) -> str:
    said = assessment["overall"]
    named = said["like"] + (f", nearly {said['nearly']}" if said["nearly"] else "")
    levels = " ".join(f"{said['levels'][level]:.1f}" for level in COMPARED)
    return (
        f"{player:15} {said['points']:5.1f} ± {said['margin']:4.1f}  levels {levels}  named {named} "
        f"({said['at_least']} to {said['at_most']}); bids {assessment['bids']['like']}, "
        f"cards {assessment['cards']['like']}; trend {assessment['trend']}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=COMPARED, help="levels, or mixtures like casual+expert")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--max-hand", type=int, default=MAX_HAND, help="of the longest games")
    parser.add_argument("--seed", type=int, default=secrets.randbits(32), help="a fresh one by default")
    options = parser.parse_args()
    print(f"seed {options.seed}; points given away a game, over {options.games} games")
    wrong = []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--no-rate-limit") as server,
        httpx.Client(base_url=f"{server.url}/api", timeout=180) as api,
    ):
        for player in options.players:
            levels = player.split("+")
            games = games_of(levels, options.games, options.max_hand, options.seed)
            body = {"tallies": [tally_of(api, game) for game in games]}
            assessment = api.post("/progress", json=body).raise_for_status().json()["assessment"]
            print(_line(player, assessment) if assessment else f"{player:15} too few games", flush=True)
            if not assessment or assessment["overall"]["like"] not in levels:
                wrong.append(player)
    if wrong:
        sys.exit(f"Not named: {', '.join(wrong)}.")


if __name__ == "__main__":
    main()
