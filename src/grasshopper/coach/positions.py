"""A moment of a round, ready to be drawn: the bidding, or one trick."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grasshopper.rules import Card, Game, Lead, Move, Round, View, strength


@dataclass(frozen=True)
class Place:
    """One player in a position."""

    seat: int
    name: str
    bid: int | None
    # Tricks taken before this one.
    taken: int
    # As held when the trick began, or None where it is hidden.
    hand: list[str] | None
    played: str | None


@dataclass(frozen=True)
class Position:
    round: int
    hand_size: int
    blind: bool
    lead: Lead
    trump_card: str
    # From 1, and None for the bidding.
    trick: int | None
    # In the order in which they bid or play.
    places: list[Place]
    # The seat with the best card on the table.
    winning: int | None
    earlier_tricks: list[list[str]]


def trick_number(round_: Round) -> int | None:
    return None if round_.bidding else len(round_.tricks) + 1


def turns(game: Game, number: int) -> Iterator[tuple[Game, Move]]:
    """Each move made in round `number`, with the game as it stood before it."""
    now = Game.start(game.players, game.rules, game.deals, game.first_dealer)
    for round_ in game.rounds[:number]:
        for move in round_.moves():
            if round_.number == number:
                yield now, move
            now = now.after(move)


def position_seen(view: View) -> Position:
    """What the seat has before it now."""
    hands = [view.hand if seat == view.seat and view.hand else None for seat in range(len(view.players))]
    return _position(view.players, view.round, trick_number(view.round), hands)


def open_positions(game: Game, number: int) -> list[Position]:
    """The bidding and each trick of a round, as far as it went, with all cards open."""
    round_ = game.rounds[number - 1]
    dealt = [
        sorted(hand, key=lambda card: (strength(card, round_.trump), card))
        for hand in game.deals[number - 1].hands
    ]
    positions = [_position(game.players, round_, None, dealt)]
    for trick in range(1, len(round_.tricks) + bool(round_.on_table) + 1):
        gone = {card for earlier in round_.tricks[: trick - 1] for card in earlier.cards}
        hands = [[card for card in hand if card not in gone] for hand in dealt]
        positions.append(_position(game.players, round_, trick, hands))
    return positions


def _position(
    players: Sequence[str], round_: Round, trick: int | None, hands: Sequence[Sequence[Card] | None]
) -> Position:
    earlier = round_.tricks[: (trick or 1) - 1]
    cards: Sequence[Card] = ()
    first, winning = round_.dealer + 1, None
    if trick is not None and trick <= len(round_.tricks):
        whole = round_.tricks[trick - 1]
        first, cards, winning = whole.leader, whole.cards, whole.winner
    elif trick is not None:
        first, cards, winning = round_.leader, round_.on_table, round_.winning
    places = []
    for step in range(round_.seats):
        seat = (first + step) % round_.seats
        hand = hands[seat]
        places.append(
            Place(
                seat=seat,
                name=players[seat],
                bid=round_.bids[seat],
                taken=sum(each.winner == seat for each in earlier),
                hand=None if hand is None else list(map(str, hand)),
                played=str(cards[step]) if step < len(cards) else None,
            )
        )
    return Position(
        round=round_.number,
        hand_size=round_.hand_size,
        blind=round_.blind,
        lead=round_.rules.lead,
        trump_card=str(round_.trump_card),
        trick=trick,
        places=places,
        winning=winning,
        earlier_tricks=[list(map(str, each.cards)) for each in earlier],
    )
