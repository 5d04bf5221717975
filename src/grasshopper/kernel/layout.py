"""The numbering and the sizes that compiled code shares with its callers."""

from grasshopper.rules import MAX_HAND, MAX_PLAYERS

# The plain colours are interchangeable, so there are 40 kinds of card: the plain numbers, then the trumps.
FIRST_TRUMP = 20
KINDS = 40
# An action is a kind of card, or FIRST_BID plus a bid.
FIRST_BID = KINDS
ACTIONS = FIRST_BID + MAX_HAND + 1
MAX_MOVES = MAX_HAND + 1
# A state: the fields of the rules, of the round, and then of each seat. `engine/state.py` names them.
RULE_FIELDS = 9
ROUND_FIELDS = RULE_FIELDS + 15
STATE_SIZE = ROUND_FIELDS + 7 * MAX_PLAYERS

OBSERVATION_SIZE = 192
# An outcome: each seat's net points, counted from the mover, and at KEEP a kept bid.
KEEP = MAX_PLAYERS
OUTCOME_SIZE = KEEP + 1
# The network reads the observation and more. Its outputs are a score for each action, and a weight for each
# feature of a move.
INPUT_SIZE, MOVE_FEATURES = OBSERVATION_SIZE + 192, 32
MOVE_WEIGHTS = ACTIONS
OUTPUTS = MOVE_WEIGHTS + MOVE_FEATURES
LAYER_INPUTS = (INPUT_SIZE, 256, 256, 128)
LAYER_OUTPUTS = (*LAYER_INPUTS[1:], OUTPUTS)
# The weights are one array of this width. Each WIDTH outputs of a layer have a block in it: a row of
# biases, and then a row for each input.
WIDTH = 128
ROWS = sum((size + 1) * -(-out // WIDTH) for size, out in zip(LAYER_INPUTS, LAYER_OUTPUTS, strict=True))
# Compiled code reads them in fixed point: as 16 bits, in steps of one over this.
WEIGHT_SCALE, LARGEST_FIXED = 2048, 2**15 - 1
# Near the best, a move that scores one less is worth this many of the rulebook's points less: a card, a bid.
# Further off, the cube of the gap counts too.
POINTS_PER_SCORE, POINTS_PER_CUBE = (0.1, 0.33), 0.004
# A seat's style is a mix of models, for each of two phases: its cards, and its bids.
MODELS = 6
PHASES = 2
# A seat's chain of hidden hands: the present one's likelihood, the steps tried, those that changed it, and
# their work, in positions shown to a network.
CHAIN_SIZE = 4
LIKELIHOOD, STEPS, SWAPS, WORK = range(CHAIN_SIZE)
