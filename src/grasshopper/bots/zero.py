"""Always bids 0, and plays sensibly for it."""

from grasshopper.bots.habits import duck, grab, playable_cards, tricks_wanted
from grasshopper.bots.seeding import moves_of
from grasshopper.rules import Move, View


class ZeroBot:
    def choose(self, view: View) -> Move:
        moves = moves_of(view)
        if view.round.bidding:
            return moves[0]
        # Once the zero is lost, every further trick is a point.
        play = duck if tricks_wanted(view) == 0 else grab
        return play(playable_cards(view), view.round)


def create(seed: int) -> ZeroBot:
    return ZeroBot()
