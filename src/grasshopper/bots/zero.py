"""Bids 0 whenever it may, and plays sensibly for it."""

from grasshopper.bots.base import SeededBot
from grasshopper.bots.heuristics import duck, nearest_bid, playable_cards, shuns_tricks, try_to_win
from grasshopper.rules import Move, View


class Zero(SeededBot):
    def decide(self, view: View) -> Move:
        assert view.seat is not None
        if view.round.bidding:
            return nearest_bid(view, 0)
        # Once the zero is lost, further tricks may be worth points.
        play = duck if shuns_tricks(view.round, view.seat) else try_to_win
        return play(playable_cards(view), view.round)
