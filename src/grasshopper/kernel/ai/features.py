"""Feature encoding: what the mover knows, from 0 to about 3. Seats count from the mover, cards from trump."""

from grasshopper.kernel.compiling import inner
from grasshopper.kernel.engine import hands as h
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.dealing import has_played, unseen_by
from grasshopper.kernel.engine.hands import PLAIN, TRUMPS
from grasshopper.kernel.intrinsics import Floats, Ints
from grasshopper.kernel.layout import FIRST_TRUMP, OBSERVATION_SIZE
from grasshopper.kernel.portable_math import power

# Where each part of an observation begins.
_CARDS, _HAND, _ROUND, _OWN_BID, _TRICK, _BIDS, _OTHERS = 0, 40, 62, 89, 99, 109, 120
_PER_OTHER = 12


@inner
def share_under(cards: int, kind: int) -> float:
    return (h.size(h.under(cards, kind)) + 0.5) / (h.size(cards) + 0.5)


@inner
def _encode_hand(state: Ints, hand: int, unseen: int, out: Floats) -> None:
    trumps, plain = h.size(hand & TRUMPS), h.size(hand & PLAIN)
    out[_HAND + min(trumps, 4)] = 1
    out[_HAND + 5] = trumps / 3
    out[_HAND + 6] = plain / 5
    for place in range(trumps + plain):
        kind = h.strongest(hand)
        hand -= h.one(kind)
        out[_CARDS + kind] += 1
        share = share_under(unseen, kind)
        out[_HAND + 7] += power(share, state[s.SEATS] - 1) / 2
        if kind >= FIRST_TRUMP:
            rank = share_under(unseen & TRUMPS, kind)
            if place < 3:
                out[_HAND + 8 + place] = rank
            out[_HAND + 11] = rank
            out[_HAND + 12] += 0 if h.over(unseen, kind) else 1
        else:
            rank = share_under(unseen & PLAIN, kind)
            if place - trumps < 3:
                out[_HAND + 13 + place - trumps] = rank
            if trumps + plain - place <= 3:
                out[_HAND + 15 + trumps + plain - place] = 1 - rank
            out[_HAND + 19] += rank * rank * rank / 2
            out[_HAND + 20] += (1 - rank) * (1 - rank) / 2
    out[_HAND + 21] = 3 * h.size(unseen & TRUMPS) / h.size(unseen)


@inner
def _encode_trick(state: Ints, unseen: int, out: Floats) -> None:
    best, cards = state[s.BEST], s.playable(state)
    winners = h.over(cards, best)
    out[_TRICK] = state[s.TRUMP_LED]
    out[_TRICK + 1] = best >= FIRST_TRUMP
    out[_TRICK + 2] = share_under(unseen & TRUMPS, best) if best >= FIRST_TRUMP else 0.0
    out[_TRICK + 3] = share_under(unseen & PLAIN, best + 1)
    out[_TRICK + 4] = winners == 0
    out[_TRICK + 5] = winners == cards
    out[_TRICK + 6] = h.size(winners) / 4
    lacking = s.wanted(state, state[s.WINNING])
    out[_TRICK + 7] = lacking == 0
    out[_TRICK + 8] = lacking > 0
    out[_TRICK + 9] = lacking == 0 and state[s.BID + state[s.WINNING]] == 0


@inner
def _encode_others(state: Ints, out: Floats) -> None:
    seat, left = state[s.TURN], state[s.TRICKS_LEFT]
    sought = max(s.wanted(state, seat), 0)
    for step in range(1, state[s.SEATS]):
        other = s.seat_after(state, seat, step)
        at = _OTHERS + (step - 1) * _PER_OTHER
        waiting = step <= s.still_to_move(state)
        out[at] = waiting
        out[at + 1] = min(state[s.ZERO_RUN + other], 10) / 10
        out[_BIDS] += out[at + 1] / (state[s.SEATS] - 1)
        if state[s.BID + other] < 0:
            continue
        lacking = s.wanted(state, other)
        sought += max(lacking, 0)
        out[at + 2] = lacking == 0
        out[at + 3] = lacking == 0 and state[s.BID + other] == 0
        out[at + 4] = 0 < lacking <= left
        out[at + 5] = max(lacking, 0) / 2
        out[at + 6] = lacking < 0 or lacking > left
        out[at + 7] = (state[s.NO_TRUMP] >> other) & 1
        out[at + 8] = other == state[s.LEADER]
        out[at + 9] = other == state[s.WINNING] and has_played(state, other)
        out[at + 10] = state[s.TRUMPS_PLAYED + other] / 2
        out[at + 11] = min(state[s.LAST_CARD + other] + 1, FIRST_TRUMP + 1) / FIRST_TRUMP
        out[_BIDS + 1 + waiting] += out[at + 2] / 2
        out[_BIDS + 3 + waiting] += out[at + 5]
        out[_BIDS + 5] += out[at + 7] / 2
    out[_BIDS + 6] = max(sought - left, 0) / 2
    out[_BIDS + 7] = max(left - sought, 0) / 3
    out[_BIDS + 8] = sought / left
    out[_BIDS + 9] = max(state[s.BID + state[s.LEADER]], 0) / 3
    out[_BIDS + 10] = state[s.BID + state[s.LEADER]] <= 0


@inner
def encode(state: Ints, out: Floats) -> None:
    """The mover's observation. It reads no other seat's hand, and in the blind round none at all."""
    for index in range(OBSERVATION_SIZE):
        out[index] = 0
    seat, left = state[s.TURN], state[s.TRICKS_LEFT]
    unseen = unseen_by(state, seat)
    if not state[s.BLIND]:
        _encode_hand(state, state[s.HAND + seat], unseen, out)
    out[_ROUND + state[s.SEATS] - 2] = 1
    out[_ROUND + 5 + left] = 1
    out[_ROUND + 16 + min(s.still_to_move(state), 4)] = 1
    out[_ROUND + 21] = left / 5
    out[_ROUND + 22] = state[s.SEATS] / 4
    out[_ROUND + 23] = state[s.WINNER_LEADS]
    out[_ROUND + 24] = state[s.BLIND]
    out[_ROUND + 25] = s.bidding(state)
    if not s.bidding(state):
        lacking = s.wanted(state, seat)
        out[_ROUND + 26] = seat == state[s.LEADER]
        out[_OWN_BID + 1 + max(min(lacking, 4), -1)] = 1
        out[_OWN_BID + 6] = lacking == 0 and state[s.BID + seat] == 0
        out[_OWN_BID + 7] = max(lacking, 0) / 3
        out[_OWN_BID + 8] = lacking > left
        out[_OWN_BID + 9] = state[s.TAKEN + seat] / 3
        if state[s.ON_TABLE]:
            _encode_trick(state, unseen, out)
    _encode_others(state, out)
