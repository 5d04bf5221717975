"""Chance that is the same for the same seed and view, in any process."""

from hashlib import blake2b
from random import Random

from grasshopper.errors import Problem
from grasshopper.rules import Move, View


def seed_for(seed: int, view: View) -> int:
    """63 bits drawn from `seed` and from what the seat has seen of this round."""
    round_ = view.round
    played = [card for _, card in round_.plays()]
    seen = (int(seed), view.seat, round_.number, round_.dealer, round_.trump_card, round_.bids, view.hand)
    return int.from_bytes(blake2b(repr((seen, played)).encode(), digest_size=8).digest()) >> 1


def chance_for(seed: int, view: View) -> Random:
    return Random(seed_for(seed, view))


def moves_of(view: View) -> list[Move]:
    """The legal moves, for a bot that has been asked to make one."""
    moves = view.legal_moves
    if not moves:
        raise Problem("bot-not-to-move")
    return moves
