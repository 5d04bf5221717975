"""Plays as a child does: it bids by feel, heeds nobody else's bid, counts no cards and plans nothing."""

from dataclasses import dataclass
from itertools import takewhile
from random import Random

from grasshopper.bots.habits import duck, grab, playable_cards, tricks_wanted, under_and_over
from grasshopper.bots.seeding import chance_for, moves_of
from grasshopper.rules import HIGHEST_NUMBER, Card, Colour, Move, View

_CARELESSNESS = 0.2
_MOOD = 0.15
_ALWAYS_WORTH_A_BID = 1.55


@dataclass(frozen=True)
class BeginnerBot:
    seed: int

    def choose(self, view: View) -> Move:
        moves = moves_of(view)
        if len(moves) == 1:
            return moves[0]
        chance = chance_for(self.seed, view)
        return _bid(view, chance) if view.round.bidding else _card(view, chance)


def _bid(view: View, chance: Random) -> int:
    round_ = view.round
    hoped = sum(_feel(card, round_.trump) ** (round_.seats - 1) for card in view.hand)
    hoped *= chance.uniform(1 - _MOOD, 1 + _MOOD)
    # The more cards it holds, the more it trusts that a big one can be thrown away.
    worth_a_bid = min(0.37 + round_.hand_size / 4, _ALWAYS_WORTH_A_BID)
    bid = round(hoped) if hoped >= worth_a_bid else 0
    return min(max(bid, _sure_tricks(view)), round_.hand_size)


def _feel(card: Card, trump: Colour) -> float:
    """Roughly the chance that `card` beats one other."""
    height = card.number / HIGHEST_NUMBER
    return 0.76 + 0.24 * height if card.colour is trump else 0.72 * height


def _sure_tricks(view: View) -> int:
    """How many of the very highest trumps it holds."""
    trump_card = view.round.trump_card
    from_the_top = (Card(trump_card.colour, number) for number in range(HIGHEST_NUMBER, 0, -1))
    return len(list(takewhile(view.hand.__contains__, (card for card in from_the_top if card != trump_card))))


def _card(view: View, chance: Random) -> Card:
    cards, round_ = playable_cards(view), view.round
    if tricks_wanted(view) != 0:
        return grab(cards, round_)
    under, _ = under_and_over(cards, round_)
    if under and chance.random() < _CARELESSNESS:
        # Safe for now, but it leaves a dangerous card in the hand.
        return chance.choice(under)
    return duck(cards, round_)


def create(seed: int) -> BeginnerBot:
    return BeginnerBot(seed)
