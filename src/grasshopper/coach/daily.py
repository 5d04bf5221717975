"""The daily deal: one short game, with the same cards against the same bots for everybody."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from hashlib import sha256

from grasshopper.coach.replay import played_on
from grasshopper.rules import DECK, Deal, Game, Rules

SEAT = 0
_DAYS_BACK = 365
_OPPONENTS = (("Lili", "casual"), ("Momo", "expert"), ("Bruno", "casual"))
_RULES = Rules(lead="bidder", max_hand=5)


@dataclass(frozen=True)
class Day:
    """All that is the same for everybody. It holds the cards themselves, so no page gets it."""

    hands: list[list[list[str]]]
    trump_cards: list[str]
    first_dealer: int
    # Names and levels, clockwise from the player.
    opponents: list[tuple[str, str]]
    bot_seed: int

    def game(self, player: str) -> Game:
        deals = list(map(Deal.named, self.hands, self.trump_cards))
        rules = Rules(_RULES.lead, max_hand=len(deals) // 2)
        return Game.start([player, *(name for name, _ in self.opponents)], rules, deals, self.first_dealer)


def is_playable(when: date, today: date) -> bool:
    # Somewhere it is tomorrow already.
    return -1 <= (today - when).days <= _DAYS_BACK


def day_of(when: date) -> Day:
    """It follows from the date alone, by SHA-256, so that no version of Python deals other cards."""

    def drawn(*what: object) -> int:
        text = " ".join(map(str, ("grasshopper daily", when, *what)))
        return int.from_bytes(sha256(text.encode()).digest()[:8])

    seats, hands, trump_cards = 1 + len(_OPPONENTS), [], []
    for number, size in enumerate(_RULES.hands):
        trump_card, *deck = sorted(map(str, DECK), key=partial(drawn, number))
        hands.append([deck[seat * size : (seat + 1) * size] for seat in range(seats)])
        trump_cards.append(trump_card)
    return Day(hands, trump_cards, drawn("dealer") % seats, list(_OPPONENTS), drawn("bots") % 2**31)


def champions_score(day: Day) -> int:
    """`champion` in the player's seat, seeing no more than the player does."""
    levels = ["champion", *(level for _, level in day.opponents)]
    return played_on(day.game("champion"), levels, day.bot_seed, len(day.trump_cards)).totals[SEAT]
