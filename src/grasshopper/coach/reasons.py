"""Why a move is a good one. The numbers choose the move; a reason only names something true about it."""

from collections.abc import Iterator
from dataclasses import dataclass

from grasshopper.rules import DECK, Card, Move, View, strength

HIGH_CARD = 17
LOW_CARD = 14
SMALL_CARD = 10
LOW_TRUMP = 9


@dataclass(frozen=True)
class Reason:
    """A Fluent message and its details."""

    code: str
    details: dict[str, int | str]


def _because(code: str, **details: int | str) -> Reason:
    return Reason(code, details)


def reason_for(view: View, best: Move) -> Reason:
    """The most telling reason for the move with the most expected points."""
    return next(true_reasons(view, best), _because("reason-best-on-average"))


def true_reasons(view: View, move: Move) -> Iterator[Reason]:
    """All that can be said for `move`, the most telling first."""
    if isinstance(move, Card):
        return _for_card(_Play(view, move))
    return _for_zero(view) if move == 0 else _for_bid(view, move)


def _unseen(view: View) -> set[Card]:
    played = (card for _, card in view.round.plays())
    return set(DECK).difference(view.hand, played, [view.round.trump_card])


def _trump_numbers(view: View) -> list[int]:
    return [card.number for card in view.hand if card.colour is view.round.trump]


def _for_zero(view: View) -> Iterator[Reason]:
    round_, trumps = view.round, _trump_numbers(view)
    if round_.blind:
        yield _because("reason-zero-blind", players=round_.seats)
        return
    highest = max(card.number for card in view.hand)
    if not trumps and highest <= LOW_CARD:
        yield _because("reason-zero-weak", number=highest)
    if sum(bid or 0 for bid in round_.bids) >= round_.hand_size:
        yield _because("reason-zero-all-claimed")
    if not trumps:
        yield _because("reason-zero-no-trump")
    elif max(trumps) <= LOW_TRUMP:
        yield _because("reason-zero-low-trumps", number=max(trumps))
    small = sum(card.colour is not round_.trump and card.number <= SMALL_CARD for card in view.hand)
    if small >= max(2, len(view.hand) / 3):
        yield _because("reason-zero-small-cards", count=small, number=SMALL_CARD)
    yield _because("reason-zero-pays")


def _for_bid(view: View, bid: int) -> Iterator[Reason]:
    trump, trumps = view.round.trump, _trump_numbers(view)
    high = sum(card.colour is not trump and card.number >= HIGH_CARD for card in view.hand)
    best_out = max((card.number for card in _unseen(view) if card.colour is trump), default=0)
    sure = sum(number > best_out for number in trumps)
    if sure == bid:
        yield _because("reason-bid-top-trumps", count=sure)
    if len(trumps) == bid:
        yield _because("reason-bid-trumps", count=bid)
    if high and not trumps and high >= bid:
        yield _because("reason-bid-high-cards", count=high, number=HIGH_CARD)
    if trumps and len(trumps) < bid <= len(trumps) + high:
        yield _because("reason-bid-trumps-and-high", trumps=len(trumps), high=high)
    if len(trumps) > bid:
        yield _because("reason-bid-spare-trumps", count=len(trumps))
    if bid > len(trumps) and bid > max(other or 0 for other in view.round.bids) and bid > 1:
        yield _because("reason-bid-highest")
    if bid == view.round.hand_size == 1 and not any(view.round.bids):
        yield _because("reason-bid-unclaimed")


@dataclass(frozen=True)
class _Play:
    """One card, about to be played."""

    view: View
    card: Card

    def strength(self, card: Card) -> tuple[bool, int]:
        return strength(card, self.view.round.trump)

    def needs(self, seat: int | None) -> int:
        """Tricks that a seat still needs: below zero when it has too many."""
        assert seat is not None
        return (self.view.round.bids[seat] or 0) - self.view.round.taken[seat]

    def tops_table(self, card: Card) -> bool:
        return all(self.strength(card) > self.strength(other) for other in self.view.round.on_table)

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
        rivals = _unseen(self.view) if self.still_to_play else ()
        beatable = any(self.strength(rival) > self.strength(self.card) for rival in rivals)
        return self.tops_table(self.card) and not beatable


def _for_card(play: _Play) -> Iterator[Reason]:
    hand, need = play.view.hand, play.needs(play.view.seat)
    if len(hand) == 1:
        yield _because("reason-last-card")
    elif len(play.choices) == 1:
        yield _because("reason-only-trump", number=play.card.number)
    if need == 0:
        yield from _to_take_no_more(play)
    elif 0 < need <= len(hand):
        yield from _to_take_more(play, need)
    else:
        yield from _with_the_bid_lost(play)


def _to_take_no_more(play: _Play) -> Iterator[Reason]:
    view, number, own = play.view, play.card.number, play.strength(play.card)
    if not play.tops_table(play.card):
        best = max(map(play.strength, view.round.on_table))
        if best[0] and not own[0]:
            yield _because("reason-shed-under-trump", number=number)
        elif best == own:
            yield _because("reason-shed-under-equal", number=number)
        else:
            if play.spare_tricks > 0 and number >= HIGH_CARD:
                yield _because("reason-shed-underbid", number=number)
            yield _because("reason-shed-under-higher", number=number, higher=best[1])
    elif not play.still_to_play:
        if all(map(play.tops_table, play.choices)):
            yield _because("reason-cannot-duck")
    elif own == min(map(play.strength, play.choices)):
        yield _because("reason-weakest", number=number)
    elif not play.sure_to_take:
        for seat in play.still_to_play:
            if 0 < play.needs(seat) <= len(view.hand):
                yield _because("reason-shed-to-taker", number=number, name=view.players[seat])
        yield _because("reason-shed-early", number=number)


def _to_take_more(play: _Play, need: int) -> Iterator[Reason]:
    hand, number, own = play.view.hand, play.card.number, play.strength(play.card)
    if play.sure_to_take:
        yield _because("reason-take-unbeatable" if play.still_to_play else "reason-take-last", number=number)
    elif not any(map(play.tops_table, play.choices)):
        yield _because("reason-cannot-take", number=number)
    elif sum(play.strength(card) > own for card in hand) >= need:
        yield _because("reason-keep-stronger", number=number, count=need)
    elif not play.tops_table(play.card):
        if need < len(hand):
            yield _because("reason-can-wait", count=need)
    elif own == max(map(play.strength, hand)):
        yield _because("reason-strongest", number=number, count=need)
    else:
        if play.spare_tricks < 0:
            yield _because("reason-take-overbid", number=number)
        yield _because("reason-try-to-take", number=number, count=need)


def _with_the_bid_lost(play: _Play) -> Iterator[Reason]:
    view, ahead = play.view, play.view.round.winning
    if ahead is not None:
        if play.sure_to_take and 0 < play.needs(ahead) <= len(view.hand):
            yield _because("reason-spoil-take", name=view.players[ahead])
        if not play.tops_table(play.card) and not play.still_to_play and play.needs(ahead) == 0:
            yield _because("reason-spoil-leave", name=view.players[ahead])
    if play.tops_table(play.card):
        yield _because("reason-lost-take")
    elif any(play.strength(card) > play.strength(play.card) for card in view.hand):
        yield _because("reason-lost-save")
