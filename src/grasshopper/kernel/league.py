"""Rounds between a learning network and a mixed league, written down for training."""

from typing import NamedTuple

import numpy as np

from grasshopper.kernel import state as s
from grasshopper.kernel.chance import Stream, below, fraction
from grasshopper.kernel.compiling import compiled, inner
from grasshopper.kernel.dealing import deal
from grasshopper.kernel.features import OBSERVATION_SIZE, describe, describe_moves
from grasshopper.kernel.machine import WIDTH, Floats, Ints, room_for_floats, room_for_ints
from grasshopper.kernel.network import (
    FORECAST,
    FORECAST_SIZE,
    KEEP,
    MOVES_SIZE,
    POINTS_UNIT,
    draw,
    score_actions,
    think,
    to_chances,
)
from grasshopper.kernel.sensible import sensible_actions
from grasshopper.kernel.thumb import flat_action, thumb_action
from grasshopper.rules import MAX_HAND, MAX_PLAYERS

# Who sits in a seat. RIVAL plays the second set of weights; CASUAL is THUMB with a slip now and then.
LEARNER, RIVAL, THUMB, CASUAL, ZERO, MONTE_CARLO, RANDOM = range(7)
# A row of a plan: the round, and then who sits in each seat.
PLAN_SEATS, PLAN_ROUND, PLAN_WINNER_LEADS, PLAN_SAMPLES, PLAN_PLAYERS = range(5)
PLAN_SIZE = PLAN_PLAYERS + MAX_PLAYERS
ROUNDS = 2 * MAX_HAND
_SLIPS = 0.15
# How far a target leans on what came later, rather than on the next forecast.
_LAMBDA = 0.7


class Choices(NamedTuple):
    """A row for each choice of a learner. `actions` is padded with -1, and `picked` is a place in it."""

    observations: Floats
    moves: Floats
    actions: Ints
    picked: Ints
    seats: Ints
    chances: Floats
    forecasts: Floats
    targets: Floats
    advantages: Floats


def room_for_choices(rows: int) -> Choices:
    def floats(*shape: int) -> Floats:
        return np.zeros((rows, *shape), np.float32)

    def ints(*shape: int) -> Ints:
        return np.zeros((rows, *shape), np.int64)

    by_choice = floats(OBSERVATION_SIZE), floats(MOVES_SIZE), ints(s.MOST_MOVES), ints(), ints(), floats()
    return Choices(*by_choice, floats(FORECAST_SIZE), floats(FORECAST_SIZE), floats())


@inner
def _set_up(state: Ints, plan: Ints, chance: Stream) -> None:
    seats, earlier = plan[PLAN_SEATS], plan[PLAN_ROUND]
    hand_size = max(min(earlier + 1, ROUNDS - 1 - earlier), 1)
    s.start(state, seats, hand_size, plan[PLAN_WINNER_LEADS], below(chance, seats))
    deal(state, chance)
    state[s.BLIND] = earlier == ROUNDS - 1
    for seat in range(seats):
        # Anybody may have bid nothing but 0 so far, the likelier the larger the table.
        if plan[PLAN_PLAYERS + seat] == ZERO or fraction(chance) < (1 - 1.2 / seats) ** earlier:
            state[s.ZERO_RUN + seat] = earlier


@inner
def _league_action(state: Ints, plan: Ints, rival: Floats, chance: Stream) -> int:
    player = plan[PLAN_PLAYERS + state[s.TURN]]
    actions = room_for_ints(s.MOST_MOVES)
    if player == RIVAL:
        return int(actions[score_actions(rival, state, actions, room_for_floats(s.MOST_MOVES))[1]])
    if player == MONTE_CARLO:
        return flat_action(state, plan[PLAN_SAMPLES], chance)
    if player == ZERO and s.bidding(state):
        return s.FIRST_BID
    slips = player == CASUAL and fraction(chance) < _SLIPS
    if slips and s.bidding(state):
        slipped = thumb_action(state) + 2 * below(chance, 2) - 1
        return int(min(max(slipped, s.FIRST_BID), s.FIRST_BID + state[s.HAND_SIZE]))
    if slips or player == RANDOM:
        return int(actions[below(chance, s.legal_actions(state, actions))])
    return thumb_action(state)


@inner
def _write_targets(state: Ints, choices: Choices, first: int, end: int) -> None:
    """From the round's end backwards: what each forecast should have been, and how much the choice gained."""
    seats = state[s.SEATS]
    target = room_for_floats(FORECAST_SIZE)
    for seat in range(seats):
        for step in range(KEEP):
            target[step] = (
                s.net_points(state, s.seat_after(state, seat, step)) / POINTS_UNIT if step < seats else 0
            )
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
    learner: Floats, rival: Floats, plans: Ints, chance: Stream, choices: Choices, points: Ints
) -> tuple[int, int]:
    """Plays the plans in turn, while `choices` has room, and notes each seat's net `points`.

    Returns how many rounds were played and how many choices written.
    """
    state, outputs = room_for_ints(s.STATE_SIZE), room_for_floats(WIDTH)
    scores = room_for_floats(s.MOST_MOVES)
    row = 0
    for index in range(len(plans)):
        if row + MAX_PLAYERS * s.MOST_MOVES > len(choices.picked):
            return index, row
        plan, first = plans[index], row
        _set_up(state, plan, chance)
        while state[s.TRICKS_LEFT]:
            if plan[PLAN_PLAYERS + state[s.TURN]] != LEARNER:
                s.apply(state, _league_action(state, plan, rival, chance))
                continue
            actions = choices.actions[row]
            count, picked = sensible_actions(state, actions), 0
            if count > 1:
                to_chances(scores, count, think(learner, state, actions, count, scores, outputs))
                picked = draw(scores, count, chance)
                describe(state, choices.observations[row])
                describe_moves(state, actions, count, choices.moves[row])
                for move in range(count, s.MOST_MOVES):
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
