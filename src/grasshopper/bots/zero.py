"""Always bids 0, and plays sensibly for it."""

from grasshopper.bots.base import SeededBot
from grasshopper.bots.heuristics import duck, playable_cards, tricks_wanted, try_to_win
from grasshopper.rules import Move, View


class Zero(SeededBot):
    def decide(self, view: View) -> Move:
        if view.round.bidding:
            return 0
        # Once the zero is lost, every further trick is a point.
        play = duck if tricks_wanted(view) == 0 else try_to_win
        return play(playable_cards(view), view.round)
