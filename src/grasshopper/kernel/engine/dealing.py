"""Dealing by a partial Fisher-Yates shuffle: a whole round, or the cards that one seat has not seen."""

from grasshopper.kernel.compiling import inner
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.hands import DECK, PLAIN, TRUMPS, one, size
from grasshopper.kernel.engine.rng import Stream, below
from grasshopper.kernel.intrinsics import Ints, stack_ints
from grasshopper.kernel.layout import FIRST_TRUMP

_NOBODY, _DECK_SIZE = -1, 80


@inner
def unseen_by(state: Ints, seat: int) -> int:
    own = 0 if state[s.BLIND] or seat == _NOBODY else state[s.HAND + seat]
    unseen: int = DECK - state[s.GONE] - own
    return unseen


@inner
def has_played(state: Ints, seat: int) -> bool:
    """Whether the seat has a card in the trick in play."""
    return bool(s.seat_after(state, seat, state[s.SEATS] - state[s.LEADER]) < state[s.ON_TABLE])


@inner
def deal_unseen(state: Ints, viewer: int, rng: Stream) -> None:
    """Give the others new hands. Every deal that fits what `viewer` has seen is equally likely."""
    pile = stack_ints(_DECK_SIZE)
    unseen = unseen_by(state, viewer)
    count = 0
    for bit in range(0, 40, 2):
        pile[count] = pile[count + 1] = pile[count + 2] = 1 << bit
        count += (unseen >> bit) & 3
    trumps = unseen & TRUMPS
    while trumps:
        pile[count] = trumps & -trumps
        trumps &= trumps - 1
        count += 1
    dealt = 0
    # Those without trumps draw first, from the plain cards alone.
    for lacks_trump in range(1, -1, -1):
        end = size(unseen & PLAIN) if lacks_trump else count
        for seat in range(state[s.SEATS]):
            if (seat == viewer and not state[s.BLIND]) or (state[s.NO_TRUMP] >> seat) & 1 != lacks_trump:
                continue
            hand = 0
            for _ in range(state[s.TRICKS_LEFT] - has_played(state, seat)):
                drawn = dealt + below(rng, end - dealt)
                hand += pile[drawn]
                pile[drawn] = pile[dealt]
                dealt += 1
            state[s.HAND + seat] = hand


@inner
def deal(state: Ints, rng: Stream) -> None:
    """Turn up a trump and deal all hands of a round that has just been started."""
    state[s.GONE] = one(FIRST_TRUMP + below(rng, FIRST_TRUMP))
    deal_unseen(state, _NOBODY, rng)
