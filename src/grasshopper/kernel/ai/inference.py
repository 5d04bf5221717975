"""Bayesian inference of the hidden hands, by Metropolis sampling with the others' moves as evidence.

A seat's `style` is a mix of four models, one mix for its cards (phase 0) and one for its bids (phase 1).
"""

from typing import NamedTuple

from numpy import float64
from numpy.typing import NDArray

from grasshopper.kernel.ai.heuristics import ducking_action, heuristic_action
from grasshopper.kernel.ai.network import forward, softmax
from grasshopper.kernel.compiling import compiled, inner
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.dealing import unseen_by
from grasshopper.kernel.engine.hands import PLAIN, one, size, weakest
from grasshopper.kernel.engine.rng import Stream, below, fraction
from grasshopper.kernel.intrinsics import Floats, Ints, stack_floats, stack_ints
from grasshopper.kernel.layout import MAX_MOVES, MODELS, PHASES, STATE_SIZE, WIDTH

NETWORK, HEURISTIC, DUCKING, RANDOM = range(MODELS)
# The chance that any move was made at random, so that no one move rules a hand out.
_NOISE = 0.06


class Evidence(NamedTuple):
    """The round so far, as `views.history_of` gives it, and the styles by seat, phase and model."""

    states: Ints
    actions: Ints
    styles: Floats


@inner
def _model_probabilities(weights: Floats, state: Ints, action: int, out: Floats) -> None:
    actions, chances = stack_ints(MAX_MOVES), stack_floats(MAX_MOVES)
    count = s.legal_actions(state, actions)
    out[NETWORK] = 1
    if count > 1:
        softmax(chances, count, forward(weights, state, actions, count, chances, stack_floats(WIDTH)))
        for move in range(count):
            if actions[move] == action:
                out[NETWORK] = chances[move]
    out[HEURISTIC] = action == heuristic_action(state)
    out[DUCKING] = action == ducking_action(state)
    out[RANDOM] = 1 / count


@compiled
def weigh_styles(
    weights: Floats, states: Ints, actions: Ints, mixes: NDArray[float64], likelihoods: NDArray[float64]
) -> None:
    """For a finished round: multiplies `likelihoods`, by seat, phase and mix, by each action's chance."""
    chances = stack_floats(MODELS)
    for index in range(len(actions)):
        state = states[index]
        _model_probabilities(weights, state, actions[index], chances)
        first = (state[s.TURN] * PHASES + s.bidding(state)) * len(mixes)
        for mix in range(len(mixes)):
            chance = 0.0
            for model in range(MODELS):
                chance += mixes[mix, model] * chances[model]
            likelihoods[first + mix] *= chance


@inner
def _likelihood(weights: Floats, evidence: Evidence, seat: int, hand: int, needed: float) -> float:
    """The chance of all that `seat` did, if it now holds `hand`; cut short once it is less than `needed`."""
    state, chances = stack_ints(STATE_SIZE), stack_floats(MODELS)
    likelihood = 1.0
    for index in range(len(evidence.actions)):
        if evidence.states[index, s.TURN] != seat:
            continue
        s.copy(evidence.states[index], state)
        state[s.HAND + seat] += hand
        _model_probabilities(weights, state, evidence.actions[index], chances)
        mixed = _NOISE * chances[RANDOM]
        for model in range(MODELS):
            mixed += (1 - _NOISE) * evidence.styles[seat, int(s.bidding(state)), model] * chances[model]
        likelihood *= mixed
        if likelihood < needed:
            break
    return likelihood


@inner
def _sample(cards: int, count: int, rng: Stream) -> int:
    """`count` of `cards`, drawn at random."""
    drawn = 0
    for left in range(size(cards), 0, -1):
        card = one(weakest(cards))
        cards -= card
        taken = below(rng, left) < count
        drawn += card * taken
        count -= taken
    return drawn


@inner
def metropolis_step(
    weights: Floats, evidence: Evidence, world: Ints, likelihoods: Floats, rng: Stream
) -> None:
    """One Metropolis step for each hidden hand of `world`: swap part of it with the stock, or leave it.

    In the long run a deal comes up as often as it explains the moves seen. `likelihoods` begin at 0.
    """
    viewer = world[s.TURN]
    stock = unseen_by(world, viewer)
    for seat in range(world[s.SEATS]):
        stock -= world[s.HAND + seat] if seat != viewer else 0
    for seat in range(world[s.SEATS]):
        hand = world[s.HAND + seat]
        if seat == viewer or not hand:
            continue
        swapped = min(size(hand), 1 + below(rng, 2 * size(hand)))
        kept = hand - _sample(hand, swapped, rng)
        pool = stock + hand - kept
        offer = kept + _sample(pool & PLAIN if (world[s.NO_TRUMP] >> seat) & 1 else pool, swapped, rng)
        needed = likelihoods[seat] * fraction(rng)
        likelihood = _likelihood(weights, evidence, seat, offer, needed)
        if likelihood >= needed:
            stock += hand - offer
            world[s.HAND + seat], likelihoods[seat] = offer, likelihood
