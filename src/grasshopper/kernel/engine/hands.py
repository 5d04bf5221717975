"""Bitboards: cards and hands as bits.

The kinds of card are in order of strength. A hand is one word, with a two-bit count for each plain kind and
then a bit for each trump.
"""

from grasshopper.kernel.compiling import inner
from grasshopper.kernel.intrinsics import highest_bit, lowest_bit, popcount
from grasshopper.kernel.layout import FIRST_TRUMP

PLAIN = (1 << 40) - 1
TRUMPS = ((1 << 20) - 1) << 40
DECK = PLAIN | TRUMPS
_PAIRS = 0xAA_AAAA_AAAA


@inner
def one(kind: int) -> int:
    """The hand that holds one card of this kind."""
    return 1 << (kind + min(kind, FIRST_TRUMP))


@inner
def size(hand: int) -> int:
    return popcount(hand) + popcount(hand & _PAIRS)


@inner
def under(hand: int, kind: int) -> int:
    """The cards that are weaker than `kind`."""
    return hand & (one(kind) - 1)


@inner
def over(hand: int, kind: int) -> int:
    """The cards that beat `kind`; with -1, all."""
    return hand & -one(kind + 1)


@inner
def weakest(hand: int) -> int:
    bit = lowest_bit(hand)
    return max(bit >> 1, bit - FIRST_TRUMP)


@inner
def strongest(hand: int) -> int:
    """-1 for an empty hand."""
    bit = highest_bit(hand)
    return max(bit >> 1, bit - FIRST_TRUMP)
