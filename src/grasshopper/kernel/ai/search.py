"""Determinised Monte Carlo search: rollouts of each move, in sampled deals that fit what a seat has seen."""

from numpy import uint64

from grasshopper.kernel.ai.heuristics import ducking_action, heuristic_action
from grasshopper.kernel.ai.inference import (
    DUCKING,
    HEURISTIC,
    NETWORK,
    RANDOM,
    Evidence,
    move_chances,
    next_deal,
)
from grasshopper.kernel.ai.network import sample_index, score_actions
from grasshopper.kernel.compiling import compiled, inner
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.dealing import deal_unseen
from grasshopper.kernel.engine.rng import GOLDEN, Stream, below, fraction
from grasshopper.kernel.intrinsics import Floats, Ints, Weights, stack_floats, stack_ints
from grasshopper.kernel.layout import KEEP, MAX_MOVES, STATE_SIZE, STEPS
from grasshopper.rules import MAX_HAND, MAX_PLAYERS

_BURN_IN = 16


@inner
def _rollout(weights: Weights, styles: Floats, line: Ints, viewer: int, rng: Stream, out: Floats) -> None:
    """To the round's end: the viewer plays as the network does, and the others in their styles."""
    actions, scores = stack_ints(MAX_MOVES), stack_floats(MAX_MOVES)
    luck = rng[0]
    while line[s.TRICKS_LEFT]:
        # A seat draws the same numbers in a trick whoever leads it, so that moves meet the same luck.
        seat, model = line[s.TURN], NETWORK
        rng[0] = luck + GOLDEN * uint64(2 * (seat + MAX_PLAYERS * (line[s.TRICKS_LEFT] + s.bidding(line))))
        rest = fraction(rng)
        while seat != viewer and model < RANDOM:
            rest -= styles[seat, int(s.bidding(line)), model]
            if rest < 0:
                break
            model += 1
        if model == HEURISTIC:
            action = heuristic_action(line)
        elif model == DUCKING:
            action = ducking_action(line)
        elif model == RANDOM:
            action = actions[below(rng, s.legal_actions(line, actions))]
        elif model == NETWORK:
            action = actions[score_actions(weights, line, actions, scores)[1]]
        else:
            action = actions[
                sample_index(scores, move_chances(weights, model, line, actions, scores)[0], rng)
            ]
        s.apply(line, action)
    rng[0] = luck + GOLDEN * uint64(2 * MAX_PLAYERS * (MAX_HAND + 2))
    for step in range(line[s.SEATS]):
        out[step] = s.net_points(line, s.seat_after(line, viewer, step))
    out[KEEP] = s.wanted(line, viewer) == 0


@compiled
def simulate(
    weights: Weights,
    states: Ints,
    made: Ints,
    styles: Floats,
    world: Ints,
    chains: Floats,
    actions: Ints,
    rng: Stream,
    out: Floats,
) -> None:
    """Fills `out` with an outcome for each deal and action. All actions meet the same deals and common
    random numbers. `states`, `made` and `styles` are the evidence.

    `world` begins as the present state and `chains` as zeros; a later call goes on from them.
    """
    evidence = Evidence(states, made, styles)
    viewer, line = world[s.TURN], stack_ints(STATE_SIZE)
    burn_in = 0
    if world[s.BLIND] or chains[viewer, STEPS] == 0:
        chains[viewer, STEPS], burn_in = 1, _BURN_IN
    for sample in range(-burn_in, len(out) // len(actions)):
        if world[s.BLIND] or sample == -_BURN_IN:
            deal_unseen(world, viewer, rng)
        else:
            next_deal(weights, evidence, world, chains, rng)
        rng_state = rng[0]
        for move in range(len(actions) if sample >= 0 else 0):
            rng[0] = rng_state
            s.copy(world, line)
            s.apply(line, actions[move])
            _rollout(weights, styles, line, viewer, rng, out[sample * len(actions) + move])
