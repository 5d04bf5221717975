"""A whole game. It is handed its deals, and never changes: `after` returns the next one."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grasshopper.rules.deal import Deal, DealtRound, Hands
from grasshopper.rules.illegal import IllegalMove
from grasshopper.rules.moves import Move, as_move
from grasshopper.rules.options import Rules, check_player_count
from grasshopper.rules.view import PublicState, View


@dataclass(frozen=True, slots=True)
class Game(PublicState):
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
            deal.fits(seats, size) for deal, size in zip(deals, rules.hands, strict=True)
        ):
            raise ValueError("every round needs a deal of its hand size, with no card in it twice")
        first = DealtRound.start(rules, 1, first_dealer, deals[0])
        return Game(tuple(players), rules, (first.round,), (), tuple(deals), first.hands)

    @property
    def in_play(self) -> DealtRound:
        return DealtRound(self.rounds[-1], self.hands)

    def view(self, seat: int | None) -> View:
        """Only what `seat` may know; with None, what a spectator may."""
        if seat is not None and seat not in range(len(self.players)):
            raise ValueError(f"the seats are 0 to {len(self.players) - 1}, not {seat!r}")
        return View(self.players, self.rules, self.rounds, self.scores, seat, self.in_play.seen_by(seat))

    def after(self, move: Move | str) -> "Game":
        """The game once the player whose turn it is has made `move`."""
        if self.finished:
            raise IllegalMove("illegal-game-over")
        return self.with_round(self.in_play.after(as_move(move)))

    def with_round(self, dealt: DealtRound) -> "Game":
        """The game once `in_play` has become `dealt`. A finished round is scored, and the next one dealt."""
        round_, rounds, scores = dealt.round, (*self.rounds[:-1], dealt.round), self.scores
        if round_.finished:
            scores = (*scores, round_.score)
            if round_.number < self.rules.round_count:
                dealer = (round_.dealer + 1) % round_.seats
                dealt = DealtRound.start(self.rules, round_.number + 1, dealer, self.deals[round_.number])
                rounds = (*rounds, dealt.round)
        return Game(self.players, self.rules, rounds, scores, self.deals, dealt.hands)
