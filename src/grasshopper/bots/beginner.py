"""Plays as a child does: it bids by feel, heeds nobody else's bid, counts no cards and plans nothing."""

from itertools import takewhile
from math import fsum
from random import Random

from grasshopper.bots.base import SeededBot
from grasshopper.bots.heuristics import (
    duck,
    nearest_bid,
    playable_cards,
    shuns_tricks,
    try_to_win,
    under_and_over,
)
from grasshopper.kernel.portable_math import power
from grasshopper.rules import HIGHEST_NUMBER, Card, Colour, Move, View

_SLIP_RATE = 0.2
_BID_NOISE = 0.15
_ALWAYS_WORTH_A_BID = 1.55


class Beginner(SeededBot):
    def decide(self, view: View) -> Move:
        return _bid(view, self.rng(view)) if view.round.bidding else _card(view, self.rng(view))


def _bid(view: View, rng: Random) -> int:
    round_ = view.round
    expected = fsum(power(_win_estimate(card, round_.trump), round_.seats - 1) for card in view.hand)
    expected *= rng.uniform(1 - _BID_NOISE, 1 + _BID_NOISE)
    # The more cards it holds, the more it trusts that a big one can be thrown away.
    worth_a_bid = min(0.37 + round_.hand_size / 4, _ALWAYS_WORTH_A_BID)
    scoring = round_.rules.scoring
    hopes_for_zero = scoring.points(0, 0) > scoring.points(1, 1) and expected < worth_a_bid
    return nearest_bid(view, max(0 if hopes_for_zero else expected, _sure_tricks(view)))


def _win_estimate(card: Card, trump: Colour) -> float:
    """Roughly the chance that `card` beats one other."""
    height = card.number / HIGHEST_NUMBER
    return 0.76 + 0.24 * height if card.colour is trump else 0.72 * height


def _sure_tricks(view: View) -> int:
    """How many of the very highest trumps it holds."""
    trump_card = view.round.trump_card
    from_the_top = (Card(trump_card.colour, number) for number in range(HIGHEST_NUMBER, 0, -1))
    return len(list(takewhile(view.hand.__contains__, (card for card in from_the_top if card != trump_card))))


def _card(view: View, rng: Random) -> Card:
    assert view.seat is not None
    cards, round_ = playable_cards(view), view.round
    if not shuns_tricks(round_, view.seat):
        return try_to_win(cards, round_)
    under, _ = under_and_over(cards, round_)
    if under and rng.random() < _SLIP_RATE:
        # Safe for now, but it leaves a dangerous card in the hand.
        return rng.choice(under)
    return duck(cards, round_)
