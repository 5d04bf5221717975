"""The ways in which a move can break the rules."""

from grasshopper.errors import Problem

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


class IllegalMove(Problem):
    """A move that the rules forbid. The message names the rule, and `code` is its stable id."""

    def __init__(self, code: str, /, **details: str | int | Problem) -> None:
        super().__init__(code, **details)
        if code in _RULES:
            self.args = (str(self),)

    def __str__(self) -> str:
        return _RULES[self.code].format(**self.details) if self.code in _RULES else super().__str__()
