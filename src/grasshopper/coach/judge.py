"""What each move is worth, by `champion`'s search."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from grasshopper.bots.champion.race import Race
from grasshopper.bots.expert import Expert
from grasshopper.dealing import deal_round
from grasshopper.rules import DealtRound, Round, Rules, View, plain_move

# The first batch of deals and the most, for a card and for a bid. A bid's outcomes lie further apart.
_DEALS = (32, 512), (64, 1024)
_MOST_PLAYS = 110_000
# A gap is real when it is more than this many standard errors, and more than `SMALLEST_LOSS`.
# Points here are the rulebook's, and grow with the scoring.
STANDARD_ERRORS = 2.5
SMALLEST_LOSS = 0.3
# A move is looked at no longer once, within `_WIDTH` errors, it can neither gain `TIE` nor be a `MISTAKE`,
TIE, MISTAKE, _WIDTH = 0.5, 2.0, 2.0
# or once it is this many errors behind.
_CLEAR_GAP = 3.5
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


def weigh(view: View) -> list[Option]:
    """Every legal move, in the view's order. The same view always gives the same figures."""
    race = Race(view, 0)
    # For each move that has dropped out, the one that was then ahead.
    beaten_by: dict[int, int] = {}
    for _ in race.batches(*_DEALS[view.round.bidding], _MOST_PLAYS):
        best = max(race.running, key=race.value)
        beaten_by |= {each: best for each in race.running if each != best and not _is_open(race, each, best)}
        race.running = [each for each in race.running if each not in beaten_by]
    options = []
    for move, action in race.actions.items():
        gap, error, ahead = 0.0, 0.0, action
        while (behind := ahead) != best:
            ahead = beaten_by.get(behind, best)
            gap, error = gap + race.gap(ahead, behind), max(error, race.error(ahead, behind))
        noise = max(STANDARD_ERRORS * error, SMALLEST_LOSS * race.point)
        figures = (race.value(best) - gap, race.keep_chance(action), gap if gap > noise else 0.0, noise)
        options.append(Option(plain_move(move), *(round(figure, 3) for figure in figures)))
    return options


def _is_open(race: Race, action: int, best: int) -> bool:
    gap, doubt = race.gap(best, action) / race.point, race.doubt(action, best) / race.point
    return gap < _CLEAR_GAP * doubt and (gap - _WIDTH * doubt < -TIE or gap + _WIDTH * doubt > MISTAKE)


def best_of(options: Sequence[Option]) -> Option:
    return max(options, key=lambda option: option.points)


def par(round_: Round) -> float:
    """The mean net points of a round like this one, at a table of `expert` bots."""
    rules = round_.rules
    alone = Rules(
        rules.lead, hands=[round_.hand_size], blind=round_.blind, bids=rules.bids, scoring=rules.scoring
    )
    return _par(alone, round_.seats)


@lru_cache(maxsize=512)
def _par(rules: Rules, seats: int) -> float:
    rng, expert = random.Random(0), Expert()
    scored: list[int] = []
    while len(scored) < _HANDS_FOR_PAR:
        dealt = DealtRound.start(rules, 1, 0, deal_round(seats, rules.max_hand, rng))
        while (seat := dealt.round.to_move) is not None:
            dealt = dealt.after(expert.best_move(dealt.round, dealt.seen_by(seat)))
        scored += dealt.round.score.net
    return round(sum(scored) / len(scored), 2)
