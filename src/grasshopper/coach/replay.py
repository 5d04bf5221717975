"""Somebody's cards played again by `champion`, against the same bots."""

from collections.abc import Sequence
from dataclasses import dataclass

from grasshopper import bots
from grasshopper.rules import Game, Score


@dataclass(frozen=True)
class Line:
    """One seat's round."""

    bid: int
    tricks: int
    # Net of a grasshopper.
    points: int


def lines_of(scores: Sequence[Score], seat: int) -> list[Line]:
    return [Line(score.bids[seat], score.tricks[seat], score.net[seat]) for score in scores]


def played_on(game: Game, levels: Sequence[str], seed: int, rounds: int) -> Game:
    """By these bots, until so many rounds are finished. Each sees no more than a player in its seat."""
    players = [bots.create(level, seed) for level in levels]
    while len(game.scores) < rounds and (seat := game.to_move) is not None:
        game = game.after(players[seat].choose(game.view(seat)))
    return game
