"""Flat Monte Carlo's choices, for the network that learns to foresee them."""

from grasshopper.kernel.ai.heuristics import flat_action
from grasshopper.kernel.ai.league import Choices, record, set_up
from grasshopper.kernel.ai.network import score_actions
from grasshopper.kernel.ai.pruning import candidate_actions
from grasshopper.kernel.compiling import compiled
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.rng import Stream, below
from grasshopper.kernel.intrinsics import Ints, Weights, stack_floats, stack_ints
from grasshopper.kernel.layout import MAX_MOVES, STATE_SIZE


@compiled
def watch(weights: Weights, plans: Ints, samples: int, rng: Stream, states: Ints, made: Ints) -> None:
    """Fills `states` and `made` with its choices. In most rounds, `weights` play one of the seats."""
    state, actions, scores, row = stack_ints(STATE_SIZE), stack_ints(MAX_MOVES), stack_floats(MAX_MOVES), 0
    while row < len(states):
        set_up(state, plans[below(rng, len(plans))], rng)
        expert = below(rng, state[s.SEATS] + 2)
        while state[s.TRICKS_LEFT] and row < len(states):
            if state[s.TURN] == expert:
                s.apply(state, actions[score_actions(weights, state, actions, scores)[1]])
                continue
            action = flat_action(state, samples, rng)
            if s.legal_actions(state, actions) > 1:
                s.copy(state, states[row])
                made[row] = action
                row += 1
            s.apply(state, action)


@compiled
def describe(states: Ints, choices: Choices) -> None:
    for row in range(len(states)):
        record(states[row], candidate_actions(states[row], choices.actions[row]), choices, row)
