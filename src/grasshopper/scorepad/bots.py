"""Which seats of a game on screen were played by bots."""

import re
from collections.abc import Sequence
from itertools import takewhile

UNKNOWN_LEVEL = "unknown"
# The first release noted no levels, and handed these names out in this order.
_AT_TABLES = ("Pip", "Momo", "Kiki", "Bruno", "Lulu", "Tiko", "Fifi")
_IN_THE_TERMINAL = ("Clover", "Moss", "Poppy", "Sorrel", "Fern", "Basil", "Thistle")
_LEVEL = re.compile(r"[\w.:-]{1,100}")


def stated_bots(levels: object, seats: int) -> tuple[str | None, ...]:
    """A level or None for each seat. Anything else is another program's field of the same name."""
    if not isinstance(levels, list | tuple) or len(levels) != seats or not any(levels):
        return ()
    fits = all(each is None or (isinstance(each, str) and _LEVEL.fullmatch(each)) for each in levels)
    return tuple(levels) if fits else ()


def bots_by_name(players: Sequence[str]) -> tuple[str | None, ...]:
    """For a game that does not say. A Bruno is a bot only beside Pip, Momo and Kiki."""
    names = list(takewhile(players.__contains__, _AT_TABLES))
    opponents = [name for name in _IN_THE_TERMINAL if name != players[0]][: len(players) - 1]
    if list(players[1:]) == opponents:
        names = opponents
    return stated_bots([UNKNOWN_LEVEL if name in names else None for name in players], len(players))
