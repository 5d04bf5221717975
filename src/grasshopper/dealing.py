"""Shuffling: the only source of chance in a game."""

import operator
import random
import secrets
from collections.abc import Sequence

from grasshopper.rules import DECK, Deal, Game, Rules
from grasshopper.rules.options import check_player_count


def shuffler(seed: int | None) -> random.Random:
    """Without a seed the system's secure source shuffles, so that no deal can be foreseen."""
    return secrets.SystemRandom() if seed is None else random.Random(operator.index(seed))


def deal_round(seats: int, hand_size: int, chance: random.Random) -> Deal:
    *cards, trump_card = chance.sample(DECK, seats * hand_size + 1)
    return Deal(tuple(tuple(cards[seat::seats]) for seat in range(seats)), trump_card)


def deal_game(seats: int, rules: Rules, chance: random.Random) -> tuple[Deal, ...]:
    check_player_count(seats)
    return tuple(deal_round(seats, size, chance) for size in rules.hands)


def new_game(
    players: Sequence[str],
    rules: Rules | None = None,
    seed: int | None = None,
    first_dealer: int | None = None,
) -> Game:
    """A freshly shuffled game. The first dealer is drawn by lot unless a seat is given."""
    if isinstance(players, str) or not all(isinstance(name, str) for name in players):
        raise ValueError("players must be a list of names")
    rules = rules or Rules()
    chance = shuffler(seed)
    deals = deal_game(len(players), rules, chance)
    if first_dealer is None:
        first_dealer = chance.randrange(len(players))
    return Game.start(players, rules, deals, first_dealer)
