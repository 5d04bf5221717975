"""Bayesian inference of the hidden hands, by Metropolis sampling with the others' moves as evidence.

A seat's `style` is a mix of models, one mix for its cards (phase 0) and one for its bids (phase 1).
"""

from typing import NamedTuple

from numpy import float64
from numpy.typing import NDArray

from grasshopper.kernel.ai.heuristics import ducking_action, heuristic_action
from grasshopper.kernel.ai.network import score_actions, softmax
from grasshopper.kernel.compiling import compiled, inner
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.dealing import unseen_by
from grasshopper.kernel.engine.hands import PLAIN, one, size, under
from grasshopper.kernel.engine.rng import Stream, below, fraction
from grasshopper.kernel.intrinsics import Floats, Ints, Weights, stack_floats, stack_ints
from grasshopper.kernel.layout import (
    KINDS,
    LIKELIHOOD,
    MAX_MOVES,
    MODELS,
    PHASES,
    ROWS,
    STATE_SIZE,
    STEPS,
    SWAPS,
    WORK,
)
from grasshopper.kernel.portable_math import power

# NETWORK is the network's best move, and SIMILAR any that it scores nearly as well. SELFISH is the second
# network, which foresees a player who minds their own points alone.
NETWORK, SIMILAR, SELFISH, HEURISTIC, DUCKING, RANDOM = range(MODELS)
_SIMILAR_TEMPERATURE = 1.4
# The chance that any move was made at random, so that no one move rules a hand out.
_NOISE = 0.02
# A network is not asked for a smaller share of a style than this.
_NEGLIGIBLE = 0.02
# A first guess at how much less likely a hand is for each UNLIKELY card, and the swaps tried on that guess.
_UNLIKELY_ODDS, _GUESSES = 0.25, 4
# Even a seat that plays as the network does is read with this much of SIMILAR, which leads the chain there.
_LENIENCE = 0.2
_SWAPS_A_DEAL, _MOST_STEPS = 0.45, 8
_SWAP_WORK = 0.5


class Evidence(NamedTuple):
    """The round so far, as `views.history_of` gives it, and the styles by seat, phase and model."""

    states: Ints
    actions: Ints
    styles: Floats


@inner
def move_chances(weights: Weights, model: int, state: Ints, actions: Ints, out: Floats) -> tuple[int, int]:
    """As `score_actions`, but with the chances of the model SIMILAR or SELFISH."""
    count, best = score_actions(weights[ROWS * (model == SELFISH) :], state, actions, out)
    for move in range(count if model == SIMILAR else 0):
        out[move] /= _SIMILAR_TEMPERATURE
    softmax(out, count, best)
    return count, best


@inner
def _model_probabilities(weights: Weights, state: Ints, action: int, style: Floats, out: Floats) -> int:
    """Asks only the networks that have a share in `style`, and returns how many."""
    actions, chances, asked = stack_ints(MAX_MOVES), stack_floats(MAX_MOVES), 0
    out[NETWORK] = out[SIMILAR] = out[SELFISH] = 0
    for model in range(SIMILAR, SELFISH + 1):
        if style[model] + (model == SIMILAR) * style[NETWORK] > _NEGLIGIBLE:
            count, best = move_chances(weights, model, state, actions, chances)
            asked += 1
            for move in range(count):
                if actions[move] == action:
                    out[model] = chances[move]
                    out[NETWORK] += model == SIMILAR and move == best
    out[HEURISTIC] = action == heuristic_action(state)
    out[DUCKING] = action == ducking_action(state)
    out[RANDOM] = 1 / s.legal_actions(state, actions)
    return asked


@compiled
def weigh_styles(
    weights: Weights,
    states: Ints,
    actions: Ints,
    mixes: NDArray[float64],
    likelihoods: NDArray[float64],
) -> None:
    """For a finished round: multiplies `likelihoods`, by seat, phase and mix, by each action's chance."""
    chances, every = stack_floats(MODELS), stack_floats(MODELS)
    every[NETWORK] = every[SIMILAR] = every[SELFISH] = 1
    for index in range(len(actions)):
        state = states[index]
        _model_probabilities(weights, state, actions[index], every, chances)
        first = (state[s.TURN] * PHASES + s.bidding(state)) * len(mixes)
        for mix in range(len(mixes)):
            chance = 0.0
            for model in range(MODELS):
                chance += mixes[mix, model] * chances[model]
            likelihoods[first + mix] *= chance


@inner
def _likelihood(
    weights: Weights, evidence: Evidence, seat: int, hand: int, needed: float, chain: Floats
) -> float:
    """The chance of all that `seat` did, if it now holds `hand`; cut short once it is less than `needed`."""
    state, chances = stack_ints(STATE_SIZE), stack_floats(MODELS)
    likelihood = 1.0
    for index in range(len(evidence.actions) - 1, -1, -1):
        if evidence.states[index, s.TURN] != seat:
            continue
        s.copy(evidence.states[index], state)
        state[s.HAND + seat] += hand
        style = evidence.styles[seat, int(s.bidding(state))]
        chain[WORK] += _model_probabilities(weights, state, evidence.actions[index], style, chances)
        chances[NETWORK] += _LENIENCE * (chances[SIMILAR] - chances[NETWORK])
        mixed = _NOISE * chances[RANDOM]
        for model in range(MODELS):
            mixed += (1 - _NOISE) * style[model] * chances[model]
        likelihood *= mixed
        if likelihood < needed:
            break
    return likelihood


@inner
def _sample(cards: int, count: int, rng: Stream) -> int:
    """`count` of `cards`, drawn at random."""
    drawn = 0
    for _ in range(count):
        # The weakest kind with more than `place` cards at or under it, by bisection.
        place, kind = below(rng, size(cards - drawn)), 0
        for step in (32, 16, 8, 4, 2, 1):
            if size(under(cards - drawn, min(kind + step, KINDS))) <= place:
                kind += step
        drawn += one(kind)
    return drawn


@inner
def _swap(hand: int, pool: int, rng: Stream) -> int:
    """Puts some of `hand` back into `pool`, which includes it, and draws as many again."""
    count = min(size(hand), 1 + below(rng, size(hand) + 1))
    kept = hand - _sample(hand, count, rng)
    return kept + _sample(pool - kept, count, rng)


@inner
def _guess(hand: int, unlikely: int) -> float:
    return power(_UNLIKELY_ODDS, size(hand & unlikely))


@inner
def _step(weights: Weights, evidence: Evidence, world: Ints, seat: int, chain: Floats, rng: Stream) -> None:
    """Swaps part of a hidden hand with the stock, or leaves it."""
    hand, unlikely = world[s.HAND + seat], world[s.UNLIKELY + seat]
    pool, offer = unseen_by(world, world[s.TURN]), hand
    for other in range(world[s.SEATS]):
        pool -= 0 if other == seat or other == world[s.TURN] else world[s.HAND + other]
    if (world[s.NO_TRUMP] >> seat) & 1:
        pool &= PLAIN
    # Some swaps are judged by the cheap guess alone. The network then judges where they have led.
    for _ in range(_GUESSES if unlikely else 1):
        swapped = _swap(offer, pool, rng)
        if fraction(rng) * _guess(offer, unlikely) < _guess(swapped, unlikely):
            offer = swapped
    chain[STEPS] += 1
    chain[WORK] += _SWAP_WORK
    if offer == hand:
        return
    needed = chain[LIKELIHOOD] * fraction(rng) * _guess(offer, unlikely) / _guess(hand, unlikely)
    likelihood = _likelihood(weights, evidence, seat, offer, needed, chain)
    if likelihood >= needed:
        world[s.HAND + seat], chain[LIKELIHOOD] = offer, likelihood
        chain[SWAPS] += 1


@inner
def next_deal(weights: Weights, evidence: Evidence, world: Ints, chains: Floats, rng: Stream) -> None:
    """Moves `world` on, so that in the long run a deal comes up as often as it explains the moves seen.

    `chains` has a row for each seat, and begins as zeros. A hand that seldom changes gets more steps.
    """
    for seat in range(world[s.SEATS]):
        if seat != world[s.TURN] and world[s.HAND + seat]:
            chain = chains[seat]
            steps = 1 + int(_SWAPS_A_DEAL * chain[STEPS] / (chain[SWAPS] + 1))
            for _ in range(min(steps, _MOST_STEPS)):
                _step(weights, evidence, world, seat, chain, rng)
