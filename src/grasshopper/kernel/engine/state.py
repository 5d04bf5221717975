"""One round as a row of integers, and the rules that move it on."""

from grasshopper.kernel.compiling import inner
from grasshopper.kernel.engine.hands import DECK, TRUMPS, one, over, under, weakest
from grasshopper.kernel.intrinsics import Ints
from grasshopper.kernel.layout import FIRST_BID, FIRST_TRUMP, KINDS, ROUND_FIELDS, RULE_FIELDS, STATE_SIZE
from grasshopper.rules import MAX_PLAYERS

# The rules, as `views.rule_fields` gives them.
WINNER_LEADS, UNEVEN, ZERO, KEPT, PER_TRICK, MISSED_PER_TRICK, PER_TRICK_OFF, GRASSHOPPER, STAKE = range(
    RULE_FIELDS
)
SEATS, HAND_SIZE, BLIND, DEALER, TURN, BIDS_MADE, LEADER, TRICKS_LEFT = range(RULE_FIELDS, RULE_FIELDS + 8)
# The trick in play: its cards, the best kind (-1 before the lead), whose that is, and whether trump was led.
ON_TABLE, BEST, WINNING, TRUMP_LED = range(RULE_FIELDS + 8, RULE_FIELDS + 12)
# The cards seen by all, as a hand; a bit for each seat that has shown to hold no trump; and from the
# dealer's turn on, the bid that they may not make, which is else negative.
GONE, NO_TRUMP, FORBIDDEN = range(RULE_FIELDS + 12, ROUND_FIELDS)
# By seat. ZERO_RUN counts the earlier rounds of a seat that has never bid anything but 0.
# UNLIKELY masks the cards that a seat would have preferred to one that it played.
HAND, BID, TAKEN, LAST_CARD, TRUMPS_PLAYED, UNLIKELY, ZERO_RUN = range(ROUND_FIELDS, STATE_SIZE, MAX_PLAYERS)


@inner
def seat_after(state: Ints, seat: int, steps: int) -> int:
    seat += steps
    return seat - state[SEATS] if seat >= state[SEATS] else seat


@inner
def start(state: Ints, seats: int, hand_size: int, rules: Ints, dealer: int) -> None:
    """A round before its cards are dealt. `rules` may be a state, even this one."""
    for index in range(STATE_SIZE):
        state[index] = rules[index] if index < RULE_FIELDS else 0
    state[SEATS] = seats
    state[HAND_SIZE] = state[TRICKS_LEFT] = hand_size
    state[DEALER] = dealer
    state[TURN] = state[LEADER] = seat_after(state, dealer, 1)
    state[BEST] = state[FORBIDDEN] = -1
    for seat in range(seats):
        state[BID + seat] = state[LAST_CARD + seat] = -1


@inner
def copy(source: Ints, target: Ints) -> None:
    for index in range(STATE_SIZE):
        target[index] = source[index]


@inner
def bidding(state: Ints) -> bool:
    return bool(state[BIDS_MADE] < state[SEATS])


@inner
def still_to_move(state: Ints) -> int:
    """How many follow the mover, in the bidding or in this trick."""
    done: int = state[BIDS_MADE] if bidding(state) else state[ON_TABLE]
    seats: int = state[SEATS]
    return seats - 1 - done


@inner
def wanted(state: Ints, seat: int) -> int:
    """The tricks that a seat lacks; negative when it has too many."""
    lacking: int = state[BID + seat] - state[TAKEN + seat]
    return lacking


@inner
def net_of(rules: Ints | tuple[int, ...], bid: int, tricks: int) -> int:
    if tricks != bid:
        return (
            tricks * rules[MISSED_PER_TRICK] - abs(tricks - bid) * rules[PER_TRICK_OFF] - rules[GRASSHOPPER]
        )
    return rules[KEPT] + bid * rules[PER_TRICK] if bid else rules[ZERO]


@inner
def net_points(state: Ints, seat: int) -> int:
    return net_of(state, state[BID + seat], state[TAKEN + seat])


@inner
def trick_gain(rules: Ints | tuple[int, ...], bid: int, tricks: int) -> int:
    """What one trick more would bring."""
    return net_of(rules, bid, tricks + 1) - net_of(rules, bid, tricks)


@inner
def shuns_tricks(state: Ints, seat: int) -> bool:
    """By the rulebook, just when its tricks match its bid."""
    return wanted(state, seat) <= 0 and trick_gain(state, state[BID + seat], state[TAKEN + seat]) < 0


@inner
def playable(state: Ints) -> int:
    hand: int = state[HAND + state[TURN]]
    return hand & TRUMPS if state[TRUMP_LED] and hand & TRUMPS else hand


@inner
def is_legal(state: Ints, action: int) -> bool:
    if bidding(state):
        return bool(0 <= action - FIRST_BID <= state[HAND_SIZE] and action - FIRST_BID != state[FORBIDDEN])
    return 0 <= action < KINDS and playable(state) & (one(action + 1) - one(action)) != 0


@inner
def legal_actions(state: Ints, actions: Ints) -> int:
    """Fills `actions` in rising order, and returns how many there are."""
    count = 0
    if bidding(state):
        for bid in range(state[HAND_SIZE] + 1):
            actions[count] = FIRST_BID + bid
            count += bid != state[FORBIDDEN]
        return count
    cards = playable(state)
    while cards:
        kind = weakest(cards)
        actions[count] = kind
        cards = over(cards, kind)
        count += 1
    return count


@inner
def _passed_over(state: Ints, kind: int) -> int:
    """The cards that would have ducked this trick better than `kind`, if the mover wants no more."""
    if not shuns_tricks(state, state[TURN]):
        return 0
    ducks = under(TRUMPS if state[TRUMP_LED] and kind >= FIRST_TRUMP else DECK, state[BEST] + 1)
    return ducks if kind > state[BEST] else over(ducks, kind)


@inner
def apply(state: Ints, action: int) -> None:
    seat = state[TURN]
    state[UNLIKELY + seat] |= 0 if action >= FIRST_BID else _passed_over(state, action)
    state[TURN] = seat_after(state, seat, 1)
    if action >= FIRST_BID:
        if action - FIRST_BID > state[BID + state[LEADER]]:
            state[LEADER] = seat
        state[BID + seat] = action - FIRST_BID
        state[BIDS_MADE] += 1
        if not bidding(state):
            state[TURN] = state[LEADER]
        elif state[UNEVEN] and state[TURN] == state[DEALER]:
            state[FORBIDDEN] = state[HAND_SIZE]
            for other in range(state[SEATS]):
                state[FORBIDDEN] -= max(state[BID + other], 0)
        return
    is_trump = action >= FIRST_TRUMP
    state[HAND + seat] -= one(action)
    state[GONE] += one(action)
    state[LAST_CARD + seat] = action
    state[TRUMPS_PLAYED + seat] += is_trump
    state[NO_TRUMP] |= (state[TRUMP_LED] & (not is_trump)) << seat
    state[TRUMP_LED] |= is_trump & (state[ON_TABLE] == 0)
    state[WINNING] = seat if action > state[BEST] else state[WINNING]
    state[BEST] = max(action, state[BEST])
    state[ON_TABLE] += 1
    if state[ON_TABLE] == state[SEATS]:
        state[TAKEN + state[WINNING]] += 1
        state[TRICKS_LEFT] -= 1
        if state[WINNER_LEADS]:
            state[LEADER] = state[WINNING]
        state[TURN] = state[LEADER]
        state[ON_TABLE] = state[TRUMP_LED] = 0
        state[BEST] = -1
