"""Plays as an attentive adult does: it counts cards, reads the bids, and reckons its chances."""

from collections.abc import Sequence
from itertools import pairwise

from grasshopper.bots.base import SeededBot
from grasshopper.bots.heuristics import playable_cards, tricks_wanted, under_and_over
from grasshopper.bots.odds import Odds
from grasshopper.rules import Card, Move, View, highest_bidder


class Casual(SeededBot):
    def decide(self, view: View) -> Move:
        return _bid(view) if view.round.bidding else _card(view)


def _expected_points(view: View, chances: Sequence[tuple[float, float]], bid: int, taken: int) -> list[float]:
    """Expected points with `taken` tricks and with one more, if each card is steered as well as it can be."""
    points = [float(view.rules.scoring.net_points(bid, taken + more)) for more in range(len(chances) + 2)]
    for least, most in chances:
        points = [lose + (most if win > lose else least) * (win - lose) for lose, win in pairwise(points)]
    return points


def _bid(view: View) -> int:
    assert view.seat is not None
    round_, seat, odds = view.round, view.seat, Odds(view)
    bids = [bid for bid in view.legal_moves if isinstance(bid, int)]
    leaders = {bid: highest_bidder(round_.with_bid(seat, bid).bids, round_.dealer) for bid in bids}
    # Unseen, any card is as likely to take the trick as another.
    blind = [(1 / round_.seats, 1 / round_.seats)]
    chances = {
        leader: blind if round_.blind else odds.later(round_.hand_size, leader)
        for leader in set(leaders.values())
    }
    return max(bids, key=lambda bid: _expected_points(view, chances[leaders[bid]], bid, 0)[0])


def _card(view: View) -> Card:
    assert view.seat is not None
    round_, odds = view.round, Odds(view)
    bid = round_.bids[view.seat] or 0
    taken = bid - tricks_wanted(view)
    chances = odds.later(len(view.hand) - 1, round_.leader)

    cards = playable_cards(view)
    losing, _ = under_and_over(cards, round_)

    def value(card: Card) -> float:
        index = view.hand.index(card)
        lose, win = _expected_points(view, chances[:index] + chances[index + 1 :], bid, taken)
        return lose if card in losing else lose + odds.now(card) * (win - lose)

    return max(cards, key=value)
