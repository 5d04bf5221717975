"""Trying moves out in deals that fit what a seat has seen."""

from grasshopper.kernel import state as s
from grasshopper.kernel.chance import Stream, fraction
from grasshopper.kernel.compiling import compiled, inner
from grasshopper.kernel.dealing import deal_unseen
from grasshopper.kernel.machine import WIDTH, Floats, Ints, room_for_floats, room_for_ints
from grasshopper.kernel.network import KEEP, think
from grasshopper.kernel.reading import DUCKING, NETWORK, RANDOM, THUMB, Evidence, rethink
from grasshopper.kernel.sensible import sensible_actions
from grasshopper.kernel.thumb import ducking_action, thumb_action

_SETTLING_STEPS = 12


@inner
def _play_out(weights: Floats, styles: Floats, line: Ints, viewer: int, chance: Stream, out: Floats) -> None:
    """To the round's end: the viewer plays as the network does, and the others in their styles."""
    actions, scores, outputs = (
        room_for_ints(s.MOST_MOVES),
        room_for_floats(s.MOST_MOVES),
        room_for_floats(WIDTH),
    )
    while line[s.TRICKS_LEFT]:
        seat, model, rest = line[s.TURN], NETWORK, fraction(chance)
        while seat != viewer and model < RANDOM:
            rest -= styles[seat, int(s.bidding(line)), model]
            if rest < 0:
                break
            model += 1
        if model == THUMB:
            action = thumb_action(line)
        elif model == DUCKING:
            action = ducking_action(line)
        elif model == RANDOM:
            count = s.legal_actions(line, actions)
            action = actions[int(rest * 1e6) % count]
        else:
            count, best = sensible_actions(line, actions), 0
            if count > 1:
                best = think(weights, line, actions, count, scores, outputs)
            action = actions[best]
        s.apply(line, action)
    for step in range(line[s.SEATS]):
        out[step] = s.net_points(line, s.seat_after(line, viewer, step))
    out[KEEP] = s.wanted(line, viewer) == 0


@compiled
def try_out(
    weights: Floats,
    evidence: Evidence,
    world: Ints,
    likelihoods: Floats,
    actions: Ints,
    chance: Stream,
    out: Floats,
) -> None:
    """Fills `out[deal, action]` with the net points of the seats, counted from the mover, and at KEEP with
    whether the mover's bid was kept. All actions meet the same deals and the same luck.

    `world` begins as the present state and `likelihoods` as zeros; a later call goes on from them.
    """
    viewer, line = world[s.TURN], room_for_ints(s.STATE_SIZE)
    settling = 0
    if world[s.BLIND] or likelihoods[viewer] == 0:
        likelihoods[viewer], settling = 1, _SETTLING_STEPS
    for sample in range(-settling, len(out)):
        if world[s.BLIND] or sample == -_SETTLING_STEPS:
            deal_unseen(world, viewer, chance)
        else:
            rethink(weights, evidence, world, likelihoods, chance)
        luck = chance[0]
        for move in range(len(actions) if sample >= 0 else 0):
            chance[0] = luck
            s.copy(world, line)
            s.apply(line, actions[move])
            _play_out(weights, evidence.styles, line, viewer, chance, out[sample, move])
