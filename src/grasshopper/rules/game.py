"""A whole game. It is handed its deals, and never changes: `after` returns the next one."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grasshopper.rules.cards import Card, strength
from grasshopper.rules.deal import Deal
from grasshopper.rules.illegal import IllegalMove
from grasshopper.rules.moves import Move, as_move, check_move
from grasshopper.rules.options import Rules, check_player_count
from grasshopper.rules.round import Round
from grasshopper.rules.view import InTheOpen, View

Hands = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class Game(InTheOpen):
    """What is in the open, and the hidden cards: every round's deal, and what is left of this one."""

    deals: tuple[Deal, ...] = field(repr=False)
    hands: Hands = field(repr=False)

    @staticmethod
    def start(players: Sequence[str], rules: Rules, deals: Sequence[Deal], first_dealer: int) -> "Game":
        seats = len(players)
        check_player_count(seats)
        if type(first_dealer) is not int or not 0 <= first_dealer < seats:
            raise ValueError(f"first_dealer must be a seat from 0 to {seats - 1}, not {first_dealer!r}")
        if len(deals) != rules.round_count or not all(
            deal.fits(seats, size) for deal, size in zip(deals, rules.hand_sizes, strict=True)
        ):
            raise ValueError("every round needs a deal of its hand size, with no card in it twice")
        first, hands = _open_round(1, rules, deals[0], first_dealer)
        return Game(tuple(players), rules, (first,), (), tuple(deals), hands)

    def view(self, seat: int | None) -> View:
        """Only what `seat` may know; with None, what a spectator may."""
        if seat is not None and seat not in range(len(self.players)):
            raise ValueError(f"the seats are 0 to {len(self.players) - 1}, not {seat!r}")
        hand = () if seat is None or self.round.blind else self.hands[seat]
        return View(self.players, self.rules, self.rounds, self.scores, seat, hand)

    def after(self, move: Move | str) -> "Game":
        """The game once the player whose turn it is has made `move`."""
        round_, hands, seat = self.round, self.hands, self.to_move
        if seat is None:
            raise IllegalMove("illegal-game-over")
        move = as_move(move)
        check_move(round_, hands[seat], move)
        if isinstance(move, Card):
            rest = tuple(card for card in hands[seat] if card != move)
            return self._with(round_.with_card(move), (*hands[:seat], rest, *hands[seat + 1 :]))
        round_ = round_.with_bid(seat, move)
        if round_.blind and not round_.bidding:
            # Nothing is left to choose, so the cards are turned over at once.
            while (seat := round_.to_move) is not None:
                round_ = round_.with_card(hands[seat][0])
            hands = ((),) * round_.seats
        return self._with(round_, hands)

    def _with(self, round_: Round, hands: Hands) -> "Game":
        rounds, scores = (*self.rounds[:-1], round_), self.scores
        if round_.finished:
            scores = (*scores, round_.score)
            if not round_.blind:
                dealer = (round_.dealer + 1) % round_.seats
                following, hands = _open_round(len(rounds) + 1, self.rules, self.deals[len(rounds)], dealer)
                rounds = (*rounds, following)
        return Game(self.players, self.rules, rounds, scores, self.deals, hands)


def _open_round(number: int, rules: Rules, deal: Deal, dealer: int) -> tuple[Round, Hands]:
    """The round before any bid, and the hands sorted from weakest to strongest."""
    opened = Round(
        number=number,
        hand_size=rules.hand_sizes[number - 1],
        blind=number == rules.round_count,
        dealer=dealer,
        lead=rules.lead,
        trump_card=deal.trump_card,
        bids=(None,) * len(deal.hands),
    )
    trump = opened.trump
    hands = (sorted(hand, key=lambda card: (strength(card, trump), card)) for hand in deal.hands)
    return opened, tuple(map(tuple, hands))
