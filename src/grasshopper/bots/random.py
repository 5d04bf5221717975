"""Any legal move, each as likely as the next."""

from grasshopper.bots.base import SeededBot
from grasshopper.rules import Move, View


class Random(SeededBot):
    def decide(self, view: View) -> Move:
        return self.rng(view).choice(view.legal_moves)
