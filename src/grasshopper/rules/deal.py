"""The cards of one round, as dealt."""

from dataclasses import dataclass, field

from grasshopper.rules.cards import Card


@dataclass(frozen=True, slots=True)
class Deal:
    # Left out of the repr, so that no log or traceback shows a hidden card.
    hands: tuple[tuple[Card, ...], ...] = field(repr=False)
    trump_card: Card = field(repr=False)

    def fits(self, seats: int, hand_size: int) -> bool:
        cards = {self.trump_card}.union(*self.hands)
        return list(map(len, self.hands)) == [hand_size] * seats and len(cards) == seats * hand_size + 1
