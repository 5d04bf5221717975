"""The numbering and the sizes that compiled code shares with its callers."""

from grasshopper.rules import MAX_HAND, MAX_PLAYERS

# The plain colours are interchangeable, so there are 40 kinds of card: the plain numbers, then the trumps.
FIRST_TRUMP = 20
KINDS = 40
# An action is a kind of card, or FIRST_BID plus a bid.
FIRST_BID = KINDS
ACTIONS = FIRST_BID + MAX_HAND + 1
MAX_MOVES = MAX_HAND + 1
# A state: the fields of the round, and then those of each seat. `engine/state.py` names them.
ROUND_FIELDS = 14
STATE_SIZE = ROUND_FIELDS + 6 * MAX_PLAYERS

OBSERVATION_SIZE = 192
WIDTH = 128
LAYER_INPUTS = (OBSERVATION_SIZE, WIDTH, WIDTH, WIDTH)
# An outcome, or a forecast of one: each seat's net points, counted from the mover, and at KEEP a kept bid.
KEEP = MAX_PLAYERS
FORECAST_SIZE = KEEP + 1
# A seat's style is a mix of four models, for each of two phases: its cards, and its bids.
MODELS = 4
PHASES = 2
