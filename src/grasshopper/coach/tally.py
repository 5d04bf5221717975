"""What one seat gave away in one game, beside what each level would have given away in the same positions.

The comparison is paired: table size, length, lead rule, opponents and cards are the same for all.
It needs no search of its own, since the review has the figures of every legal move.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import fsum
from typing import Literal, get_args

from grasshopper import bots
from grasshopper.bots.champion import fingerprint
from grasshopper.coach.positions import trick_number, turns
from grasshopper.coach.puzzles import kind_of
from grasshopper.coach.review import Decision, RoundReview
from grasshopper.data import Data
from grasshopper.rules import Game, View

MistakeKind = Literal["high-bid", "low-bid", "zero", "play"]
MISTAKE_KINDS: tuple[MistakeKind, ...] = get_args(MistakeKind)
# `champion` is the judge, which gives nothing away by its own measure.
COMPARED = bots.LEVELS[:-1]


class Losses(Data):
    own: float
    levels: list[float]
    """Of `beginner`, `casual` and `expert`."""


class Tally(Data):
    """Browsers store it. It stays true under other weights, since one judge gave all of its figures."""

    judge: str
    choices: int
    bids: Losses
    cards: Losses
    mistakes: dict[MistakeKind, int]


def tally(game: Game, seat: int, rounds: Sequence[RoundReview]) -> Tally:
    choices = list(_choices(game, seat, rounds))
    return Tally(
        fingerprint(),
        len(choices),
        _losses([(view, made) for view, made in choices if view.round.bidding]),
        _losses([(view, made) for view, made in choices if not view.round.bidding]),
        dict(Counter(_kind(view, made) for view, made in choices if made.verdict in ("mistake", "blunder"))),
    )


def _choices(game: Game, seat: int, rounds: Sequence[RoundReview]) -> Iterator[tuple[View, Decision]]:
    for round_ in rounds:
        own_turns = (before for before, _ in turns(game, round_.round) if before.to_move == seat)
        views = {trick_number(before.round): before.view(seat) for before in own_turns}
        yield from ((views[made.trick], made) for made in round_.decisions)


def _losses(choices: Sequence[tuple[View, Decision]]) -> Losses:
    def of_level(level: str) -> Iterator[float]:
        for view, made in choices:
            yield made.options[view.legal_moves.index(bots.choose(level, 0, view))].loss

    own = round(fsum(made.loss for _, made in choices), 1)
    return Losses(own, [round(fsum(of_level(level)), 1) for level in COMPARED])


def _kind(view: View, made: Decision) -> MistakeKind:
    if view.round.bidding:
        return "high-bid" if int(made.move) > int(made.best) else "low-bid"
    return "zero" if kind_of(view) == "zero" else "play"
