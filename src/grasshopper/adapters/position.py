"""A game whose cards arrive one at a time, as OpenSpiel's chance nodes deal them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from grasshopper.adapters.encoding import action_of, move_of, round_text
from grasshopper.bots.heuristics import shown_without_trumps
from grasshopper.rules import DECK, Card, Deal, DealtRound, Move, Round, Rules, Score, View


@dataclass(frozen=True, slots=True)
class Position:
    """Chance names the first dealer, and then for each round seat 0's cards, seat 1's, ..., and the trump.

    `dealer` is None at the start, and `in_play` while cards are dealt. `past` holds the earlier rounds.
    """

    seats: int
    rules: Rules
    last_round: int
    dealer: int | None = None
    past: tuple[Round, ...] = ()
    scores: tuple[Score, ...] = ()
    past_text: str = ""
    dealt: tuple[Card, ...] = field(default=(), repr=False)
    in_play: DealtRound | None = None

    def __deepcopy__(self, _: object) -> "Position":
        """OpenSpiel clones a state by deep copy, and a position never changes."""
        return self

    @property
    def finished(self) -> bool:
        return len(self.scores) >= self.last_round

    @property
    def number(self) -> int:
        return len(self.past) + 1

    def view(self, seat: int | None) -> View | None:
        if self.in_play is None:
            return None
        names, rounds = tuple(f"Seat {each}" for each in range(self.seats)), (*self.past, self.in_play.round)
        return View(names, self.rules, rounds, self.scores, seat, self.in_play.seen_by(seat))

    def chances(self) -> list[int]:
        if self.dealer is None:
            return list(range(self.seats))
        gone = set(self.dealt)
        return [action for action, card in enumerate(DECK) if card not in gone]

    def own_places(self, seat: int) -> range:
        """Where in `dealt` the cards are that `seat` may look at. In the blind round there are none."""
        size = 0 if self.rules.is_blind(self.number) else self.rules.hands[self.number - 1]
        return range(seat * size, min((seat + 1) * size, len(self.dealt)))

    def after(self, action: int) -> "Position":
        if self.in_play is None:
            return self._after_chance(action)
        in_play = self.in_play.after(move_of(action))
        round_ = in_play.round
        scores = (*self.scores, round_.score) if round_.finished else self.scores
        if not round_.finished or round_.number == round_.rules.round_count:
            return replace(self, in_play=in_play, scores=scores)
        dealer, text = (round_.dealer + 1) % self.seats, f"{self.past_text}{round_text(round_)}\n"
        return Position(self.seats, self.rules, self.last_round, dealer, (*self.past, round_), scores, text)

    def _after_chance(self, action: int) -> "Position":
        if self.dealer is None:
            if action not in range(self.seats):
                raise ValueError(f"the first dealer must be a seat from 0 to {self.seats - 1}, not {action}")
            return replace(self, dealer=action)
        if not 0 <= action < len(DECK) or DECK[action] in self.dealt:
            raise ValueError(f"chance cannot deal {action}: it is no card, or one that has been dealt")
        dealt, size = (*self.dealt, DECK[action]), self.rules.hands[self.number - 1]
        if len(dealt) <= self.seats * size:
            return replace(self, dealt=dealt)
        deal = Deal(tuple(dealt[seat * size :][:size] for seat in range(self.seats)), dealt[-1])
        in_play = DealtRound.start(self.rules, self.number, self.dealer, deal)
        return replace(self, dealt=dealt, in_play=in_play)

    def resampled_deal(self, seat: int, chance: Random) -> list[int]:
        """The cards dealt so far in this round, with those that `seat` has not seen drawn anew."""
        own = {place: self.dealt[place] for place in self.own_places(seat)}
        unseen = iter(chance.sample([card for card in DECK if card not in own.values()], len(self.dealt)))
        return [action_of(own.get(place) or next(unseen)) for place in range(len(self.dealt))]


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
