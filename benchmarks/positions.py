"""Seeded positions and what the bots and the coach make of them, to compare one machine with another.

This one file needs only the standard library and the game, so it also runs in Pyodide.
"""

import random
from collections.abc import Iterator
from dataclasses import astuple
from itertools import count, islice

from grasshopper import Rules, View, bots, new_game
from grasshopper.bots import champion
from grasshopper.coach import judge
from grasshopper.coach.hints import hint
from grasshopper.rules import LEADS, MAX_PLAYERS, MIN_PLAYERS

_SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)


def positions(number: int, per_game: int = 25) -> list[View]:
    """Views with a choice, from whole games of every table size and lead rule."""
    return list(islice((view for seed in count() for view in _from_a_game(seed, per_game)), number))


def _from_a_game(seed: int, number: int) -> Iterator[View]:
    chance, seats = random.Random(seed), _SIZES[seed % len(_SIZES)]
    rules = Rules(LEADS[(seed + seed // len(_SIZES)) % len(LEADS)])
    game = new_game([f"Seat {seat}" for seat in range(seats)], rules, seed=seed)
    players = [
        bots.create(chance.choice(("random", "zero", "beginner", "casual")), seed) for _ in range(seats)
    ]
    views = []
    while (seat := game.to_move) is not None:
        views.append(game.view(seat))
        game = game.after(players[seat].choose(views[-1]))
    yield from chance.sample([view for view in views if len(view.legal_moves) > 1], number)


def answers(view: View, seed: int = 1) -> dict[str, str]:
    """Every bot's move and every figure of a short evaluation, with all their digits."""
    moves = {name: str(bots.choose(name, seed, view)) for name in bots.NAMES}
    figures = [astuple(each)[1:] for each in champion.evaluate(view, seed, champion.LEAST_EFFORT)]
    return moves | {"evaluate": repr(figures)}


def coaching(view: View) -> dict[str, str]:
    return {"hint": repr(hint(view)), "par": repr(judge.par(view.round))}
