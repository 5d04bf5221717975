"""Why a move is a good one. The numbers choose the move; a reason names what speaks for it."""

from collections.abc import Iterator
from dataclasses import dataclass

from grasshopper.coach.facts import (
    HIGH_CARD,
    SMALL_CARD,
    Play,
    bid_by_the_book,
    high_plain_cards,
    trump_numbers,
    unseen,
)
from grasshopper.rules import Card, Move, View, strength

LOW_CARD = 14
LOW_TRUMP = 9


@dataclass(frozen=True)
class Reason:
    """A Fluent message and its details."""

    code: str
    details: dict[str, int | str]


def _because(code: str, **details: int | str) -> Reason:
    return Reason(code, details)


def reason_for(view: View, best: Move) -> Reason:
    """The most telling reason for the move that the coach names."""
    return next(true_reasons(view, best), _because("reason-best-on-average"))


def true_reasons(view: View, move: Move) -> Iterator[Reason]:
    """All that can be said for `move`, the most telling first."""
    if isinstance(move, Card):
        yield from _for_card(Play(view, move))
        return
    forbidden = view.round.forbidden_bid
    if forbidden == bid_by_the_book(view) and abs(move - forbidden) == 1:
        yield _because(
            "reason-bid-one-more" if move > forbidden else "reason-bid-one-fewer", number=forbidden
        )
    yield from _for_zero(view) if move == 0 else _for_bid(view, move)


def _strongest_first(view: View) -> list[Card]:
    return sorted(view.hand, key=lambda card: strength(card, view.round.trump), reverse=True)


def _for_zero(view: View) -> Iterator[Reason]:
    round_, trumps = view.round, trump_numbers(view)
    if round_.blind:
        yield _because("reason-zero-blind", players=round_.seats)
        return
    top, *others = _strongest_first(view)
    above = sum(strength(card, round_.trump) > strength(top, round_.trump) for card in unseen(view))
    small = sum(card.colour is not round_.trump and card.number <= SMALL_CARD for card in view.hand)
    if not trumps and top.number <= LOW_CARD:
        yield _because("reason-zero-weak", number=top.number, count=len(view.hand))
    elif not trumps and not others:
        yield _because("reason-zero-lone-card", number=top.number)
    elif not trumps:
        yield _because("reason-zero-no-trump", number=top.number)
    elif top.number <= LOW_TRUMP:
        yield _because("reason-zero-low-trumps", number=top.number, count=len(trumps))
    if not trumps or not above:
        return
    if sum(bid or 0 for bid in round_.bids) >= round_.hand_size:
        yield _because("reason-zero-all-claimed", number=top.number)
    if small >= max(2, len(view.hand) / 2):
        yield _because("reason-zero-small-cards", count=small, number=SMALL_CARD)
    if view.rules.scoring.points(0, 0) > view.rules.scoring.points(1, 1):
        yield _because("reason-zero-pays", number=top.number)


def _for_bid(view: View, bid: int) -> Iterator[Reason]:
    if view.round.blind:
        return
    trump, trumps, high = view.round.trump, trump_numbers(view), high_plain_cards(view)
    best_out = max((card.number for card in unseen(view) if card.colour is trump), default=0)
    sure = sum(number > best_out for number in trumps)
    if sure == bid:
        yield _because("reason-bid-top-trumps", count=sure)
    if len(trumps) == bid:
        yield _because("reason-bid-trumps", count=bid)
    if not trumps and high >= bid:
        yield _because("reason-bid-high-cards", count=high, number=HIGH_CARD)
    if trumps and len(trumps) < bid <= len(trumps) + high:
        yield _because("reason-bid-trumps-and-high", trumps=len(trumps), high=high)
    if len(trumps) > bid:
        yield _because("reason-bid-spare-trumps", count=len(trumps))
    yield _because("reason-bid-strongest", count=bid, number=_strongest_first(view)[bid - 1].number)


def _for_card(play: Play) -> Iterator[Reason]:
    hand, need = play.view.hand, play.needs(play.view.seat)
    if len(hand) == 1:
        yield _because("reason-last-card")
    elif len(play.choices) == 1:
        yield _because("reason-only-trump", number=play.card.number)
    if play.shuns(play.view.seat):
        yield from _to_take_no_more(play)
    elif 0 < need <= len(hand):
        yield from _to_take_more(play, need)
    elif need:
        yield from _with_the_bid_lost(play)


def _to_take_no_more(play: Play) -> Iterator[Reason]:
    view, number, own = play.view, play.card.number, play.strength(play.card)
    if not play.tops_table(play.card):
        best = max(map(play.strength, view.round.on_table))
        highest_safe = max(play.strength(card) for card in play.choices if not play.tops_table(card))
        if play.is_small and own == highest_safe:
            yield _because("reason-duck", number=number)
        elif best[0] and not own[0]:
            yield _because("reason-shed-under-trump", number=number)
        elif best == own:
            yield _because("reason-shed-under-equal", number=number)
        else:
            if play.spare_tricks > 0 and number >= HIGH_CARD:
                yield _because("reason-shed-underbid", number=number)
            yield _because("reason-shed-under-higher", number=number, higher=best[1])
    elif not play.still_to_play:
        if all(map(play.tops_table, play.choices)):
            scoring = view.rules.scoring
            if scoring.missed_per_trick > scoring.per_trick_off:
                yield _because("reason-cannot-duck")
            elif own == max(map(play.strength, play.choices)):
                yield _because("reason-cannot-duck-shed", number=number)
    elif own == min(map(play.strength, play.choices)):
        yield _because("reason-weakest", number=number)
    elif not play.sure_to_take:
        if own[0] and not view.round.on_table:
            yield _because("reason-shed-trump-lead", number=number)
        for seat in play.still_to_play:
            if 0 < play.needs(seat) <= len(view.hand):
                yield _because("reason-shed-to-taker", number=number, name=view.players[seat])
        yield _because("reason-shed-early", number=number)


def _to_take_more(play: Play, need: int) -> Iterator[Reason]:
    hand, number, own = play.view.hand, play.card.number, play.strength(play.card)
    has_enough = sum(play.strength(card) > own for card in hand) >= need
    if play.sure_to_take:
        yield _because("reason-take-unbeatable" if play.still_to_play else "reason-take-last", number=number)
    elif not any(map(play.tops_table, play.choices)):
        yield _because("reason-cannot-take", number=number)
    elif has_enough and play.is_small:
        yield _because("reason-keep-stronger", number=number, count=need)
    elif not play.tops_table(play.card):
        if has_enough:
            yield _because("reason-shed-spare", number=number)
        if need < len(hand):
            yield _because("reason-can-wait", count=need)
    elif own == max(map(play.strength, hand)):
        is_trump = play.card.colour is play.view.round.trump
        yield _because(
            "reason-strongest-trump" if is_trump else "reason-strongest", number=number, count=need
        )
    elif not play.is_small:
        if play.spare_tricks < 0:
            yield _because("reason-take-overbid", number=number)
        yield _because("reason-try-to-take", number=number, count=need)


def _with_the_bid_lost(play: Play) -> Iterator[Reason]:
    view = play.view
    if play.robs is not None:
        yield _because("reason-spoil-take", name=view.players[play.robs])
    if play.burdens is not None:
        yield _because("reason-spoil-leave", name=view.players[play.burdens])
    if play.gain <= 0:
        return
    if play.tops_table(play.card):
        yield _because("reason-lost-take")
    elif any(play.strength(card) > play.strength(play.card) for card in view.hand):
        yield _because("reason-lost-save")
