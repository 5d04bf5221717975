"""Card counting: what another seat is likely to hold, by what it has shown."""

from grasshopper.kernel.compiling import inner
from grasshopper.kernel.engine import hands as h
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.hands import PLAIN
from grasshopper.kernel.intrinsics import Ints
from grasshopper.kernel.portable_math import power

# An unlikely card counts as this much of a card.
DOUBT = 0.125


@inner
def likely_count(state: Ints, seat: int, cards: int) -> float:
    """How many of these unseen cards the seat may hold."""
    if (state[s.NO_TRUMP] >> seat) & 1:
        cards &= PLAIN
    unlikely: int = state[s.UNLIKELY + seat]
    return h.size(cards) - (1 - DOUBT) * h.size(cards & unlikely)


@inner
def threats(state: Ints, seat: int, unseen: int, kind: int, trump_led: bool) -> tuple[float, float]:
    """The chances that a seat which has yet to play must beat `kind`, and that it can."""
    held, each = state[s.TRICKS_LEFT], 1 / max(likely_count(state, seat, unseen), DOUBT)
    stronger = each * likely_count(state, seat, h.over(unseen, kind))
    # Under a led trump, plain cards are no way out.
    idle = each * likely_count(state, seat, unseen & PLAIN) if trump_led else 0.0
    return power(stronger + idle, held) - power(idle, held), 1 - power(1 - stronger, held)
