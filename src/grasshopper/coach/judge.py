"""What each move is worth, according to `champion`."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from grasshopper import bots
from grasshopper.bots import champion
from grasshopper.dealing import deal_round
from grasshopper.rules import Card, Lead, Move, Round, Rules, View

# A look samples this many deals, or fewer where so many cards would have to be played out that it drags.
_DEALS = 256
_MOST_PLAYS = 100_000
# How long to look, against the usual.
GLANCE = 0.125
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


def name() -> str:
    """It changes with the weights and the search, so that a kept result knows who made it."""
    return champion.fingerprint()


def plain(move: Move) -> int | str:
    return str(move) if isinstance(move, Card) else move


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
        options.append(Option(plain(each.move), *(round(figure, 3) for figure in figures)))
    return options


def best_of(options: Sequence[Option]) -> Option:
    return max(options, key=lambda option: option.points)


def par(round_: Round) -> float:
    """The mean net points of a round like this one, at a table of `expert` bots."""
    return _par(round_.seats, round_.hand_size, round_.lead, round_.blind)


@cache
def _par(seats: int, hand_size: int, lead: Lead, blind: bool) -> float:
    chance, expert, rules = random.Random(0), bots.create("expert"), Rules(lead)
    number = rules.round_count if blind else hand_size
    scored: list[int] = []
    while len(scored) < _HANDS_FOR_PAR:
        deal = deal_round(seats, hand_size, chance)
        hands = list(map(list, deal.hands))
        round_ = Round(number, hand_size, blind, 0, lead, deal.trump_card, (None,) * seats)
        while (seat := round_.to_move) is not None:
            hand = () if blind and round_.bidding else tuple(hands[seat])
            move = expert.choose(View(("",) * seats, rules, (round_,), (), seat, hand))
            if isinstance(move, Card):
                hands[seat].remove(move)
                round_ = round_.with_card(move)
            else:
                round_ = round_.with_bid(seat, move)
        scored += round_.score.net
    return round(sum(scored) / len(scored), 2)
