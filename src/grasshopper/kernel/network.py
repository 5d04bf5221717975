"""The network's forward pass: three hidden layers, a score for each move, and what the round will bring.

The weights are one array, WIDTH wide: for each layer a row of biases, and then a row for each input.
"""

import math

import numpy as np

from grasshopper.kernel import state as s
from grasshopper.kernel.chance import Stream, fraction
from grasshopper.kernel.compiling import compiled, inner
from grasshopper.kernel.features import MOVE_FEATURES, OBSERVATION_SIZE, describe, describe_moves
from grasshopper.kernel.machine import (
    WIDTH,
    Floats,
    Ints,
    apply_layer,
    room_for_floats,
)
from grasshopper.kernel.sensible import sensible_actions
from grasshopper.rules import MAX_PLAYERS

# The outputs: a score for each action, a weight for each move feature, and the forecast. That is each
# seat's net points, counted from the mover and in POINTS_UNIT, and the mover's chance of keeping the bid.
MOVE_WEIGHTS = s.ACTIONS
FORECAST = MOVE_WEIGHTS + MOVE_FEATURES
KEEP = MAX_PLAYERS
FORECAST_SIZE = KEEP + 1
OUTPUTS = FORECAST + FORECAST_SIZE
POINTS_UNIT = 10
LAYER_INPUTS = (OBSERVATION_SIZE, WIDTH, WIDTH, WIDTH)
MOVES_SIZE = s.MOST_MOVES * MOVE_FEATURES


@inner
def think(weights: Floats, state: Ints, actions: Ints, count: int, scores: Floats, outputs: Floats) -> int:
    """Fills `outputs`, and `scores` for each of `actions`. Returns the place of the best."""
    observation, moves = room_for_floats(OBSERVATION_SIZE), room_for_floats(MOVES_SIZE)
    hidden = room_for_floats(WIDTH)
    describe(state, observation)
    source, target, spare, row = observation, hidden, outputs, 0
    for _ in range(len(LAYER_INPUTS)):
        apply_layer(weights, row, source, target)
        row += len(source) + 1
        source, target, spare = target, spare, target
    describe_moves(state, actions, count, moves)
    best = 0
    for move in range(count):
        score = outputs[actions[move]]
        for feature in range(MOVE_FEATURES):
            score += moves[move * MOVE_FEATURES + feature] * outputs[MOVE_WEIGHTS + feature]
        scores[move] = score
        if score > scores[best]:
            best = move
    return best


@inner
def to_chances(scores: Floats, count: int, best: int) -> None:
    top, total = scores[best], 0.0
    for move in range(count):
        scores[move] = math.exp(np.float64(scores[move] - top))
        total += scores[move]
    for move in range(count):
        scores[move] /= total


@inner
def draw(chances: Floats, count: int, chance: Stream) -> int:
    rest = fraction(chance)
    for move in range(count - 1):
        rest -= chances[move]
        if rest < 0:
            return move
    return count - 1


@compiled
def score_actions(weights: Floats, state: Ints, actions: Ints, scores: Floats) -> tuple[int, int]:
    """Fills in the sensible actions and their scores. Returns their number, and the place of the best."""
    count = sensible_actions(state, actions)
    scores[0] = 0
    return count, think(weights, state, actions, count, scores, room_for_floats(WIDTH)) if count > 1 else 0
