"""A multilayer perceptron's forward pass: three hidden layers, and a score for each move."""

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

MOVES_SIZE = MAX_MOVES * MOVE_FEATURES
_WIDEST = max(LAYER_OUTPUTS)


@inner
def _run_layers(weights: Weights, inputs: Floats, outputs: Floats) -> None:
    source, target, spare, row = inputs, stack_floats(_WIDEST), stack_floats(_WIDEST), 0
    for layer, size in enumerate(LAYER_OUTPUTS):
        if layer == len(LAYER_OUTPUTS) - 1:
            target = outputs
        apply_layer(weights, row, source, target, size)
        row += (len(source) + 1) * -(-size // WIDTH)
        source, target, spare = target[:size], spare, target


@inner
def _score_moves(outputs: Floats, actions: Ints, count: int, moves: Floats, scores: Floats) -> int:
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
    if count == 1:
        scores[0] = 0
        return 1, 0
    inputs, outputs, moves = stack_floats(INPUT_SIZE), stack_floats(WIDTH), stack_floats(MOVES_SIZE)
    encode_inputs(state, inputs)
    _run_layers(weights, inputs, outputs)
    encode_moves(state, actions, count, moves)
    return count, _score_moves(outputs, actions, count, moves, scores)


@compiled
def score_candidates(weights: Weights, state: Ints, actions: Ints, scores: Floats) -> int:
    """`score_actions` for callers in Python, who get the number alone."""
    return score_actions(weights, state, actions, scores)[0]
