"""The network's inputs for house rules. All say how these differ from the rulebook, so there all are zero."""

from grasshopper.kernel.compiling import inner
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.views import rule_fields
from grasshopper.kernel.intrinsics import Floats, Ints
from grasshopper.rules import Rules
from grasshopper.rules.stakes import RULEBOOK_STAKE

# Where each part begins.
_SCORING, _NEXT_TRICKS, _SHUNS, _UNEVEN, _FORBIDDEN, _DEALER = 0, 10, 16, 25, 26, 31
_BOOK = rule_fields(Rules())


@inner
def _compare(state: Ints, points: int, by_the_book: int, usual: int, out: Floats) -> None:
    """Two inputs, for more and for less. They level off, so that no scoring lies far from those trained."""
    gap = (points * RULEBOOK_STAKE - by_the_book * state[s.STAKE]) / (usual * state[s.STAKE])
    out[int(gap < 0)] = 3 * abs(gap) / (2 + abs(gap))


@inner
def _encode_scoring(state: Ints, out: Floats) -> None:
    # What a miss costs is as good as a prize for keeping the bid.
    for place, field in enumerate((s.ZERO, s.KEPT)):
        prize, by_the_book = state[field] + state[s.GRASSHOPPER], _BOOK[field] + _BOOK[s.GRASSHOPPER]
        _compare(state, prize, by_the_book, 10, out[_SCORING + 2 * place :])
    for place, field in enumerate((s.PER_TRICK, s.MISSED_PER_TRICK, s.PER_TRICK_OFF)):
        _compare(state, state[field], _BOOK[field], 3, out[_SCORING + 4 + 2 * place :])
    if s.bidding(state):
        return
    seat = state[s.TURN]
    bid, taken = state[s.BID + seat], state[s.TAKEN + seat]
    for more in range(min(state[s.TRICKS_LEFT], 3)):
        gain, by_the_book = s.trick_gain(state, bid, taken + more), s.trick_gain(_BOOK, bid, taken + more)
        _compare(state, gain, by_the_book, 6, out[_NEXT_TRICKS + 2 * more :])
    for step in range(state[s.SEATS]):
        other = s.seat_after(state, seat, step)
        if s.shuns_tricks(state, other) and s.wanted(state, other) < 0:
            out[_SHUNS + step] = 1
            out[_SHUNS + 7] += 0.5 * (0 < step <= s.still_to_move(state))
    out[_SHUNS + 8] = taken >= bid and s.trick_gain(state, bid, taken) == 0


@inner
def encode_house_rules(state: Ints, out: Floats) -> None:
    """`out` begins as zeros."""
    for field in range(s.ZERO, s.STAKE):
        if state[field] != _BOOK[field]:
            _encode_scoring(state, out)
            break
    out[_UNEVEN] = state[s.UNEVEN] and s.bidding(state)
    if state[s.FORBIDDEN] >= 0:
        # In play, it says that the dealer's bid may not be the one that they wanted.
        out[_FORBIDDEN + min(state[s.FORBIDDEN], 4)] = 1
        out[_DEALER + s.seat_after(state, state[s.DEALER], state[s.SEATS] - state[s.TURN])] = 1
