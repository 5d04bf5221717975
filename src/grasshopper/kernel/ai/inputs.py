"""The network's inputs: the public observation, the hand by rank, the others' likely cards, house rules."""

from grasshopper.kernel.ai.counting import DOUBT, likely_count, threats
from grasshopper.kernel.ai.features import encode, share_under
from grasshopper.kernel.ai.house_rules import encode_house_rules
from grasshopper.kernel.compiling import inner
from grasshopper.kernel.engine import hands as h
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.dealing import has_played, unseen_by
from grasshopper.kernel.engine.hands import PLAIN, TRUMPS
from grasshopper.kernel.intrinsics import Floats, Ints
from grasshopper.kernel.layout import FIRST_TRUMP, INPUT_SIZE, KINDS, OBSERVATION_SIZE
from grasshopper.kernel.portable_math import power

# Where each part begins.
_OTHERS, _LEADER, _PLACES, _PLAIN_RANKS, _TRUMP_RANKS, _GONE, _HOUSE_RULES = (
    OBSERVATION_SIZE + start for start in (0, 72, 84, 104, 113, 120, 128)
)
_PER_OTHER, _PLAIN_STEPS, _TRUMP_STEPS, _BAND = 12, 8, 6, 5


@inner
def _read_seat(state: Ints, seat: int, unseen: int, out: Floats) -> None:
    played, lacking = has_played(state, seat), s.wanted(state, seat)
    held, pool = state[s.TRICKS_LEFT] - played, max(likely_count(state, seat, unseen), DOUBT)
    out[0] = state[s.BID + seat] / 3
    out[1] = lacking == 0
    out[2] = lacking == 1
    out[3] = lacking >= 2
    out[4] = lacking > 0 and lacking == state[s.TRICKS_LEFT]
    if not held or s.bidding(state):
        return
    out[5] = 1 - power(1 - likely_count(state, seat, unseen & TRUMPS) / pool, held)
    out[6] = 2 * h.size(unseen & PLAIN & state[s.UNLIKELY + seat]) / (h.size(unseen & PLAIN) + 1)
    out[7] = 2 * h.size(unseen & TRUMPS & state[s.UNLIKELY + seat]) / (h.size(unseen & TRUMPS) + 1)
    out[8] = 1 - power(1 - likely_count(state, seat, h.under(unseen, _BAND)) / pool, held)
    out[9] = 1 - power(1 - likely_count(state, seat, h.over(unseen & PLAIN, 14)) / pool, held)
    if state[s.ON_TABLE] and not played:
        out[10], out[11] = threats(state, seat, unseen, state[s.BEST], state[s.TRUMP_LED] != 0)


@inner
def _spread(position: float, out: Floats) -> None:
    """Counts one card, shared between the two nearest steps of a scale."""
    step = int(position)
    out[step] += 1 - (position - step)
    out[step + 1] += position - step


@inner
def _rank_hand(state: Ints, hand: int, unseen: int, out: Floats) -> None:
    count = h.size(hand)
    for place in range(count):
        kind = h.strongest(hand)
        hand -= h.one(kind)
        share = share_under(unseen, kind)
        if place < (count + 1) // 2:
            out[_PLACES + place] = power(share, state[s.SEATS] - 1)
            out[_PLACES + 5 + place] = share
        if count - place <= (count + 1) // 2:
            out[_PLACES + 9 + count - place] = 1 - share
            out[_PLACES + 14 + count - place] = power(1 - share, 4)
        if kind >= FIRST_TRUMP:
            _spread(0.999 * _TRUMP_STEPS * share_under(unseen & TRUMPS, kind), out[_TRUMP_RANKS:])
        else:
            _spread(0.999 * _PLAIN_STEPS * share_under(unseen & PLAIN, kind), out[_PLAIN_RANKS:])


@inner
def encode_inputs(state: Ints, out: Floats) -> None:
    """The observation, and more of what follows from the same knowledge."""
    encode(state, out)
    for index in range(OBSERVATION_SIZE, INPUT_SIZE):
        out[index] = 0
    seat = state[s.TURN]
    unseen = unseen_by(state, seat)
    if not state[s.BLIND]:
        _rank_hand(state, state[s.HAND + seat], unseen, out)
    for step in range(1, state[s.SEATS]):
        other, at = s.seat_after(state, seat, step), _OTHERS + (step - 1) * _PER_OTHER
        if state[s.BID + other] >= 0:
            _read_seat(state, other, unseen, out[at:])
            for index in range(_PER_OTHER if other == state[s.LEADER] else 0):
                out[_LEADER + index] = out[at + index]
    for band in range(KINDS // _BAND):
        cards = h.under(h.over(state[s.GONE], band * _BAND - 1), (band + 1) * _BAND)
        out[_GONE + band] = h.size(cards) / (8 if band * _BAND < FIRST_TRUMP else 3)
    encode_house_rules(state, out[_HOUSE_RULES:])
