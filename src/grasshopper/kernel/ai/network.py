"""A multilayer perceptron's forward pass: three hidden layers, a score for each move, and a forecast.

The weights are one array, WIDTH wide: for each layer a row of biases, and then a row for each input.
"""

import numpy as np

from grasshopper.kernel.ai.features import MOVE_FEATURES, encode, encode_moves
from grasshopper.kernel.ai.layer import apply_layer
from grasshopper.kernel.ai.pruning import candidate_actions
from grasshopper.kernel.compiling import compiled, inner
from grasshopper.kernel.engine.rng import Stream, fraction
from grasshopper.kernel.intrinsics import Floats, Ints, stack_floats
from grasshopper.kernel.layout import ACTIONS, FORECAST_SIZE, LAYER_INPUTS, MAX_MOVES, OBSERVATION_SIZE, WIDTH
from grasshopper.kernel.portable_math import exp

# The outputs: a score for each action, a weight for each move feature, and the forecast. That is each
# seat's net points, counted from the mover and in POINTS_UNIT, and the mover's chance of keeping the bid.
MOVE_WEIGHTS = ACTIONS
FORECAST = MOVE_WEIGHTS + MOVE_FEATURES
OUTPUTS = FORECAST + FORECAST_SIZE
POINTS_UNIT = 10
MOVES_SIZE = MAX_MOVES * MOVE_FEATURES


@inner
def forward(weights: Floats, state: Ints, actions: Ints, count: int, scores: Floats, outputs: Floats) -> int:
    """Fills `outputs`, and `scores` for each of `actions`. Returns the place of the best."""
    observation, moves = stack_floats(OBSERVATION_SIZE), stack_floats(MOVES_SIZE)
    hidden = stack_floats(WIDTH)
    encode(state, observation)
    source, target, spare, row = observation, hidden, outputs, 0
    for layer in range(1, len(LAYER_INPUTS) + 1):
        apply_layer(weights, row, source, target, WIDTH if layer < len(LAYER_INPUTS) else OUTPUTS)
        row += len(source) + 1
        source, target, spare = target, spare, target
    encode_moves(state, actions, count, moves)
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
def softmax(scores: Floats, count: int, best: int) -> None:
    top, total = scores[best], 0.0
    for move in range(count):
        scores[move] = exp(np.float64(scores[move] - top))
        total += scores[move]
    for move in range(count):
        scores[move] /= total


@inner
def sample_index(chances: Floats, count: int, rng: Stream) -> int:
    rest = fraction(rng)
    for move in range(count - 1):
        rest -= chances[move]
        if rest < 0:
            return move
    return count - 1


@inner
def score_actions(weights: Floats, state: Ints, actions: Ints, scores: Floats) -> tuple[int, int]:
    """Fills in the candidate actions and their scores. Returns their number, and the place of the best."""
    count = candidate_actions(state, actions)
    scores[0] = 0
    return count, forward(weights, state, actions, count, scores, stack_floats(WIDTH)) if count > 1 else 0


@compiled
def score_candidates(weights: Floats, state: Ints, actions: Ints, scores: Floats) -> int:
    """`score_actions` for callers in Python, who get the number alone."""
    return score_actions(weights, state, actions, scores)[0]
