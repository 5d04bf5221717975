"""What a seat can tell about its cards by counting."""

from dataclasses import dataclass

from grasshopper.bots.heuristics import shuns_tricks, trick_gain
from grasshopper.rules import DECK, Card, View, strength

HIGH_CARD = 17
SMALL_CARD = 10


def unseen(view: View) -> set[Card]:
    played = (card for _, card in view.round.plays())
    return set(DECK).difference(view.hand, played, [view.round.trump_card])


def trump_numbers(view: View) -> list[int]:
    return [card.number for card in view.hand if card.colour is view.round.trump]


def high_plain_cards(view: View) -> int:
    return sum(card.colour is not view.round.trump and card.number >= HIGH_CARD for card in view.hand)


def bid_by_the_book(view: View) -> int:
    """A trick for each trump, and two for three high cards."""
    return len(trump_numbers(view)) + round(high_plain_cards(view) * 2 / 3)


@dataclass(frozen=True)
class Play:
    """One card, about to be played."""

    view: View
    card: Card

    def strength(self, card: Card) -> tuple[bool, int]:
        return strength(card, self.view.round.trump)

    def needs(self, seat: int | None) -> int:
        """Tricks that a seat still needs: below zero when it has too many."""
        assert seat is not None
        return (self.view.round.bids[seat] or 0) - self.view.round.taken[seat]

    def shuns(self, seat: int | None) -> bool:
        """Whether a trick would cost the seat points."""
        return seat is not None and shuns_tricks(self.view.round, seat)

    @property
    def gain(self) -> int:
        """What taking this trick would add to the player's points."""
        assert self.view.seat is not None
        return trick_gain(self.view.round, self.view.seat)

    def tops_table(self, card: Card) -> bool:
        return all(self.strength(card) > self.strength(other) for other in self.view.round.on_table)

    @property
    def is_small(self) -> bool:
        return self.strength(self.card) <= (False, SMALL_CARD)

    @property
    def spare_tricks(self) -> int:
        """Tricks that nobody bid for: below zero when the bids add up to more than there are."""
        return self.view.round.hand_size - sum(bid or 0 for bid in self.view.round.bids)

    @property
    def choices(self) -> list[Card]:
        return [move for move in self.view.legal_moves if isinstance(move, Card)]

    @property
    def still_to_play(self) -> list[int]:
        round_ = self.view.round
        return [
            (round_.leader + step) % round_.seats for step in range(len(round_.on_table) + 1, round_.seats)
        ]

    @property
    def sure_to_take(self) -> bool:
        rivals = unseen(self.view) if self.still_to_play else ()
        beatable = any(self.strength(rival) > self.strength(self.card) for rival in rivals)
        return self.tops_table(self.card) and not beatable

    @property
    def robs(self) -> int | None:
        """The seat that is ahead in this trick and needs it, if this card is sure to take it away."""
        ahead = self.view.round.winning
        wanted = ahead is not None and 0 < self.needs(ahead) <= len(self.view.hand)
        return ahead if wanted and self.sure_to_take else None

    @property
    def burdens(self) -> int | None:
        """The seat that this card leaves with one trick too many."""
        ahead = self.view.round.winning
        left = not self.still_to_play and not self.tops_table(self.card)
        return ahead if left and self.needs(ahead) == 0 and self.shuns(ahead) else None
