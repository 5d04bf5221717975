"""Which moves the player whose turn it is may make."""

from collections.abc import Sequence
from numbers import Integral

from grasshopper.rules.cards import Card, card_named
from grasshopper.rules.illegal import IllegalMove
from grasshopper.rules.round import Round
from grasshopper.rules.trick import playable

Move = int | Card
_QUOTED_LENGTH = 20


def legal_moves(round_: Round, hand: Sequence[Card]) -> tuple[Move, ...]:
    if round_.bidding:
        forbidden = round_.forbidden_bid
        return tuple(bid for bid in range(round_.hand_size + 1) if bid != forbidden)
    return playable(hand, round_.on_table, round_.trump)


def as_move(move: object) -> Move:
    """A bid, a card, or a card's name such as `R7`."""
    if isinstance(move, str | Card) and (card := card_named(str(move))):
        return card
    if isinstance(move, Integral) and not isinstance(move, bool):
        return int(move)
    raise IllegalMove("illegal-not-a-move", move=repr(move)[:_QUOTED_LENGTH])


def plain_move(move: Move) -> int | str:
    """As JSON holds it: the bid, or the card's name."""
    return str(move) if isinstance(move, Card) else move


def check_move(round_: Round, hand: Sequence[Card], move: Move) -> None:
    """Raise `IllegalMove` with the rule that `move` breaks, if it breaks one."""
    if isinstance(move, Card):
        if round_.bidding:
            raise IllegalMove("illegal-bid-first")
        if move not in hand:
            raise IllegalMove("illegal-not-in-hand", card=str(move))
        if move not in playable(hand, round_.on_table, round_.trump):
            raise IllegalMove("illegal-must-trump", card=str(move))
    elif not round_.bidding:
        raise IllegalMove("illegal-bids-closed")
    elif not 0 <= move <= round_.hand_size:
        raise IllegalMove("illegal-bid-range", bid=move, size=round_.hand_size)
    elif move == round_.forbidden_bid:
        raise IllegalMove("illegal-bids-add-up", bid=move, size=round_.hand_size)
