"""From one seat's view to the kernel's state, and from an action back to a move."""

from array import array
from collections.abc import Sequence

from grasshopper.kernel.entry_points import IntBuffer, replay, zeros
from grasshopper.kernel.layout import FIRST_BID, FIRST_TRUMP, STATE_SIZE
from grasshopper.rules import Card, Colour, Move, Round, Rules, View
from grasshopper.rules.stakes import stake


def action_of(move: Move, trump: Colour) -> int:
    if isinstance(move, Card):
        return move.number - 1 + FIRST_TRUMP * (move.colour is trump)
    return FIRST_BID + move


def move_of(view: View, action: int) -> Move:
    """The legal move that `action` stands for; among plain cards of one number, the first in the hand."""
    for move in view.legal_moves:
        if action_of(move, view.round.trump) == action:
            return move
    raise ValueError(f"action {action!r} is not legal in this view")


def rule_fields(rules: Rules) -> tuple[int, ...]:
    """The first fields of a state."""
    scoring = rules.scoring
    kept = scoring.zero, scoring.kept, scoring.per_trick
    missed = scoring.missed_per_trick, scoring.per_trick_off, scoring.grasshopper
    return int(rules.lead == "winner"), int(rules.bids == "uneven"), *kept, *missed, stake(scoring)


def zero_runs(seats: int, earlier: Sequence[Round]) -> tuple[int, ...]:
    """The number of earlier rounds for each seat that has bid 0 in all of them, and else 0."""
    return tuple(0 if any(past.bids[seat] for past in earlier) else len(earlier) for seat in range(seats))


def history(round_: Round, runs: Sequence[int], hand: Sequence[Card] = ()) -> tuple[IntBuffer, IntBuffer]:
    """The state before each action of the round and after the last, and the actions.

    A hand holds only the cards that were played from it later, and the mover's also `hand`.
    """
    trump = round_.trump
    actions = array("q", [action_of(move, trump) for move in round_.moves()])
    states = zeros("q", (len(actions) + 1) * STATE_SIZE)
    kinds = array("q", [action_of(card, trump) for card in hand])
    shape = array("q", rule_fields(round_.rules)), round_.hand_size, round_.dealer
    replay(
        states,
        actions,
        kinds,
        array("q", runs),
        *shape,
        action_of(round_.trump_card, trump),
        int(round_.blind),
    )
    return states, actions


def history_of(view: View) -> tuple[IntBuffer, IntBuffer]:
    """The history of the round in play, with the viewer's own hand."""
    if view.seat is None or view.seat != view.to_move:
        raise ValueError("this needs the view of the seat whose turn it is")
    return history(view.round, zero_runs(view.round.seats, view.rounds[:-1]), view.hand)


def state_of(view: View) -> IntBuffer:
    """The present state, in which the others' hands are empty."""
    return history_of(view)[0][-STATE_SIZE:]
