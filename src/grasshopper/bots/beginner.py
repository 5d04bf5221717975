"""Plays as a child does: it counts its big cards, hopes for a little too much, and plans nothing."""

from dataclasses import dataclass
from itertools import takewhile
from random import Random

from grasshopper.bots.habits import duck, grab, playable_cards, tricks_wanted, under_and_over
from grasshopper.bots.seeding import chance_for, moves_of
from grasshopper.rules import HIGHEST_NUMBER, Card, Move, View

_CARELESSNESS = 0.3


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
    if round_.blind:
        return int(chance.random() < 0.5 / round_.seats)
    ranks = [card.number / HIGHEST_NUMBER for card in view.hand]
    shares = [
        0.75 + rank / 4 if card.colour is round_.trump else 0.75 * rank
        for card, rank in zip(view.hand, ranks, strict=True)
    ]
    hoped = sum(share ** (round_.seats - 1) for share in shares)
    bid = int(hoped * chance.uniform(0.8, 1.2) + 0.4)
    return min(max(bid, _sure_tricks(view)), round_.hand_size)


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
