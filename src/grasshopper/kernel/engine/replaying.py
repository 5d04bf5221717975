"""A round's states, rebuilt from its actions."""

from grasshopper.kernel.compiling import compiled
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.hands import one
from grasshopper.kernel.intrinsics import Ints


@compiled
def replay(
    states: Ints,
    actions: Ints,
    hand: Ints,
    zero_runs: Ints,
    rules: Ints,
    hand_size: int,
    dealer: int,
    trump_card: int,
    blind: int,
) -> None:
    """Fills in the state before each action and after the last. `hand` is the last mover's, as kinds."""
    seats, first, last = len(zero_runs), states[0], states[len(actions)]
    s.start(first, seats, hand_size, rules, dealer)
    first[s.GONE], first[s.BLIND] = one(trump_card), blind
    for seat in range(seats):
        first[s.ZERO_RUN + seat] = zero_runs[seat]
    for index in range(len(actions)):
        s.copy(states[index], states[index + 1])
        s.apply(states[index + 1], actions[index])
    for seat in range(seats):
        # The hands began empty, so they now hold minus what was played.
        dealt = -last[s.HAND + seat]
        for card in range(len(hand) if seat == last[s.TURN] else 0):
            dealt += one(hand[card])
        for index in range(len(states)):
            states[index, s.HAND + seat] += dealt
