"""From one seat's view to the kernel's state, and from an action back to a move."""

from collections.abc import Sequence

import numpy as np

from grasshopper.kernel.compiling import compiled
from grasshopper.kernel.engine import state as s
from grasshopper.kernel.engine.hands import FIRST_TRUMP, one
from grasshopper.kernel.intrinsics import Ints
from grasshopper.rules import Card, Colour, Move, Round, View


def action_of(move: Move, trump: Colour) -> int:
    if isinstance(move, Card):
        return move.number - 1 + FIRST_TRUMP * (move.colour is trump)
    return s.FIRST_BID + move


def move_of(view: View, action: int) -> Move:
    """The legal move that `action` stands for; among plain cards of one number, the first in the hand."""
    for move in view.legal_moves:
        if action_of(move, view.round.trump) == action:
            return move
    raise ValueError(f"action {action!r} is not legal in this view")


@compiled
def _replay(states: Ints, actions: Ints, seats: int, hand_size: int, winner_leads: int, dealer: int) -> None:
    s.start(states[0], seats, hand_size, winner_leads, dealer)
    for index in range(len(actions)):
        s.copy(states[index], states[index + 1])
        s.apply(states[index + 1], actions[index])


def history(round_: Round, earlier: Sequence[Round] = (), hand: Sequence[Card] = ()) -> tuple[Ints, Ints]:
    """The state before each action of the round and after the last, and the actions.

    A hand holds only the cards that were played from it later, and the mover's also `hand`.
    """
    trump, seats = round_.trump, round_.seats
    actions = np.array([action_of(move, trump) for move in round_.moves()], np.int64)
    states = np.empty((len(actions) + 1, s.STATE_SIZE), np.int64)
    _replay(states, actions, seats, round_.hand_size, int(round_.rules.lead == "winner"), round_.dealer)
    # The hands began empty, so they now hold minus what was played.
    states[:, s.HAND : s.HAND + seats] -= states[-1, s.HAND : s.HAND + seats].copy()
    states[:, s.HAND + states[-1, s.TURN]] += sum(one(action_of(card, trump)) for card in hand)
    states[:, s.GONE] += one(action_of(round_.trump_card, trump))
    states[:, s.BLIND] = round_.blind
    for seat in range(seats):
        if not any(past.bids[seat] for past in earlier):
            states[:, s.ZERO_RUN + seat] = len(earlier)
    return states, actions


def history_of(view: View) -> tuple[Ints, Ints]:
    """The history of the round in play, with the viewer's own hand."""
    if view.seat is None or view.seat != view.to_move:
        raise ValueError("this needs the view of the seat whose turn it is")
    return history(view.round, view.rounds[:-1], view.hand)


def state_of(view: View) -> Ints:
    """The present state, in which the others' hands are empty."""
    state: Ints = history_of(view)[0][-1]
    return state
