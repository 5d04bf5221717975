"""League play: rounds between a learning network and mixed opponents, with its likely moves played out."""

from typing import NamedTuple

import numpy as np

from grasshopper.kernel.ai import network
from grasshopper.kernel.ai.heuristics import heuristic_action, nearest_bid
from grasshopper.kernel.ai.inputs import encode_inputs
from grasshopper.kernel.ai.moves import encode_moves
from grasshopper.kernel.compiling import compiled, inner
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.dealing import deal
from grasshopper.kernel.engine.rng import GOLDEN, Stream, below, fraction, mix_bits
from grasshopper.kernel.intrinsics import Floats, Ints, Weights, stack_floats, stack_ints
from grasshopper.kernel.layout import FIRST_BID, INPUT_SIZE, MAX_MOVES, RULE_FIELDS, STATE_SIZE
from grasshopper.kernel.portable_math import exp
from grasshopper.rules import MAX_PLAYERS
from grasshopper.rules.stakes import RULEBOOK_STAKE

# Who sits in a seat. The first three play the weights in that place of `networks`.
# CASUAL is HEURISTIC with a slip now and then.
LEARNER, RIVAL, SELFISH, HEURISTIC, CASUAL, ZERO, RANDOM = range(7)
# A row of a plan: the rules as in a state, the round, and then who sits in each seat.
PLAN_SEATS, PLAN_EARLIER, PLAN_HAND_SIZE, PLAN_BLIND, PLAN_PLAYERS = range(RULE_FIELDS, RULE_FIELDS + 5)
PLAN_SIZE = PLAN_PLAYERS + MAX_PLAYERS
_SLIP_RATE = 0.15
# A move is played out with these odds when it scores as well as the best, and they fall by e for each
# `_CURIOSITY` that it scores less, but never to nothing.
_EVEN_ODDS, _CURIOSITY, _LEAST_ODDS = 1.5, 2.3, 0.006
# How often a move that was played out is then made. The coach and the search ask about such positions too.
_STRAYING = 0.06


class Choices(NamedTuple):
    """A row for each choice, with a place for each move. `actions` is padded with -1."""

    inputs: Floats
    moves: Floats
    actions: Ints
    worths: Floats


def empty_choices(rows: int) -> Choices:
    inputs, moves = (np.zeros((rows, size), np.float32) for size in (INPUT_SIZE, network.MOVES_SIZE))
    return Choices(
        inputs, moves, np.zeros((rows, MAX_MOVES), np.int64), np.zeros((rows, MAX_MOVES), np.float32)
    )


@inner
def set_up(state: Ints, plan: Ints, rng: Stream) -> None:
    seats, earlier = plan[PLAN_SEATS], plan[PLAN_EARLIER]
    s.start(state, seats, plan[PLAN_HAND_SIZE], plan, below(rng, seats))
    deal(state, rng)
    state[s.BLIND] = plan[PLAN_BLIND]
    for seat in range(seats):
        # Anybody may have bid nothing but 0 so far, the likelier the larger the table.
        if plan[PLAN_PLAYERS + seat] == ZERO or fraction(rng) < (1 - 1.2 / seats) ** earlier:
            state[s.ZERO_RUN + seat] = earlier


@inner
def _league_action(networks: Weights, plan: Ints, state: Ints, rng: Stream) -> int:
    """Leaves `rng` as it was: a seat draws the same numbers in a trick, so that moves meet the same luck."""
    player, actions, luck = plan[PLAN_PLAYERS + state[s.TURN]], stack_ints(MAX_MOVES), rng[0]
    if player < HEURISTIC:
        return int(
            actions[network.score_actions(networks[player], state, actions, stack_floats(MAX_MOVES))[1]]
        )
    if player == ZERO and s.bidding(state):
        return nearest_bid(state, 0.0)
    rng[0] += GOLDEN * np.uint64(
        2 * (state[s.TURN] + MAX_PLAYERS * (state[s.TRICKS_LEFT] + s.bidding(state)))
    )
    action, slips = heuristic_action(state), player == CASUAL and fraction(rng) < _SLIP_RATE
    if slips and s.bidding(state):
        slipped = action - FIRST_BID + 2 * below(rng, 2) - 1
        action = nearest_bid(state, float(min(max(slipped, 0), state[s.HAND_SIZE])))
    elif slips or player == RANDOM:
        action = actions[below(rng, s.legal_actions(state, actions))]
    rng[0] = luck
    return action


@inner
def _play_out(networks: Weights, plan: Ints, state: Ints, rng: Stream) -> None:
    while state[s.TRICKS_LEFT]:
        s.apply(state, _league_action(networks, plan, state, rng))


@inner
def _lead(end: Ints, seat: int) -> float:
    """Over the others' mean, in the rulebook's points, so that all scorings weigh alike."""
    lead = 0
    for other in range(end[s.SEATS]):
        lead += s.net_points(end, seat) - s.net_points(end, other)
    scaled: float = lead * RULEBOOK_STAKE / (end[s.STAKE] * (end[s.SEATS] - 1))
    return scaled


@compiled
def play_rounds(networks: Weights, plans: Ints, rng: Stream, leads: Floats) -> None:
    """Notes seat 0's lead in each. Whoever plays them, the same stream gives the same deals."""
    state, seed = stack_ints(STATE_SIZE), rng[0]
    for index in range(len(plans)):
        rng[0] = mix_bits(seed + np.uint64(index))
        set_up(state, plans[index], rng)
        _play_out(networks, plans[index], state, rng)
        leads[index] = _lead(state, 0)


@inner
def record(state: Ints, count: int, choices: Choices, row: int) -> None:
    """Completes a row that has `count` actions."""
    encode_inputs(state, choices.inputs[row])
    encode_moves(state, choices.actions[row], count, choices.moves[row])
    for move in range(count, MAX_MOVES):
        choices.actions[row, move] = -1


@compiled
def try_moves(networks: Weights, plans: Ints, rng: Stream, luck: Stream, choices: Choices) -> int:
    """Fills `choices` with the learner's, and returns how many rounds that took.

    A move's worth is the lead that it brings in this very deal, or NaN if it was not played out.
    """
    state, end, line = stack_ints(STATE_SIZE), stack_ints(STATE_SIZE), stack_ints(STATE_SIZE)
    scores, row, rounds = stack_floats(MAX_MOVES), 0, 0
    while True:
        plan = plans[rounds % len(plans)]
        rounds += 1
        luck[0] = mix_bits(rng[0])
        set_up(state, plan, rng)
        # How the round ends if nobody strays from here on, which is the best move's playout at every turn.
        s.copy(state, end)
        _play_out(networks, plan, end, luck)
        while state[s.TRICKS_LEFT]:
            seat, actions, worths = state[s.TURN], choices.actions[row], choices.worths[row]
            if plan[PLAN_PLAYERS + seat] != LEARNER:
                s.apply(state, _league_action(networks, plan, state, luck))
                continue
            count, best = network.score_actions(networks[LEARNER], state, actions, scores)
            action, tried = actions[best], False
            for move in range(MAX_MOVES):
                worths[move] = _lead(end, seat) if move == best else np.nan
            for move in range(count):
                odds = _LEAST_ODDS + _EVEN_ODDS * exp(np.float64(scores[move] - scores[best]) / _CURIOSITY)
                if move == best or fraction(rng) >= odds:
                    continue
                s.copy(state, line)
                s.apply(line, actions[move])
                _play_out(networks, plan, line, luck)
                worths[move], tried = _lead(line, seat), True
                if fraction(rng) < _STRAYING:
                    action = actions[move]
                    s.copy(line, end)
            if tried:
                record(state, count, choices, row)
                row += 1
                if row == len(choices.inputs):
                    return rounds
            s.apply(state, action)
