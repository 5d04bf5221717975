"""Any legal move, each as likely as the next."""

from dataclasses import dataclass

from grasshopper.bots.seeding import chance_for, moves_of
from grasshopper.rules import Move, View


@dataclass(frozen=True)
class RandomBot:
    seed: int

    def choose(self, view: View) -> Move:
        return chance_for(self.seed, view).choice(moves_of(view))


def create(seed: int) -> RandomBot:
    return RandomBot(seed)
