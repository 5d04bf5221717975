"""The bots that can fill a batch's other seats. They choose as the levels of the same names do."""

from typing import Literal, get_args

from grasshopper.kernel.ai.heuristics import heuristic_action
from grasshopper.kernel.ai.network import score_actions
from grasshopper.kernel.compiling import inner
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.hands import one, size, weakest
from grasshopper.kernel.engine.rng import Stream, below
from grasshopper.kernel.intrinsics import Ints, Weights, stack_floats, stack_ints
from grasshopper.kernel.layout import FIRST_BID, MAX_MOVES

Opponent = Literal["expert", "zero", "random"]
LEVELS: tuple[Opponent, ...] = get_args(Opponent)
_EXPERT, _ZERO = LEVELS.index("expert"), LEVELS.index("zero")


def level_number(opponents: Opponent) -> int:
    if opponents not in LEVELS:
        raise ValueError(f"opponents must be one of {', '.join(map(repr, LEVELS))}, not {opponents!r}")
    return LEVELS.index(opponents)


@inner
def _random_action(state: Ints, rng: Stream) -> int:
    if s.bidding(state):
        return FIRST_BID + below(rng, state[s.HAND_SIZE] + 1)
    # By card and not by action, which may stand for three cards.
    cards = s.playable(state)
    for _ in range(below(rng, size(cards))):
        cards -= one(weakest(cards))
    return weakest(cards)


@inner
def opponent_action(state: Ints, level: int, weights: Weights, rng: Stream) -> int:
    if level == _EXPERT:
        actions = stack_ints(MAX_MOVES)
        return int(actions[score_actions(weights, state, actions, stack_floats(MAX_MOVES))[1]])
    if level == _ZERO:
        return FIRST_BID if s.bidding(state) else heuristic_action(state)
    return _random_action(state, rng)
