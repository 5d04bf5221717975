"""Heuristic play by rules of thumb, and flat Monte Carlo, which uses it as its rollout policy."""

from grasshopper.kernel.compiling import compiled, inner
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.dealing import deal_unseen
from grasshopper.kernel.engine.hands import one, over, strongest, weakest
from grasshopper.kernel.engine.rng import Stream
from grasshopper.kernel.intrinsics import Ints, stack_ints
from grasshopper.kernel.layout import FIRST_BID, KINDS, MAX_MOVES, STATE_SIZE
from grasshopper.kernel.portable_math import power


@inner
def nearest_bid(state: Ints, tricks: float) -> int:
    """The action of the allowed bid that is nearest to this many tricks."""
    bid = int(tricks + 0.5)
    if bid == state[s.FORBIDDEN]:
        bid += 1 if bid == 0 or bid < tricks < state[s.HAND_SIZE] else -1
    return FIRST_BID + bid


@inner
def heuristic_bid(state: Ints) -> int:
    """Add up each card's chance of beating as many random cards as there are opponents."""
    hand = 0 if state[s.BLIND] else state[s.HAND + state[s.TURN]]
    tricks = 0.0
    while hand:
        kind = weakest(hand)
        hand -= one(kind)
        tricks += power(min(3 * kind + 1, kind + KINDS) / 79, state[s.SEATS] - 1)
    # A kept 0 may pay best, and the longer the hand, the more chances to shed a high card.
    premium = (state[s.ZERO] - state[s.KEPT]) / max(state[s.KEPT] + state[s.GRASSHOPPER], 1)
    worth_a_bid = 0.5 + min(max(1.5 * premium, 0), 1) * (0.2 + 0.1 * state[s.HAND_SIZE])
    return nearest_bid(state, 0.0 if tricks < worth_a_bid else tricks)


@inner
def ducking_action(state: Ints) -> int:
    """Bid 0, and shed the highest card that stays under."""
    if s.bidding(state):
        return nearest_bid(state, 0.0)
    cards = s.playable(state)
    losers = cards - over(cards, state[s.BEST])
    if losers:
        return strongest(losers)
    return weakest(cards) if s.still_to_move(state) else strongest(cards)


@inner
def heuristic_action(state: Ints) -> int:
    """Duck while a trick would cost points, and else go for it."""
    if s.bidding(state):
        return heuristic_bid(state)
    if s.shuns_tricks(state, state[s.TURN]):
        return ducking_action(state)
    cards = s.playable(state)
    winners = over(cards, state[s.BEST])
    if not winners:
        return weakest(cards)
    return strongest(winners) if s.still_to_move(state) else weakest(winners)


@compiled
def flat_action(state: Ints, samples: int, rng: Stream) -> int:
    """The action with the best mean points over `samples` deals, each played out by rules of thumb."""
    actions, sums = stack_ints(MAX_MOVES), stack_ints(MAX_MOVES)
    world, line = stack_ints(STATE_SIZE), stack_ints(STATE_SIZE)
    seat, count = state[s.TURN], s.legal_actions(state, actions)
    for move in range(count):
        sums[move] = 0
    s.copy(state, world)
    for _ in range(samples if count > 1 else 0):
        deal_unseen(world, seat, rng)
        for move in range(count):
            s.copy(world, line)
            s.apply(line, actions[move])
            while line[s.TRICKS_LEFT]:
                s.apply(line, heuristic_action(line))
            sums[move] += s.net_points(line, seat)
    best = 0
    for move in range(count):
        if sums[move] > sums[best]:
            best = move
    return int(actions[best])
