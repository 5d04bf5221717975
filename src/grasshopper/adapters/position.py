"""A game whose cards arrive one at a time, as OpenSpiel's chance nodes deal them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from grasshopper.adapters.encoding import action_of, move_of, round_text
from grasshopper.bots.habits import shown_without_trumps
from grasshopper.rules import DECK, Card, Deal, Game, Move, Round, Rules, View, strength


@dataclass(frozen=True, slots=True)
class Position:
    """Chance names the first dealer, and then for each round seat 0's cards, seat 1's, ..., and the trump.

    While `dealing`, the newest round of `game` holds stand-in cards, which nothing may look at.
    """

    seats: int
    rules: Rules
    last_round: int
    game: Game | None = field(default=None, repr=False)
    dealt: tuple[Card, ...] = field(default=(), repr=False)
    dealing: bool = True
    past: str = ""

    def __deepcopy__(self, _: object) -> "Position":
        """OpenSpiel clones a state by deep copy, and a position never changes."""
        return self

    @property
    def finished(self) -> bool:
        return self.game is not None and len(self.game.scores) >= self.last_round

    def view(self, seat: int | None) -> View | None:
        return None if self.game is None or self.dealing else self.game.view(seat)

    def chances(self) -> list[int]:
        if self.game is None:
            return list(range(self.seats))
        gone = set(self.dealt)
        return [action for action, card in enumerate(DECK) if card not in gone]

    def own_places(self, seat: int) -> range:
        """Where in `dealt` the cards are that `seat` may look at."""
        if self.game is None or self.game.round.blind:
            return range(0)
        size = self.game.round.hand_size
        return range(seat * size, min((seat + 1) * size, len(self.dealt)))

    def after(self, action: int) -> "Position":
        if self.game is None:
            deals = [_deal(DECK, self.seats, size) for size in self.rules.hand_sizes]
            names = [f"Seat {seat}" for seat in range(self.seats)]
            return replace(self, game=Game.start(names, self.rules, deals, action))
        if self.dealing:
            return self._after_dealing(self.game, action)
        game = self.game.after(move_of(action))
        if len(game.rounds) == len(self.game.rounds):
            return replace(self, game=game)
        return replace(
            self, game=game, dealt=(), dealing=True, past=f"{self.past}{round_text(game.rounds[-2])}\n"
        )

    def _after_dealing(self, game: Game, action: int) -> "Position":
        if not 0 <= action < len(DECK) or DECK[action] in self.dealt:
            raise ValueError(f"chance cannot deal {action}: it is no card, or one that has been dealt")
        dealt, round_ = (*self.dealt, DECK[action]), game.round
        if len(dealt) <= self.seats * round_.hand_size:
            return Position(self.seats, self.rules, self.last_round, game, dealt, True, self.past)
        deal = _deal(dealt, self.seats, round_.hand_size)
        trump = deal.trump_card.colour
        game = replace(
            game,
            rounds=(*game.rounds[:-1], replace(round_, trump_card=deal.trump_card)),
            deals=(*game.deals[: round_.number - 1], deal, *game.deals[round_.number :]),
            hands=tuple(
                tuple(sorted(hand, key=lambda card: (strength(card, trump), card))) for hand in deal.hands
            ),
        )
        return replace(self, game=game, dealt=dealt, dealing=False)

    def resampled_deal(self, seat: int, chance: Random) -> list[int]:
        """The cards dealt so far in this round, with those that `seat` has not seen drawn anew."""
        own = {place: self.dealt[place] for place in self.own_places(seat)}
        unseen = iter(chance.sample([card for card in DECK if card not in own.values()], len(self.dealt)))
        return [action_of(own.get(place) or next(unseen)) for place in range(len(self.dealt))]


def _deal(cards: Sequence[Card], seats: int, size: int) -> Deal:
    return Deal(tuple(tuple(cards[seat * size :][:size]) for seat in range(seats)), cards[seats * size])


def round_actions(round_: Round, seat: int | None, hand: Sequence[Card], chance: Random) -> list[int]:
    """A history of `round_` for a seat that holds `hand`. Every deal that fits is equally likely."""
    plays = list(round_.plays())
    hands = [[card for player, card in plays if player == each] for each in range(round_.seats)]
    if seat is not None:
        hands[seat] += hand
    seen = {round_.trump_card}.union(*hands)
    unseen = [card for card in DECK if card not in seen]
    without_trumps = shown_without_trumps(round_)
    # Those who can hold only plain cards draw first; the other way round would favour some deals.
    for each in sorted(range(round_.seats), key=lambda each: each not in without_trumps):
        pool = (
            [card for card in unseen if card.colour is not round_.trump] if each in without_trumps else unseen
        )
        drawn = chance.sample(pool, round_.hand_size - len(hands[each]))
        hands[each] += drawn
        unseen = [card for card in unseen if card not in drawn]
    dealt = [card for cards in hands for card in cards]
    moves: list[Move] = [*dealt, round_.trump_card, *round_.moves()]
    return list(map(action_of, moves))
