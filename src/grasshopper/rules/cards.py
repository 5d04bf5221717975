"""The 80 cards."""

from enum import StrEnum
from typing import NamedTuple

HIGHEST_NUMBER = 20


class Colour(StrEnum):
    RED = "R"
    YELLOW = "Y"
    GREEN = "G"
    BLUE = "B"


class Card(NamedTuple):
    colour: Colour
    number: int

    def __str__(self) -> str:
        return f"{self.colour}{self.number}"

    def __repr__(self) -> str:
        return str(self)


DECK = tuple(Card(colour, number) for colour in Colour for number in range(1, HIGHEST_NUMBER + 1))
CARDS_BY_NAME = {str(card): card for card in DECK}


def card_named(name: str) -> Card | None:
    """The card written `R7` or `r7`, if there is one."""
    return CARDS_BY_NAME.get(name.strip().upper())


def strength(card: Card, trump: Colour) -> tuple[bool, int]:
    """Any trump beats any plain card; beyond that only the number counts."""
    return card.colour is trump, card.number
