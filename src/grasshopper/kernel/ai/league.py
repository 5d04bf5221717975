"""League self-play: rounds between a learning network and mixed opponents, recorded for PPO."""

from typing import NamedTuple

import numpy as np

from grasshopper.kernel.ai import network
from grasshopper.kernel.ai.heuristics import flat_action, heuristic_action, nearest_bid
from grasshopper.kernel.ai.inputs import encode_inputs
from grasshopper.kernel.ai.moves import encode_moves
from grasshopper.kernel.ai.network import MOVES_SIZE, POINTS_UNIT
from grasshopper.kernel.ai.pruning import candidate_actions
from grasshopper.kernel.compiling import compiled, inner
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.dealing import deal
from grasshopper.kernel.engine.rng import Stream, below, fraction, mix_bits
from grasshopper.kernel.intrinsics import Floats, Ints, Weights, stack_floats, stack_ints
from grasshopper.kernel.layout import (
    FIRST_BID,
    FORECAST,
    FORECAST_SIZE,
    INPUT_SIZE,
    KEEP,
    MAX_MOVES,
    RULE_FIELDS,
    STATE_SIZE,
    WIDTH,
)
from grasshopper.rules import MAX_PLAYERS, RULEBOOK_SCORING
from grasshopper.rules.stakes import RULEBOOK_STAKE

# Who sits in a seat. RIVAL plays the second set of weights; CASUAL is HEURISTIC with a slip now and then.
LEARNER, RIVAL, HEURISTIC, CASUAL, ZERO, MONTE_CARLO, RANDOM = range(7)
# A row of a plan: the rules as in a state, the round, and then who sits in each seat.
PLAN_SEATS, PLAN_EARLIER, PLAN_HAND_SIZE, PLAN_BLIND, PLAN_PLAYERS = range(RULE_FIELDS, RULE_FIELDS + 5)
PLAN_SIZE = PLAN_PLAYERS + MAX_PLAYERS
_MONTE_CARLO_SAMPLES = 20
_SLIP_RATE = 0.15
# TD(λ): the weight of the later outcome in a target, against that of the next forecast.
_LAMBDA = 0.35
_RULEBOOK_GRASSHOPPER = RULEBOOK_SCORING.grasshopper


class Choices(NamedTuple):
    """A row for each choice of a learner. `actions` is padded with -1, and `picked` is a place in it."""

    inputs: Floats
    moves: Floats
    actions: Ints
    picked: Ints
    seats: Ints
    chances: Floats
    forecasts: Floats
    targets: Floats
    advantages: Floats


def empty_choices(rows: int) -> Choices:
    def floats(*shape: int) -> Floats:
        return np.zeros((rows, *shape), np.float32)

    def ints(*shape: int) -> Ints:
        return np.zeros((rows, *shape), np.int64)

    by_choice = floats(INPUT_SIZE), floats(MOVES_SIZE), ints(MAX_MOVES), ints(), ints(), floats()
    return Choices(*by_choice, floats(FORECAST_SIZE), floats(FORECAST_SIZE), floats())


@inner
def _set_up(state: Ints, plan: Ints, rng: Stream) -> None:
    seats, earlier = plan[PLAN_SEATS], plan[PLAN_EARLIER]
    s.start(state, seats, plan[PLAN_HAND_SIZE], plan, below(rng, seats))
    deal(state, rng)
    state[s.BLIND] = plan[PLAN_BLIND]
    for seat in range(seats):
        # Anybody may have bid nothing but 0 so far, the likelier the larger the table.
        if plan[PLAN_PLAYERS + seat] == ZERO or fraction(rng) < (1 - 1.2 / seats) ** earlier:
            state[s.ZERO_RUN + seat] = earlier


@inner
def _league_action(state: Ints, plan: Ints, rival: Weights, rng: Stream) -> int:
    player = plan[PLAN_PLAYERS + state[s.TURN]]
    actions = stack_ints(MAX_MOVES)
    if player == RIVAL:
        return int(actions[network.score_actions(rival, state, actions, stack_floats(MAX_MOVES))[1]])
    if player == MONTE_CARLO:
        return flat_action(state, _MONTE_CARLO_SAMPLES, rng)
    if player == ZERO and s.bidding(state):
        return nearest_bid(state, 0.0)
    slips = player == CASUAL and fraction(rng) < _SLIP_RATE
    if slips and s.bidding(state):
        slipped = heuristic_action(state) - FIRST_BID + 2 * below(rng, 2) - 1
        return nearest_bid(state, float(min(max(slipped, 0), state[s.HAND_SIZE])))
    if slips or player == RANDOM:
        return int(actions[below(rng, s.legal_actions(state, actions))])
    return heuristic_action(state)


@inner
def _result(state: Ints, seat: int) -> float:
    """A seat's points, shifted and scaled to the rulebook's, so that all scorings weigh alike."""
    points: float = (s.net_points(state, seat) + state[s.GRASSHOPPER]) * RULEBOOK_STAKE / state[s.STAKE]
    return (points - _RULEBOOK_GRASSHOPPER) / POINTS_UNIT


@inner
def _write_targets(state: Ints, choices: Choices, first: int, end: int) -> None:
    """From the round's end backwards: each forecast's λ-return, and each choice's advantage."""
    seats = state[s.SEATS]
    target = stack_floats(FORECAST_SIZE)
    for seat in range(seats):
        for step in range(KEEP):
            target[step] = _result(state, s.seat_after(state, seat, step)) if step < seats else 0
        target[KEEP] = s.wanted(state, seat) == 0
        for row in range(end - 1, first - 1, -1):
            if choices.seats[row] != seat:
                continue
            gain = 0.0
            for step in range(FORECAST_SIZE):
                forecast = choices.forecasts[row, step] if step < seats or step == KEEP else 0.0
                if step < seats:
                    gain += (target[step] - forecast) * (-1 / (seats - 1) if step else 1.0)
                choices.targets[row, step] = target[step]
                target[step] = _LAMBDA * target[step] + (1 - _LAMBDA) * forecast
            choices.advantages[row] = gain


@compiled
def play_league(
    learner: Weights, rival: Weights, plans: Ints, rng: Stream, choices: Choices, points: Ints
) -> tuple[int, int]:
    """Plays the plans in turn, while `choices` has room, and notes each seat's net `points`.

    Returns how many rounds were played and how many choices written.
    """
    state, outputs = stack_ints(STATE_SIZE), stack_floats(WIDTH)
    scores = stack_floats(MAX_MOVES)
    row, seed = 0, rng[0]
    for index in range(len(plans)):
        if row + MAX_PLAYERS * MAX_MOVES > len(choices.picked):
            return index, row
        plan, first = plans[index], row
        # Whoever plays them, the same stream gives the same deals.
        rng[0] = mix_bits(seed + np.uint64(index))
        _set_up(state, plan, rng)
        while state[s.TRICKS_LEFT]:
            if plan[PLAN_PLAYERS + state[s.TURN]] != LEARNER:
                s.apply(state, _league_action(state, plan, rival, rng))
                continue
            actions = choices.actions[row]
            count, picked = candidate_actions(state, actions), 0
            if count > 1:
                encode_inputs(state, choices.inputs[row])
                encode_moves(state, actions, count, choices.moves[row])
                network.run_layers(learner, choices.inputs[row], outputs)
                best = network.score_moves(outputs, actions, count, choices.moves[row], scores)
                network.softmax(scores, count, best)
                picked = network.sample_index(scores, count, rng)
                for move in range(count, MAX_MOVES):
                    actions[move] = -1
                for step in range(FORECAST_SIZE):
                    choices.forecasts[row, step] = outputs[FORECAST + step]
                choices.picked[row], choices.chances[row] = picked, scores[picked]
                choices.seats[row] = state[s.TURN]
                row += 1
            s.apply(state, actions[picked])
        _write_targets(state, choices, first, row)
        for seat in range(state[s.SEATS]):
            points[index, seat] = s.net_points(state, seat)
    return len(plans), row
