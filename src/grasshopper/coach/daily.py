"""The daily deal: one short game, with the same cards against the same bots for everybody."""

from dataclasses import dataclass

from grasshopper import bots
from grasshopper.dealing import deal_game, shuffler
from grasshopper.rules import Deal, Game, Rules

SEAT = 0
_OPPONENTS = (("Lili", "casual"), ("Momo", "expert"), ("Bruno", "casual"))
_RULES = Rules(lead="bidder", max_hand=5)


@dataclass(frozen=True)
class Day:
    """All that is the same for everybody. It holds the cards themselves, and never leaves the server."""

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


def shuffle_day(seed: int | None = None) -> Day:
    chance, seats = shuffler(seed), 1 + len(_OPPONENTS)
    deals = deal_game(seats, _RULES, chance)
    return Day(
        hands=[[list(map(str, hand)) for hand in deal.hands] for deal in deals],
        trump_cards=[str(deal.trump_card) for deal in deals],
        first_dealer=chance.randrange(seats),
        opponents=list(_OPPONENTS),
        bot_seed=chance.getrandbits(31),
    )


def champions_score(day: Day) -> int:
    """`champion` in the player's seat, seeing no more than the player does."""
    game = day.game("champion")
    players = [bots.create(level, day.bot_seed) for level in ("champion", *dict(day.opponents).values())]
    while (seat := game.to_move) is not None:
        game = game.after(players[seat].choose(game.view(seat)))
    return game.totals[SEAT]
