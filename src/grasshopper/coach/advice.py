"""The rulebook's advice. It chooses among the moves that the judge cannot tell apart."""

from collections.abc import Iterable

from grasshopper.coach.facts import Play, high_plain_cards, trump_numbers
from grasshopper.coach.judge import Option, best_of
from grasshopper.rules import Card, View, as_move

# In points. The noise of a look can be several, and a rule of thumb must not overrule that many.
TIE = 0.5


def advised(view: View, options: Iterable[Option]) -> Option:
    """Of the moves that tie for the most points, the rulebook's. Where it is silent, the one with most."""
    equal = [option for option in options if not option.loss]
    most = best_of(equal).points
    tied = (option for option in equal if most - option.points <= TIE)
    return max(tied, key=lambda option: (approval(view, option), option.points))


def approval(view: View, option: Option) -> tuple[int, ...]:
    """The greater, the more the rulebook speaks for the move. Empty where it has nothing to say."""
    move = as_move(option.move)
    if isinstance(move, Card):
        return _of_card(Play(view, move))
    # A trick for each trump, and two for three high cards.
    by_the_book = len(trump_numbers(view)) + round(high_plain_cards(view) * 2 / 3)
    return (1,) if move == by_the_book and not view.round.blind else ()


def _of_card(play: Play) -> tuple[int, ...]:
    need = play.needs(play.view.seat)
    if need == 0:
        # Shed the highest card that is safe.
        return () if play.tops_table(play.card) else play.strength(play.card)
    if 0 < need <= len(play.view.hand):
        return (1,) if play.sure_to_take else ()
    return () if play.robs is None and play.burdens is None else (1,)
