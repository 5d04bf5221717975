"""Logistic models of how likely each card is to take a trick, from what an attentive player can count."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from math import fsum, prod
from operator import mul

from grasshopper.bots.heuristics import shown_without_trumps, shuns_tricks
from grasshopper.kernel.portable_math import exp, log, power
from grasshopper.rules import DECK, HIGHEST_NUMBER, Card, Colour, View

# `python -m grasshopper.training.casual` fits these weights.
# Log-odds that a card takes a later trick, by `Odds.card_features`: if it is to lose, and if it is to win.
TO_LOSE = (0.43, 0.23, 0.37, -0.22, -0.4, -0.0, 0.18, 0.17, -0.07, -0.32, -0.14, -0.36, -0.16)
TO_WIN = (0.76, 0.33, 0.08, 0.34, 0.24, -0.08, 0.11, 0.24, 0.04, 0.05, 0.2, -0.33, 0.27)
# Log-odds that a later player overtakes a card if they are free to, by the features of `Odds.threats`.
TO_OVERTAKE = (-0.78, 0.01, 0.3, 0.14, -0.24, -0.55)
_EPSILON = 1e-4
# Most people bid a little less than their share of the tricks.
_USUAL_BID = 0.8
# A bid that far above a fair share of the hand says more about the bidder than about the cards.
_MAX_EXCESS = 0.15

Features = tuple[float, ...]


def rank(card: Card, trump: Colour) -> int:
    """1 to 20 for plain cards, 21 to 40 for trumps."""
    return card.number + HIGHEST_NUMBER * (card.colour is trump)


_RANKS = {trump: sorted(rank(card, trump) for card in DECK) for trump in Colour}


def _logistic(weights: Features, features: Features) -> float:
    return 1 / (1 + exp(-fsum(map(mul, weights, features))))


class Odds:
    """Reckoned from the cards seen and the tricks that the others still want."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        round_ = view.round
        self._round, self._seat, self._hand = round_, view.seat, view.hand
        self._unseen = list(_RANKS[round_.trump])
        for card in (round_.trump_card, *view.hand, *(card for _, card in round_.plays())):
            self._unseen.remove(rank(card, round_.trump))
        believable = max(1.0, len(view.hand) * (1 / round_.seats + _MAX_EXCESS))
        self._wanted = [
            _USUAL_BID * round_.hand_size / round_.seats if bid is None else min(bid - taken, believable)
            for bid, taken in zip(round_.bids, round_.taken, strict=True)
        ]
        for seat, wanted in enumerate(self._wanted):
            # Where each trick too many costs points, a seat that is over its bid still ducks.
            if wanted < 0 and shuns_tricks(round_, seat):
                self._wanted[seat] = 0
        self._without_trumps = shown_without_trumps(round_)

    def now(self, card: Card) -> float:
        """The chance that `card`, which beats what is on the table, takes the trick."""
        return prod(
            1 - forced - free * _logistic(TO_OVERTAKE, features)
            for forced, free, features in self.threats(card)
        )

    def later(self, tricks: int, leader: int) -> list[tuple[float, float]]:
        """For each card held, the least and the most chance that it can be given in `tricks` to come."""
        by_card = self.card_features(tricks, leader)
        chances = ((_logistic(TO_LOSE, features), _logistic(TO_WIN, features)) for features in by_card)
        return [(min(pair), max(pair)) for pair in chances]

    def threats(self, card: Card) -> Iterator[tuple[float, float, Features]]:
        """For each player still to come: the chances that they must overtake `card` and that they may."""
        round_, held = self._round, len(self._hand)
        trump_led = (round_.on_table or (card,))[0].colour is round_.trump
        plain = bisect_right(self._unseen, HIGHEST_NUMBER)
        weaker = bisect_right(self._unseen, rank(card, round_.trump))
        for step in range(1, round_.seats - len(round_.on_table)):
            seat = (self._seat + step) % round_.seats
            pool = max(plain, 1) if seat in self._without_trumps else len(self._unseen)
            stronger = max(pool - weaker, 0) / pool
            # Under a led trump, plain cards are no way out.
            idle = plain / pool if trump_led else 0.0
            forced = power(stronger + idle, held) - power(idle, held)
            wanted = self._wanted[seat]
            features = (wanted == 0, wanted < 0, wanted > 0, max(wanted, 0) / held, stronger, log(held))
            yield forced, 1 - power(1 - stronger, held) - forced, features

    def card_features(self, tricks: int, leader: int) -> Iterator[Features]:
        """For each card held, what its fate depends on: above all, its odds against random cards."""
        round_, unseen = self._round, self._unseen
        others = round_.seats - 1
        before = (self._seat - leader) % round_.seats
        lateness, leads = before / others, float(before == 0)
        if round_.rules.lead == "winner":
            lateness = (lateness + (tricks - 1) / 2) / tricks
            leads = (leads + (tricks - 1) / round_.seats) / tricks
        wanted = self._wanted[: self._seat] + self._wanted[self._seat + 1 :]
        spare = 0.5 - min(fsum(each for each in wanted if each > 0) / len(self._hand), 1.5)
        lost = sum(each < 0 for each in wanted) / others
        # More tricks give more choice of when to play a card; the last one gives none.
        freedom = log(tricks)
        ranks = [rank(card, round_.trump) for card in self._hand]
        for index, mine in enumerate(ranks):
            below, not_above = bisect_left(unseen, mine), bisect_right(unseen, mine)
            beaten = (not_above - lateness * (not_above - below)) / len(unseen)
            chance = min(max(power(beaten, others), _EPSILON), 1 - _EPSILON)
            odds, trump = log(chance / (1 - chance)), mine > HIGHEST_NUMBER
            standing = (index + 0.5) / len(ranks) - 0.5
            scaled = (1, lateness, leads, odds, spare, lost, trump, trump * leads, 1 / others, standing)
            yield odds, 1.0, spare, *(freedom * feature for feature in scaled)
