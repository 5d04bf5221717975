"""The features of a move. The network weighs them anew in each position."""

from grasshopper.kernel.ai.counting import threats
from grasshopper.kernel.ai.features import share_under
from grasshopper.kernel.compiling import inner
from grasshopper.kernel.engine import hands as h
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.dealing import unseen_by
from grasshopper.kernel.engine.hands import PLAIN, TRUMPS
from grasshopper.kernel.intrinsics import Floats, Ints
from grasshopper.kernel.layout import FIRST_TRUMP, MOVE_FEATURES
from grasshopper.kernel.portable_math import power


@inner
def _describe_card(state: Ints, kind: int, place: int, count: int, out: Floats) -> None:
    """Its rank, and whether it leads the trick. It has this `place` among `count` moves."""
    cards, unseen = s.playable(state), unseen_by(state, state[s.TURN])
    winners = h.over(cards, state[s.BEST])
    losers = cards - winners
    if kind >= FIRST_TRUMP:
        out[0] = 1
        out[1] = share_under(unseen & TRUMPS, kind)
        out[2] = kind == h.weakest(cards & TRUMPS)
    else:
        rank = share_under(unseen & PLAIN, kind + 1)
        out[3] = 2 * rank
        out[4] = 2 * rank * rank * rank
        out[5] = kind == h.strongest(cards & PLAIN)
        out[6] = kind == h.strongest(losers & PLAIN)
    if kind > state[s.BEST]:
        share = share_under(unseen, kind + 1)
        out[7] = 1
        out[8] = 2 * share
        out[9] = 2 * power(share, s.still_to_move(state))
        out[10] = kind == h.weakest(winners)
    out[11] = kind == h.strongest(losers)
    out[12] = place == 0
    out[13] = place == count - 1
    out[14] = place == 1
    out[15] = 2 * place / count


@inner
def _chances_to_hold(state: Ints, kind: int, unseen: int, out: Floats) -> None:
    """The chances that a card holds the trick: against all who can beat it, and against fewer and fewer."""
    trump_led = state[s.TRUMP_LED] != 0 if state[s.ON_TABLE] else kind >= FIRST_TRUMP
    but_duckers = seekers = forced = duckers = 1.0
    for step in range(1, s.still_to_move(state) + 1):
        seat = s.seat_after(state, state[s.TURN], step)
        must, can = threats(state, seat, unseen, kind, trump_led)
        ducks = s.shuns_tricks(state, seat)
        but_duckers *= 1 - (must if ducks else can)
        seekers *= 1 - (can if s.wanted(state, seat) > 0 else must)
        forced *= 1 - must
        duckers *= 1 - must if ducks else 1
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
        _describe_card(state, kind, move, count, row)
        rest, share = hand - h.one(kind), share_under(unseen, kind)
        lower, higher = h.under(rest, kind + 1), h.over(rest, kind - 1)
        if kind > state[s.BEST]:
            _chances_to_hold(state, kind, unseen, row[16:])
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
