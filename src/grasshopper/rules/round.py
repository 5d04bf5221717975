"""One round as everybody at the table sees it. It holds no hidden card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grasshopper.rules.cards import Card, Colour
from grasshopper.rules.options import Rules
from grasshopper.rules.scoring import Score
from grasshopper.rules.trick import Trick, winning_card


def bidding_order(dealer: int, seats: int) -> tuple[int, ...]:
    """Clockwise from the dealer's left."""
    return tuple((dealer + step) % seats for step in range(1, seats + 1))


def highest_bidder(bids: Sequence[int | None], dealer: int) -> int:
    """Among equal bids, whoever named it first."""
    in_order = [bid or 0 for bid in (*bids[dealer + 1 :], *bids[: dealer + 1])]
    return (dealer + 1 + in_order.index(max(in_order))) % len(bids)


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    hand_size: int
    blind: bool
    dealer: int
    rules: Rules
    trump_card: Card
    bids: tuple[int | None, ...]
    tricks: tuple[Trick, ...] = ()
    on_table: tuple[Card, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.bids)

    @property
    def trump(self) -> Colour:
        return self.trump_card.colour

    @property
    def bidding(self) -> bool:
        # The dealer bids last.
        return self.bids[self.dealer] is None

    @property
    def forbidden_bid(self) -> int | None:
        """With uneven bids, and while the dealer is to bid: the number that would make them add up."""
        if not self.bidding or self.to_move != self.dealer:
            return None
        return self.rules.forbidden_bid(self.hand_size, sum(bid or 0 for bid in self.bids))

    @property
    def finished(self) -> bool:
        return len(self.tricks) == self.hand_size

    @property
    def leader(self) -> int:
        """Who leads the trick in play. During the bidding, who would if no higher bid came."""
        if not self.tricks:
            return highest_bidder(self.bids, self.dealer)
        last = self.tricks[-1]
        return last.winner if self.rules.lead == "winner" else last.leader

    @property
    def to_move(self) -> int | None:
        if self.bidding:
            return (self.dealer + 1 + self.seats - self.bids.count(None)) % self.seats
        return None if self.finished else (self.leader + len(self.on_table)) % self.seats

    @property
    def winning(self) -> int | None:
        """Whose card is the best on the table so far."""
        if not self.on_table:
            return None
        return (self.leader + self.on_table.index(winning_card(self.on_table, self.trump))) % self.seats

    @property
    def taken(self) -> tuple[int, ...]:
        """Tricks by seat."""
        takers = [trick.winner for trick in self.tricks]
        return tuple(map(takers.count, range(self.seats)))

    @property
    def score(self) -> Score:
        """The round's line on the sheet, once it is finished."""
        return Score(tuple(bid or 0 for bid in self.bids), self.taken, self.rules.scoring)

    def plays(self) -> Iterator[tuple[int, Card]]:
        """Every seat and card played so far, in playing order."""
        started = [(trick.leader, trick.cards) for trick in self.tricks] + [(self.leader, self.on_table)]
        for leader, cards in started:
            for step, card in enumerate(cards):
                yield (leader + step) % self.seats, card

    def moves(self) -> list[int | Card]:
        """Every move made so far, in order. The blind trick plays itself, so its cards are none."""
        bids = (self.bids[seat] for seat in bidding_order(self.dealer, self.seats))
        moves: list[int | Card] = [bid for bid in bids if bid is not None]
        return moves if self.blind else [*moves, *(card for _, card in self.plays())]

    def with_bid(self, seat: int, bid: int) -> "Round":
        return self._with((*self.bids[:seat], bid, *self.bids[seat + 1 :]), (), ())

    def with_card(self, card: Card) -> "Round":
        cards = (*self.on_table, card)
        if len(cards) < self.seats:
            return self._with(self.bids, self.tricks, cards)
        leader, place = self.leader, cards.index(winning_card(cards, self.trump))
        return self._with(self.bids, (*self.tricks, Trick(leader, cards, (leader + place) % self.seats)), ())

    def _with(
        self, bids: tuple[int | None, ...], tricks: tuple[Trick, ...], cards: tuple[Card, ...]
    ) -> "Round":
        """Every move comes through here, and `dataclasses.replace` is slower."""
        opening = self.number, self.hand_size, self.blind, self.dealer, self.rules, self.trump_card
        return Round(*opening, bids, tricks, cards)
