"""The rulebook's advice. It chooses among the moves that tie."""

from collections.abc import Iterable

from grasshopper.coach.facts import Play, bid_by_the_book
from grasshopper.coach.judge import TIE, Option, best_of
from grasshopper.rules import Card, View, as_move
from grasshopper.rules.stakes import point_size


def advised(view: View, options: Iterable[Option]) -> Option:
    """Of the moves that tie for the most points, the rulebook's. Where it is silent, the one with most."""
    equal = [option for option in options if not option.loss]
    least = best_of(equal).points - TIE * point_size(view.rules.scoring)
    tied = (option for option in equal if option.points >= least)
    return max(tied, key=lambda option: (approval(view, option), option.points))


def approval(view: View, option: Option) -> tuple[int, ...]:
    """The greater, the more the rulebook speaks for the move. Empty where it has nothing to say."""
    move = as_move(option.move)
    if isinstance(move, Card):
        return _of_card(Play(view, move))
    return (1,) if move == bid_by_the_book(view) and not view.round.blind else ()


def _of_card(play: Play) -> tuple[int, ...]:
    need = play.needs(play.view.seat)
    if play.shuns(play.view.seat):
        # Shed the highest card that is safe.
        return () if play.tops_table(play.card) else play.strength(play.card)
    if 0 < need <= len(play.view.hand):
        return (1,) if play.sure_to_take else ()
    return () if play.robs is None and play.burdens is None else (1,)
