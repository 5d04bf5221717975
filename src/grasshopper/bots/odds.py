"""What an attentive player can reckon at the table: how likely each card is to take a trick."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import exp, log

from grasshopper.bots.habits import shown_without_trumps
from grasshopper.rules import DECK, HIGHEST_NUMBER, Card, Colour, View

# Log-odds that a card takes a later trick, as weights on `Odds._signs`, when its holder would rather
# lose it and when they would rather win it.
WEIGHTS = [
    [0.95, 0.13, -0.38, -0.51, 0.14, 1.14, 0.02, 0.29, -0.53, -0.25, -0.18, -0.0],
    [0.93, 0.55, -0.78, -0.0, -0.25, 1.14, -0.38, -0.32, -0.41, 0.63, 0.34, 0.48],
]
_ALMOST = 1e-4


def rank(card: Card, trump: Colour) -> int:
    """1 to 20 for plain cards, 21 to 40 for trumps."""
    return card.number + HIGHEST_NUMBER * (card.colour is trump)


_RANKS = {trump: sorted(rank(card, trump) for card in DECK) for trump in Colour}


class Odds:
    """Reckoned from the cards seen and the tricks that the others still want."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        round_ = view.round
        self._round, self._seat, self._held = round_, view.seat, round_.hand_size - len(round_.tricks)
        self._unseen = list(_RANKS[round_.trump])
        played = [card for trick in round_.tricks for card in trick.cards]
        for card in (round_.trump_card, *view.hand, *played, *round_.on_table):
            self._unseen.remove(rank(card, round_.trump))
        fair_share = 0.8 * round_.hand_size / round_.seats
        self._wanted = [
            fair_share if bid is None else bid - taken
            for bid, taken in zip(round_.bids, round_.taken, strict=True)
        ]
        self._without_trumps = shown_without_trumps(round_)

    def now(self, card: Card) -> float:
        """The chance that `card` takes the trick in play."""
        round_, held = self._round, self._held
        mine = rank(card, round_.trump)
        if any(rank(other, round_.trump) >= mine for other in round_.on_table):
            return 0.0
        trump_led = (round_.on_table or (card,))[0].colour is round_.trump
        plain = bisect_right(self._unseen, HIGHEST_NUMBER)
        weaker = bisect_right(self._unseen, mine)
        chance = 1.0
        for step in range(1, round_.seats - len(round_.on_table)):
            seat = (self._seat + step) % round_.seats
            pool = max(plain, 1) if seat in self._without_trumps else len(self._unseen)
            stronger = max(pool - weaker, 0) / pool
            wanted = self._wanted[seat]
            able = 1 - (1 - stronger) ** held
            # Under a led trump, plain cards are no way out.
            forced = (
                (stronger + plain / pool) ** held - (plain / pool) ** held if trump_led else stronger**held
            )
            eager = 0.0 if wanted == 0 else 0.5 if wanted < 0 else min(1.0, 0.45 + wanted / held)
            chance *= 1 - forced - eager * (able - forced)
        return chance

    def later(self, hand: Sequence[Card], tricks: int, leader: int) -> list[tuple[float, float]]:
        """For each card, the least and the most chance that it can be given in one of `tricks` to come."""
        chances = []
        for signs in self.signs(hand, tricks, leader):
            least, most = (
                1 / (1 + exp(-sum(w * s for w, s in zip(weights, signs, strict=True)))) for weights in WEIGHTS
            )
            chances.append((least, most))
        return chances

    def signs(self, hand: Sequence[Card], tricks: int, leader: int) -> list[tuple[float, ...]]:
        round_, unseen = self._round, self._unseen
        others = round_.seats - 1
        before = (self._seat - leader) % round_.seats
        if round_.lead == "winner" and tricks > 1:
            place = (before / others + 0.5 * (tricks - 1)) / tricks
            leads = ((before == 0) + (tricks - 1) / round_.seats) / tricks
        else:
            place, leads = before / others, float(before == 0)
        wanted = self._wanted[: self._seat] + self._wanted[self._seat + 1 :]
        hunger = min(sum(each for each in wanted if each > 0) / self._held, 1.5) - 0.5
        lost = sum(each < 0 for each in wanted) / others
        room = log(tricks)
        rows: list[tuple[float, ...]] = []
        for card in hand:
            mine = rank(card, round_.trump)
            below, not_above = bisect_left(unseen, mine), bisect_right(unseen, mine)
            share = (not_above - place * (not_above - below)) / len(unseen)
            chance = min(max(share**others, _ALMOST), 1 - _ALMOST)
            odds = log(chance / (1 - chance))
            trump = float(mine > HIGHEST_NUMBER)
            rows.append(
                (
                    odds,
                    1.0,
                    room,
                    room * place,
                    room * leads,
                    -hunger,
                    odds * room,
                    -hunger * room,
                    lost * room,
                    trump * room,
                    trump * room * leads,
                    room / others,
                )
            )
        return rows
