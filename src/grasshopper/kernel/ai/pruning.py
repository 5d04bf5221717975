"""Move pruning: where an outcome is certain, the worse moves are dropped before the network sees them."""

from grasshopper.kernel.compiling import inner
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.dealing import unseen_by
from grasshopper.kernel.engine.hands import DECK, PLAIN, TRUMPS, one, over, size, strongest, under
from grasshopper.kernel.intrinsics import Ints

_MAY_LOSE, _MAY_WIN = 1, 2


@inner
def _outcomes(state: Ints, kind: int, earlier: int, later: int) -> int:
    """What may become of a card against the unseen cards of `later` seats after it and `earlier` before."""
    seat = state[s.TURN]
    unseen = unseen_by(state, seat)
    outcomes = _MAY_WIN if size(under(unseen, kind)) >= earlier else 0
    if size(under(unseen, kind + 1)) < earlier + later:
        outcomes = 0
    for step in range(1, state[s.SEATS]):
        is_earlier = step >= state[s.SEATS] - earlier
        if step <= later or is_earlier:
            lacks_trump = (state[s.NO_TRUMP] >> s.seat_after(state, seat, step)) & 1
            if over(unseen & PLAIN if lacks_trump else unseen, kind - is_earlier):
                outcomes |= _MAY_LOSE
    return outcomes


@inner
def keeps_for_certain(state: Ints, kind: int) -> bool:
    """With two cards left: whether playing this one keeps the bid, whatever the others hold and do."""
    seat, others = state[s.TURN], state[s.SEATS] - 1
    last_card = strongest(state[s.HAND + seat] - one(kind))
    first = _outcomes(state, kind, 0, s.still_to_move(state)) if kind > state[s.BEST] else _MAY_LOSE
    for taken in range(2):
        if not first & (_MAY_WIN if taken else _MAY_LOSE):
            continue
        lacking = s.wanted(state, seat) - taken
        if lacking != 0 and lacking != 1:
            return False
        for step in range(others + 1):
            # Try each seat that could lead the last trick.
            leader = s.seat_after(state, seat, step)
            if not state[s.WINNER_LEADS]:
                leads = leader == state[s.LEADER]
            elif taken:
                leads = step == 0
            else:
                leads = 0 < step <= s.still_to_move(state) or (
                    kind <= state[s.BEST] and leader == state[s.WINNING]
                )
            earlier = others + 1 - step if step else 0
            needed = _MAY_WIN if lacking else _MAY_LOSE
            if leads and _outcomes(state, last_card, earlier, others - earlier) != needed:
                return False
    return True


@inner
def _keeping_pays(state: Ints, bid: int) -> bool:
    return s.net_of(state, bid, bid) > max(s.net_of(state, bid, bid + 1), s.net_of(state, bid, bid + 2))


@inner
def candidate_actions(state: Ints, actions: Ints) -> int:
    """The legal actions, less a bid of 0 with the highest trump and a card that risks a certain bid."""
    count = s.legal_actions(state, actions)
    drop_first = False
    if s.bidding(state):
        highest = one(strongest((DECK - state[s.GONE]) & TRUMPS))
        one_is_better = not 0 <= state[s.FORBIDDEN] <= 1 and s.net_of(state, 1, 1) > s.net_of(state, 0, 1)
        drop_first = one_is_better and not state[s.BLIND] and state[s.HAND + state[s.TURN]] & highest != 0
    elif state[s.TRICKS_LEFT] == 2 and count == 2 and _keeping_pays(state, state[s.BID + state[s.TURN]]):
        first, second = keeps_for_certain(state, actions[0]), keeps_for_certain(state, actions[1])
        if first and not second:
            return 1
        drop_first = second and not first
    if drop_first:
        count -= 1
        for index in range(count):
            actions[index] = actions[index + 1]
    return count
