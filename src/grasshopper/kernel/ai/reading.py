"""What the network is told beyond the public observation: the cards counted, and the others' play read."""

from grasshopper.kernel.ai.features import encode, encode_move, share_under
from grasshopper.kernel.compiling import inner
from grasshopper.kernel.engine import hands as h
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.dealing import has_played, unseen_by
from grasshopper.kernel.engine.hands import PLAIN, TRUMPS
from grasshopper.kernel.intrinsics import Floats, Ints
from grasshopper.kernel.layout import FIRST_TRUMP, INPUT_SIZE, KINDS, MOVE_FEATURES, OBSERVATION_SIZE
from grasshopper.kernel.portable_math import power

# Where each part begins.
_OTHERS, _LEADER, _PLACES, _PLAIN_RANKS, _TRUMP_RANKS, _UNSEEN = (
    OBSERVATION_SIZE + start for start in (0, 72, 84, 104, 113, 120)
)
_PER_OTHER, _PLAIN_STEPS, _TRUMP_STEPS, _BAND = 12, 8, 6, 5
# An unlikely card counts as this much of a card.
_DOUBT = 0.125


@inner
def _weight(state: Ints, seat: int, cards: int) -> float:
    """How many of these unseen cards the seat may hold."""
    if (state[s.NO_TRUMP] >> seat) & 1:
        cards &= PLAIN
    unlikely: int = state[s.UNLIKELY + seat]
    return h.size(cards) - (1 - _DOUBT) * h.size(cards & unlikely)


@inner
def _threats(state: Ints, seat: int, unseen: int, kind: int, trump_led: bool) -> tuple[float, float]:
    """The chances that a seat which has yet to play must beat `kind`, and that it can."""
    held, each = state[s.TRICKS_LEFT], 1 / max(_weight(state, seat, unseen), _DOUBT)
    stronger = each * _weight(state, seat, h.over(unseen, kind))
    # Under a led trump, plain cards are no way out.
    idle = each * _weight(state, seat, unseen & PLAIN) if trump_led else 0.0
    return power(stronger + idle, held) - power(idle, held), 1 - power(1 - stronger, held)


@inner
def _read_seat(state: Ints, seat: int, unseen: int, out: Floats) -> None:
    played, lacking = has_played(state, seat), s.wanted(state, seat)
    held, pool = state[s.TRICKS_LEFT] - played, max(_weight(state, seat, unseen), _DOUBT)
    out[0] = state[s.BID + seat] / 3
    out[1] = lacking == 0
    out[2] = lacking == 1
    out[3] = lacking >= 2
    out[4] = lacking > 0 and lacking == state[s.TRICKS_LEFT]
    if not held or s.bidding(state):
        return
    out[5] = 1 - power(1 - _weight(state, seat, unseen & TRUMPS) / pool, held)
    out[6] = 2 * h.size(unseen & PLAIN & state[s.UNLIKELY + seat]) / (h.size(unseen & PLAIN) + 1)
    out[7] = 2 * h.size(unseen & TRUMPS & state[s.UNLIKELY + seat]) / (h.size(unseen & TRUMPS) + 1)
    out[8] = 1 - power(1 - _weight(state, seat, h.under(unseen, _BAND)) / pool, held)
    out[9] = 1 - power(1 - _weight(state, seat, h.over(unseen & PLAIN, 14)) / pool, held)
    if state[s.ON_TABLE] and not played:
        out[10], out[11] = _threats(state, seat, unseen, state[s.BEST], state[s.TRUMP_LED] != 0)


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
        out[_UNSEEN + band] = h.size(cards) / (8 if band * _BAND < FIRST_TRUMP else 3)


@inner
def _read_trick(state: Ints, kind: int, unseen: int, out: Floats) -> None:
    """The chances that a card holds the trick: against all who can beat it, and against fewer and fewer."""
    trump_led = state[s.TRUMP_LED] != 0 if state[s.ON_TABLE] else kind >= FIRST_TRUMP
    but_duckers = seekers = forced = duckers = 1.0
    for step in range(1, s.still_to_move(state) + 1):
        seat = s.seat_after(state, state[s.TURN], step)
        must, can = _threats(state, seat, unseen, kind, trump_led)
        lacking = s.wanted(state, seat)
        but_duckers *= 1 - (can if lacking else must)
        seekers *= 1 - (can if lacking > 0 else must)
        forced *= 1 - must
        duckers *= 1 if lacking else 1 - must
    out[0], out[1], out[2], out[3] = 2 * but_duckers, 2 * seekers, 2 * forced, 2 * (1 - duckers)


@inner
def encode_moves(state: Ints, actions: Ints, count: int, out: Floats) -> None:
    """MOVE_FEATURES numbers for each card in `actions`, which say what it would do here. Bids have none."""
    for index in range(count * MOVE_FEATURES):
        out[index] = 0
    if s.bidding(state):
        return
    hand, unseen = state[s.HAND + state[s.TURN]], unseen_by(state, state[s.TURN])
    for move in range(count):
        kind, row = actions[move], out[move * MOVE_FEATURES :]
        encode_move(state, kind, move, count, row)
        rest, share = hand - h.one(kind), share_under(unseen, kind)
        lower, higher = h.under(rest, kind + 1), h.over(rest, kind - 1)
        if kind > state[s.BEST]:
            _read_trick(state, kind, unseen, row[16:])
            row[20] = move > 0 and actions[move - 1] > state[s.BEST]
        else:
            row[21] = share
            row[22] = h.size(h.under(higher, state[s.BEST] + 1)) == 1
        row[23] = 3 * (share - share_under(unseen, h.strongest(lower))) if lower else 0
        row[24] = 3 * (share_under(unseen, h.weakest(higher)) - share) if higher else 0
        row[25] = 2 * power(share, state[s.SEATS] - 1)
        row[26] = 2 * power(share, 3 * state[s.SEATS])
        row[27] = 2 * power(1 - share, 6)
        row[28] = kind >= FIRST_TRUMP and not higher
        row[29] = kind < FIRST_TRUMP and h.size(higher & PLAIN) == 1
        row[30] = move == count - 2
        row[31] = move == 2
