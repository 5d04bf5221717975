"""What the bots share: a seed, and random numbers that depend only on it and the view, in any process."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from hashlib import blake2b
from random import Random

from grasshopper.errors import Problem
from grasshopper.rules import Move, View


@dataclass(frozen=True)
class SeededBot(ABC):
    seed: int

    def choose(self, view: View) -> Move:
        moves = moves_of(view)
        return moves[0] if len(moves) == 1 else self.decide(view)

    @abstractmethod
    def decide(self, view: View) -> Move:
        """The move, where there is a choice."""

    def rng(self, view: View) -> Random:
        return Random(seed_for(self.seed, view))


def seed_for(seed: int, view: View) -> int:
    """63 bits drawn from `seed` and from what the seat has seen of this round."""
    round_ = view.round
    played = [card for _, card in round_.plays()]
    seen = (int(seed), view.seat, round_.number, round_.dealer, round_.trump_card, round_.bids, view.hand)
    return int.from_bytes(blake2b(repr((seen, played)).encode(), digest_size=8).digest()) >> 1


def moves_of(view: View) -> list[Move]:
    """The legal moves, for a bot that has been asked to make one."""
    moves = view.legal_moves
    if not moves:
        raise Problem("bot-not-to-move")
    return moves
