"""A multilayer perceptron's forward pass: three hidden layers, a score for each move, and a forecast."""

import numpy as np

from grasshopper.kernel.ai.inputs import encode_inputs
from grasshopper.kernel.ai.layer import apply_layer
from grasshopper.kernel.ai.moves import encode_moves
from grasshopper.kernel.ai.pruning import candidate_actions
from grasshopper.kernel.compiling import compiled, inner
from grasshopper.kernel.engine.rng import Stream, fraction
from grasshopper.kernel.intrinsics import Floats, Ints, Weights, stack_floats
from grasshopper.kernel.layout import INPUT_SIZE, LAYER_OUTPUTS, MAX_MOVES, MOVE_FEATURES, MOVE_WEIGHTS, WIDTH
from grasshopper.kernel.portable_math import exp

# The forecast gives points in this unit.
POINTS_UNIT = 10
MOVES_SIZE = MAX_MOVES * MOVE_FEATURES
_WIDEST = max(LAYER_OUTPUTS)


@inner
def run_layers(weights: Weights, inputs: Floats, outputs: Floats) -> None:
    source, target, spare, row = inputs, stack_floats(_WIDEST), stack_floats(_WIDEST), 0
    for layer, size in enumerate(LAYER_OUTPUTS):
        if layer == len(LAYER_OUTPUTS) - 1:
            target = outputs
        apply_layer(weights, row, source, target, size)
        row += (len(source) + 1) * -(-size // WIDTH)
        source, target, spare = target[:size], spare, target


@inner
def score_moves(outputs: Floats, actions: Ints, count: int, moves: Floats, scores: Floats) -> int:
    """Returns the place of the best."""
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
def forward(weights: Weights, state: Ints, actions: Ints, count: int, scores: Floats, outputs: Floats) -> int:
    """Fills `outputs`, and `scores` for each of `actions`. Returns the place of the best."""
    inputs, moves = stack_floats(INPUT_SIZE), stack_floats(MOVES_SIZE)
    encode_inputs(state, inputs)
    run_layers(weights, inputs, outputs)
    encode_moves(state, actions, count, moves)
    return score_moves(outputs, actions, count, moves, scores)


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
def score_actions(weights: Weights, state: Ints, actions: Ints, scores: Floats) -> tuple[int, int]:
    """Fills in the candidate actions and their scores. Returns their number, and the place of the best."""
    count = candidate_actions(state, actions)
    scores[0] = 0
    return count, forward(weights, state, actions, count, scores, stack_floats(WIDTH)) if count > 1 else 0


@compiled
def score_candidates(weights: Weights, state: Ints, actions: Ints, scores: Floats) -> int:
    """`score_actions` for callers in Python, who get the number alone."""
    return score_actions(weights, state, actions, scores)[0]
