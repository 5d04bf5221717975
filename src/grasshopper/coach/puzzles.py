"""Positions with one clearly best answer."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from grasshopper import bots
from grasshopper.coach import judge
from grasshopper.coach.judge import Option
from grasshopper.coach.positions import Position, position_seen
from grasshopper.coach.reasons import Reason, reason_for
from grasshopper.dealing import new_game
from grasshopper.rules import LEADS, RULEBOOK_SCORING, Rules, View, as_move

Kind = Literal["zero", "bid", "play"]
# Every other move gives away at least this many points, even after the noise is taken off.
CLEAR_LEAD = 1.5
_NAMES = ("Lili", "Momo", "Bruno", "Kiki", "Tiko")
_PLAIN_SHARE = 0.4
_MOST_TRIES = 150
_SMALLEST_HAND = 3
_LARGEST_HAND = 6


@dataclass(frozen=True)
class Puzzle:
    kind: Kind
    seat: int
    position: Position
    best: int | str
    reason: Reason
    options: list[Option]


def as_puzzle(view: View, options: Sequence[Option]) -> Puzzle | None:
    """The position as a puzzle, if one move is clearly the best."""
    best = judge.best_of(options)
    rest = [option for option in options if option is not best]
    if not rest or any(option.loss - option.noise < CLEAR_LEAD for option in rest):
        return None
    # A puzzle does not show its rules, so it must be right by the rulebook's.
    if view.round.blind or view.rules.scoring != RULEBOOK_SCORING or view.rules.bids != "free":
        return None
    assert view.seat is not None
    reason = reason_for(view, as_move(best.move))
    return Puzzle(kind_of(view), view.seat, position_seen(view), best.move, reason, list(options))


def generate(kind: Kind, number: int) -> Puzzle:
    """The same puzzle for the same number, as long as the judge stays the same."""
    chance = random.Random(f"{kind} {number}")
    plain_will_do = chance.random() < _PLAIN_SHARE
    views = (view for view in _positions(chance) if kind_of(view) == kind and len(view.legal_moves) > 2)
    for tried, view in enumerate(views):
        puzzle = as_puzzle(view, judge.weigh(view))
        if puzzle and (plain_will_do or tried > _MOST_TRIES or not _is_plain(puzzle)):
            return puzzle
    raise AssertionError("the positions never end")


def _is_plain(puzzle: Puzzle) -> bool:
    """Left to chance, nearly every answer would be 0, the lowest card, or a card just under the table's."""
    just_under = puzzle.reason.code in ("reason-shed-under-higher", "reason-duck")
    return just_under or puzzle.best == puzzle.options[0].move


def kind_of(view: View) -> Kind:
    round_, seat = view.round, view.seat or 0
    if round_.bidding:
        return "bid"
    return "zero" if round_.bids[seat] == round_.taken[seat] == 0 else "play"


def _positions(chance: random.Random) -> Iterator[View]:
    """Endless positions from sensible play, in hands small enough to think through."""
    while True:
        players = chance.sample(_NAMES, chance.randint(3, len(_NAMES)))
        game = new_game(players, Rules(chance.choice(LEADS)), seed=chance.getrandbits(48))
        player = bots.create("casual", chance.getrandbits(48))
        views = []
        while game.round.number <= _LARGEST_HAND:
            view = game.view(game.to_move)
            if view.round.hand_size >= _SMALLEST_HAND:
                views.append(view)
            game = game.after(player.choose(view))
        chance.shuffle(views)
        yield from views
