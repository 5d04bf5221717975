"""Reading the others: how likely their moves were, and hidden hands that explain them.

A seat's `style` is a mix of four models, one mix for its cards (phase 0) and one for its bids (phase 1).
"""

from typing import NamedTuple

from grasshopper.kernel import state as s
from grasshopper.kernel.chance import Stream, below, fraction
from grasshopper.kernel.compiling import compiled, inner
from grasshopper.kernel.dealing import unseen_by
from grasshopper.kernel.hands import PLAIN, one, size, weakest
from grasshopper.kernel.machine import WIDTH, Floats, Ints, room_for_floats, room_for_ints
from grasshopper.kernel.network import think, to_chances
from grasshopper.kernel.thumb import ducking_action, thumb_action

NETWORK, THUMB, DUCKING, RANDOM, MODELS = range(5)
# This share of every move is put down to chance, so that no one move rules a hand out.
_DOUBT = 0.06


class Evidence(NamedTuple):
    """The round so far, as `views.history_of` gives it, and the styles by seat, phase and model."""

    states: Ints
    actions: Ints
    styles: Floats


@inner
def _chances_by_model(weights: Floats, state: Ints, action: int, out: Floats) -> None:
    actions, chances = room_for_ints(s.MOST_MOVES), room_for_floats(s.MOST_MOVES)
    count = s.legal_actions(state, actions)
    out[NETWORK] = 1
    if count > 1:
        to_chances(chances, count, think(weights, state, actions, count, chances, room_for_floats(WIDTH)))
        for move in range(count):
            if actions[move] == action:
                out[NETWORK] = chances[move]
    out[THUMB] = action == thumb_action(state)
    out[DUCKING] = action == ducking_action(state)
    out[RANDOM] = 1 / count


@compiled
def explain(weights: Floats, states: Ints, actions: Ints, out: Floats) -> None:
    """For a finished round, whose hands are known: the chance that each model gives each action."""
    for index in range(len(actions)):
        _chances_by_model(weights, states[index], actions[index], out[index])


@inner
def _likelihood(weights: Floats, evidence: Evidence, seat: int, hand: int, needed: float) -> float:
    """The chance of all that `seat` did, if it now holds `hand`; cut short once it is less than `needed`."""
    state, chances = room_for_ints(s.STATE_SIZE), room_for_floats(MODELS)
    likelihood = 1.0
    for index in range(len(evidence.actions)):
        if evidence.states[index, s.TURN] != seat:
            continue
        s.copy(evidence.states[index], state)
        state[s.HAND + seat] += hand
        _chances_by_model(weights, state, evidence.actions[index], chances)
        chance = _DOUBT * chances[RANDOM]
        for model in range(MODELS):
            chance += (1 - _DOUBT) * evidence.styles[seat, int(s.bidding(state)), model] * chances[model]
        likelihood *= chance
        if likelihood < needed:
            break
    return likelihood


@inner
def _some_of(cards: int, count: int, chance: Stream) -> int:
    """`count` of `cards`, drawn at random."""
    drawn = 0
    for left in range(size(cards), 0, -1):
        card = one(weakest(cards))
        cards -= card
        taken = below(chance, left) < count
        drawn += card * taken
        count -= taken
    return drawn


@inner
def rethink(weights: Floats, evidence: Evidence, world: Ints, likelihoods: Floats, chance: Stream) -> None:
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
        swapped = min(size(hand), 1 + below(chance, 2 * size(hand)))
        kept = hand - _some_of(hand, swapped, chance)
        pool = stock + hand - kept
        offer = kept + _some_of(pool & PLAIN if (world[s.NO_TRUMP] >> seat) & 1 else pool, swapped, chance)
        needed = likelihoods[seat] * fraction(chance)
        likelihood = _likelihood(weights, evidence, seat, offer, needed)
        if likelihood >= needed:
            stock += hand - offer
            world[s.HAND + seat], likelihoods[seat] = offer, likelihood
