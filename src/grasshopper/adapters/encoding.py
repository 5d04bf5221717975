"""Moves as numbers and a seat's view as an array, the same for PettingZoo and OpenSpiel."""

import operator

import numpy as np
from numpy.typing import NDArray

from grasshopper.rules import DECK, MAX_HAND, IllegalMove, Move, Round, Rules, View

MOVES: tuple[Move, ...] = (*DECK, *range(MAX_HAND + 1))
_ACTIONS = {move: action for action, move in enumerate(MOVES)}
_MOST_ROUNDS = Rules().round_count
_HIGHEST_TOTAL = _MOST_ROUNDS * Rules().scoring.zero


def action_of(move: Move) -> int:
    """0 to 79 are the cards R1 to R20, Y1 to B20, and 80 to 90 the bids."""
    return _ACTIONS[move]


def move_of(action: int) -> Move:
    if not 0 <= operator.index(action) < len(MOVES):
        raise IllegalMove("illegal-not-a-move", move=int(action))
    return MOVES[action]


def layout(players: int) -> dict[str, tuple[int, ...]]:
    """The parts of an observation, in order. Seats count clockwise from the observer."""
    return {
        "hand": (len(DECK),),
        "trump_card": (len(DECK),),
        "on_table": (players, len(DECK)),
        "played": (players, len(DECK)),
        "bids": (players, MAX_HAND + 1),
        "tricks": (players, MAX_HAND + 1),
        "dealer": (players,),
        "leader": (players,),
        "to_move": (players,),
        "hand_size": (MAX_HAND,),
        "rounds_left": (_MOST_ROUNDS,),
        "winner_leads": (1,),
        "totals": (players,),
    }


def observe(view: View) -> NDArray[np.float32]:
    """Zeros and ones, but for the totals, which are scaled to lie between -1 and 1."""
    if view.rules.round_count > _MOST_ROUNDS:
        raise ValueError(f"an observation has room for {_MOST_ROUNDS} rounds, not {view.rules.round_count}")
    round_, me = view.round, view.seat or 0
    parts = {name: np.zeros(shape, np.float32) for name, shape in layout(round_.seats).items()}

    def place(seat: int) -> int:
        return (seat - me) % round_.seats

    parts["hand"][[action_of(card) for card in view.hand]] = 1
    parts["trump_card"][action_of(round_.trump_card)] = 1
    for seat, card in round_.plays():
        parts["on_table" if card in round_.on_table else "played"][place(seat), action_of(card)] = 1
    for seat, (bid, taken, total) in enumerate(zip(round_.bids, round_.taken, view.totals, strict=True)):
        if bid is not None:
            parts["bids"][place(seat), bid] = 1
        parts["tricks"][place(seat), taken] = 1
        parts["totals"][place(seat)] = total / _HIGHEST_TOTAL
    parts["dealer"][place(round_.dealer)] = 1
    if not round_.bidding:
        parts["leader"][place(round_.leader)] = 1
    if (mover := round_.to_move) is not None:
        parts["to_move"][place(mover)] = 1
    parts["hand_size"][round_.hand_size - 1] = 1
    parts["rounds_left"][view.rules.round_count - round_.number] = 1
    parts["winner_leads"][0] = round_.rules.lead == "winner"
    return np.concatenate([part.ravel() for part in parts.values()])


def action_mask(view: View) -> NDArray[np.int8]:
    mask = np.zeros(len(MOVES), np.int8)
    mask[[action_of(move) for move in view.legal_moves]] = 1
    return mask


def round_text(round_: Round) -> str:
    """All that is public about a round, in one line."""
    bids = " ".join("?" if bid is None else str(bid) for bid in round_.bids)
    plays = " ".join(f"{seat}:{card}" for seat, card in round_.plays())
    opening = f"round={round_.number} dealer={round_.dealer} trump={round_.trump_card}"
    return f"{opening} bids=[{bids}] plays=[{plays}]"
