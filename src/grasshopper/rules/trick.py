"""One card from everybody, and who takes them."""

from collections.abc import Sequence
from dataclasses import dataclass

from grasshopper.rules.cards import Card, Colour, strength


def winning_card(cards: Sequence[Card], trump: Colour) -> Card:
    """The highest trump, else the highest number; among equals, the first played."""
    return max(cards, key=lambda card: strength(card, trump))


def playable(hand: Sequence[Card], on_table: Sequence[Card], trump: Colour) -> tuple[Card, ...]:
    """Any card, except that a led trump calls for a trump from whoever holds one."""
    if on_table and on_table[0].colour is trump:
        return tuple(card for card in hand if card.colour is trump) or tuple(hand)
    return tuple(hand)


@dataclass(frozen=True, slots=True)
class Trick:
    """A finished trick. `cards` are in playing order, clockwise from `leader`."""

    leader: int
    cards: tuple[Card, ...]
    winner: int

    def card_of(self, seat: int) -> Card:
        return self.cards[(seat - self.leader) % len(self.cards)]
