"""The hidden cards: a round's deal, and the round in play with what is left of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from grasshopper.rules.cards import CARDS_BY_NAME, Card, strength
from grasshopper.rules.illegal import IllegalMove
from grasshopper.rules.moves import Move, check_move
from grasshopper.rules.options import Rules
from grasshopper.rules.round import Round

Hands = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class Deal:
    # Left out of the repr, so that no log or traceback shows a hidden card.
    hands: Hands = field(repr=False)
    trump_card: Card = field(repr=False)

    @staticmethod
    def named(hands: Iterable[Iterable[str]], trump_card: str) -> "Deal":
        cards = (tuple(CARDS_BY_NAME[name] for name in hand) for hand in hands)
        return Deal(tuple(cards), CARDS_BY_NAME[trump_card])

    def fits(self, seats: int, hand_size: int) -> bool:
        cards = {self.trump_card}.union(*self.hands)
        return list(map(len, self.hands)) == [hand_size] * seats and len(cards) == seats * hand_size + 1


@dataclass(frozen=True, slots=True)
class DealtRound:
    """A round with its hands, each from weakest to strongest. It never changes: `after` returns the next."""

    round: Round
    hands: Hands = field(repr=False)

    @staticmethod
    def start(rules: Rules, number: int, dealer: int, deal: Deal) -> "DealtRound":
        size, blind, trump = rules.hands[number - 1], rules.is_blind(number), deal.trump_card.colour
        round_ = Round(number, size, blind, dealer, rules, deal.trump_card, (None,) * len(deal.hands))
        hands = (sorted(hand, key=lambda card: (strength(card, trump), card)) for hand in deal.hands)
        return DealtRound(round_, tuple(map(tuple, hands)))

    def seen_by(self, seat: int | None) -> tuple[Card, ...]:
        """The cards that `seat` may look at: none for a spectator, or in the blind round."""
        return () if seat is None or self.round.blind else self.hands[seat]

    def after(self, move: Move) -> "DealtRound":
        round_, hands, seat = self.round, self.hands, self.round.to_move
        if seat is None:
            raise IllegalMove("illegal-game-over")
        check_move(round_, hands[seat], move)
        if isinstance(move, Card):
            place = hands[seat].index(move)
            rest = hands[seat][:place] + hands[seat][place + 1 :]
            return DealtRound(round_.with_card(move), (*hands[:seat], rest, *hands[seat + 1 :]))
        round_ = round_.with_bid(seat, move)
        if round_.blind and not round_.bidding:
            # Nothing is left to choose, so the cards are turned over at once.
            while (seat := round_.to_move) is not None:
                round_ = round_.with_card(hands[seat][0])
            hands = ((),) * round_.seats
        return DealtRound(round_, hands)
