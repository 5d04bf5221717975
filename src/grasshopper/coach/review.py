"""One seat's choices against the best ones, round by round, and how much of the score was luck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import fsum
from typing import Literal

from grasshopper.coach import judge
from grasshopper.coach.advice import advised, approval
from grasshopper.coach.judge import MISTAKE, Option
from grasshopper.coach.positions import trick_number, turns
from grasshopper.coach.puzzles import Puzzle, as_puzzle
from grasshopper.coach.reasons import Reason, reason_for
from grasshopper.errors import Problem
from grasshopper.rules import Game, Move, View, as_move
from grasshopper.rules.stakes import point_size

Verdict = Literal["best", "fine", "slip", "mistake", "blunder"]
# In the rulebook's points, as `judge.MISTAKE` is.
BLUNDER = 5.0
COSTLIEST = 3


@dataclass(frozen=True)
class Decision:
    round: int
    trick: int | None
    move: int | str
    # The move itself, when no other is better beyond the noise.
    best: int | str
    loss: float
    verdict: Verdict
    reason: Reason | None
    options: list[Option]
    # The rulebook's move, where the one made was just as good. `reason` then speaks of it.
    advised: int | str | None = None


@dataclass(frozen=True)
class RoundReview:
    round: int
    decisions: list[Decision]
    # Net points; None while the round is unfinished.
    points: int | None
    # What good play gets from average cards in a round like this.
    par: float
    # The mistakes that had one clearly best answer.
    puzzles: list[Puzzle]


@dataclass(frozen=True)
class Account:
    """Running sums up to a round: `points` = `par` + `luck` - `loss`."""

    round: int
    points: int
    par: float
    luck: float
    loss: float


@dataclass(frozen=True)
class Summary:
    costliest: list[Decision]
    choices: int
    good_choices: int
    accounts: list[Account]


def check_seat(seat: int, seats: int) -> None:
    if not 0 <= seat < seats:
        raise Problem("coach-no-such-seat", seat=seat, last=seats - 1)


def review_game(game: Game, seat: int) -> Iterator[RoundReview]:
    """As far as the game went."""
    check_seat(seat, len(game.players))
    return (review_round(game, seat, round_.number) for round_ in game.rounds)


def review_round(game: Game, seat: int, number: int) -> RoundReview:
    decisions, puzzles = [], []
    for before, move in turns(game, number):
        view = before.view(seat)
        if len(view.legal_moves) < 2:
            continue
        decisions.append(decision := judge_choice(view, move))
        if decision.loss and (puzzle := as_puzzle(view, decision.options)):
            puzzles.append(puzzle)
    points = game.scores[number - 1].net[seat] if number <= len(game.scores) else None
    return RoundReview(number, decisions, points, judge.par(game.rounds[number - 1]), puzzles)


# A round in play is reviewed after each choice, and then only that one is new.
@lru_cache(maxsize=256)
def judge_choice(view: View, move: Move) -> Decision:
    """It is given a view and no game, so it cannot judge by hindsight. Its figures are the hint's."""
    options = judge.weigh(view)
    made = options[view.legal_moves.index(move)]
    where = (view.round.number, trick_number(view.round), made.move)
    best = advised(view, (each for each in options if not made.loss or each.points > made.points))
    if _as_good(view, made, best):
        best = made
    reason = reason_for(view, as_move(best.move))
    if made.loss or best is made:
        verdict = _verdict(made.loss / point_size(view.rules.scoring))
        return Decision(*where, best.move, made.loss, verdict, reason, options)
    if approval(view, best) > approval(view, made):
        return Decision(*where, made.move, 0.0, "fine", reason, options, advised=best.move)
    return Decision(*where, made.move, 0.0, "fine", None, options)


def _as_good(view: View, made: Option, best: Option) -> bool:
    return not made.loss and (approval(view, made), made.points) == (approval(view, best), best.points)


def _verdict(loss: float) -> Verdict:
    if loss >= MISTAKE:
        return "blunder" if loss >= BLUNDER else "mistake"
    return "slip" if loss else "best"


def summarise(rounds: Sequence[RoundReview]) -> Summary:
    decisions = [decision for round_ in rounds for decision in round_.decisions]
    costly = sorted((each for each in decisions if each.loss), key=lambda each: -each.loss)
    accounts = []
    points, par, loss = 0, 0.0, 0.0
    for round_ in rounds:
        if round_.points is not None:
            points, par = points + round_.points, par + round_.par
            loss += fsum(decision.loss for decision in round_.decisions)
            sums = (round(each, 2) for each in (par, points - par + loss, loss))
            accounts.append(Account(round_.round, points, *sums))
    return Summary(costly[:COSTLIEST], len(decisions), len(decisions) - len(costly), accounts)


def game_before(game: Game, seat: int, number: int, trick: int | None) -> Game:
    """The game as it stood when `seat` had to bid, or to play to that trick: the start of a "what if"."""
    check_seat(seat, len(game.players))
    for before, _ in turns(game, number):
        if before.to_move == seat and trick_number(before.round) == trick:
            return before
    if (game.to_move, game.round.number, trick_number(game.round)) == (seat, number, trick):
        return game
    raise Problem("coach-no-such-position")
