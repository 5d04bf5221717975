"""The ways in which a move can break the rules."""

from functools import partial
from typing import Any

# The same ids stand in the Fluent files, which this package may not read.
_RULES = {
    "illegal-game-over": "the game is over",
    "illegal-not-a-move": "{move} is neither a bid nor a card such as R7",
    "illegal-bid-first": "everybody bids before a card is played",
    "illegal-bids-closed": "the bids are in, so a card must be played",
    "illegal-bid-range": "a bid runs from 0 to the hand size, here {size}, so {bid} is not allowed",
    "illegal-not-in-hand": "only a card from the hand can be played, and {card} is not in it",
    "illegal-must-trump": "a trump was led, so whoever holds a trump must play one, and {card} is no trump",
}


class IllegalMove(ValueError):
    """A move that the rules forbid. The message names the rule, and `code` is its stable id."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(_RULES[code].format(**details))
        self.code = code
        self.details = details

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.code, **self.details), ()
