"""Heuristics for playing a card. A view's hand, and so `cards` here, runs from weakest to strongest."""

from collections.abc import Sequence

from grasshopper.rules import Card, Round, View, playable, strength


def tricks_wanted(view: View) -> int:
    """Below zero once the bid is lost by taking too many."""
    assert view.seat is not None
    return (view.round.bids[view.seat] or 0) - view.round.taken[view.seat]


def trick_gain(round_: Round, seat: int) -> int:
    """What one trick more would add to the seat's points."""
    bid, taken, scoring = round_.bids[seat] or 0, round_.taken[seat], round_.rules.scoring
    return scoring.net_points(bid, taken + 1) - scoring.net_points(bid, taken)


def shuns_tricks(round_: Round, seat: int) -> bool:
    """By the rulebook, just when its tricks match its bid."""
    return (round_.bids[seat] or 0) <= round_.taken[seat] and trick_gain(round_, seat) < 0


def nearest_bid(view: View, tricks: float) -> int:
    """Of the allowed bids; between two, the lower."""
    return min((bid for bid in view.legal_moves if isinstance(bid, int)), key=lambda bid: abs(bid - tricks))


def playable_cards(view: View) -> tuple[Card, ...]:
    return playable(view.hand, view.round.on_table, view.round.trump)


def plays_last(round_: Round) -> bool:
    return len(round_.on_table) == round_.seats - 1


def shown_without_trumps(round_: Round) -> set[int]:
    """The seats that have answered a led trump with a plain card."""
    plays = list(round_.plays())
    return {
        seat
        for index, (seat, card) in enumerate(plays)
        if card.colour is not round_.trump and plays[index - index % round_.seats][1].colour is round_.trump
    }


def under_and_over(cards: Sequence[Card], round_: Round) -> tuple[Sequence[Card], Sequence[Card]]:
    """The cards that lose to what is on the table, and those that beat it."""
    best = max((strength(card, round_.trump) for card in round_.on_table), default=(False, 0))
    losing = sum(strength(card, round_.trump) <= best for card in cards)
    return cards[:losing], cards[losing:]


def duck(cards: Sequence[Card], round_: Round) -> Card:
    """Shed the highest card that is safe. With none, hope to be overtaken, unless nobody is left to."""
    under, over = under_and_over(cards, round_)
    if under:
        return under[-1]
    return over[-1] if plays_last(round_) else over[0]


def try_to_win(cards: Sequence[Card], round_: Round) -> Card:
    """Go for the trick, as cheaply as is safe. If it is out of reach, give up the weakest card."""
    under, over = under_and_over(cards, round_)
    if not over:
        return under[0]
    return over[0] if plays_last(round_) else over[-1]
