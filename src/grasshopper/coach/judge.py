"""What each move is worth, according to `champion`."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from grasshopper.bots import champion
from grasshopper.bots.expert import Expert
from grasshopper.dealing import deal_round
from grasshopper.rules import DealtRound, Round, Rules, View, plain_move

# A look samples this many deals, or fewer where so many cards would have to be played out that it drags.
_DEALS = 256
_MOST_PLAYS = 100_000
# How long to look, against the usual.
SHORT_LOOK = 0.125
SECOND_LOOK = 3.0
# A gap is real when it is more than this many standard errors, and more than `SMALLEST_LOSS` points.
STANDARD_ERRORS = 2.5
SMALLEST_LOSS = 0.3
_HANDS_FOR_PAR = 300


@dataclass(frozen=True)
class Option:
    move: int | str
    # Expected net points of the round, and the chance of making the bid.
    points: float
    chance: float
    # Points given away against the best move: 0 unless the gap is larger than `noise`.
    loss: float
    noise: float


def weigh(view: View, look: float = 1.0) -> list[Option]:
    """Every legal move, in the view's order. The same view always gives the same figures."""
    plays = len(view.legal_moves) * len(view.players) * max(len(view.hand), 1)
    deals = max(round(look * min(_DEALS, _MOST_PLAYS // plays)), champion.LEAST_EFFORT)
    # Each length of look has deals of its own, so that a second look is a second opinion.
    evaluations = champion.evaluate(view, seed=deals, effort=deals)
    most = max(each.points for each in evaluations)
    options = []
    for each in evaluations:
        gap, noise = most - each.points, max(STANDARD_ERRORS * each.error, SMALLEST_LOSS)
        figures = (each.points, each.keep_chance, gap if gap > noise else 0.0, noise)
        options.append(Option(plain_move(each.move), *(round(figure, 3) for figure in figures)))
    return options


def best_of(options: Sequence[Option]) -> Option:
    return max(options, key=lambda option: option.points)


def par(round_: Round) -> float:
    """The mean net points of a round like this one, at a table of `expert` bots."""
    # Rounds that differ only in their number share one result.
    rules = Rules(round_.rules.lead)
    return _par(rules, rules.round_count if round_.blind else round_.hand_size, round_.seats)


@cache
def _par(rules: Rules, number: int, seats: int) -> float:
    rng, expert = random.Random(0), Expert()
    scored: list[int] = []
    while len(scored) < _HANDS_FOR_PAR:
        dealt = DealtRound.start(rules, number, 0, deal_round(seats, rules.hands[number - 1], rng))
        while (seat := dealt.round.to_move) is not None:
            dealt = dealt.after(expert.best_move(dealt.round, dealt.seen_by(seat)))
        scored += dealt.round.score.net
    return round(sum(scored) / len(scored), 2)
