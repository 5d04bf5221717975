"""Determinised Monte Carlo search on top of the network, in deals that explain what the others did."""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256

from grasshopper.bots import weights
from grasshopper.bots.base import SeededBot
from grasshopper.bots.champion.race import LEAST_EFFORT, Race
from grasshopper.bots.champion.selection import best_move
from grasshopper.errors import Problem
from grasshopper.rules import Move, View

__all__ = ["EFFORT", "LEAST_EFFORT", "Champion", "Evaluation", "evaluate", "fingerprint"]

# Raise it whenever `expert`, `champion` or the coach's judge gives other results. A test holds them to it.
VERSION = 5
EFFORT, MOST_EFFORT = 1024, 100_000


@dataclass(frozen=True, slots=True)
class Evaluation:
    """A move's expected net `points` in this round, and the chance that the bid is kept after it.

    `error` is the standard error of the difference between its points and the best move's.
    """

    move: Move
    points: float
    error: float
    keep_chance: float


@dataclass(frozen=True)
class Champion(SeededBot):
    """`effort` is the most deals that it samples for one move."""

    effort: int = EFFORT

    def __post_init__(self) -> None:
        _check_effort(self.effort)

    def decide(self, view: View) -> Move:
        return best_move(view, self.seed, self.effort)


def evaluate(view: View, seed: int = 0, effort: int = 256) -> list[Evaluation]:
    """Every legal move, in the view's order, played to the round's end in the same `effort` deals."""
    _check_effort(effort)
    race = Race(view, seed)
    race.play(effort)
    best = max(race.running, key=race.value)
    return [
        Evaluation(move, race.value(action), race.error(action, best), race.keep_chance(action))
        for move, action in race.actions.items()
    ]


@cache
def fingerprint() -> str:
    """The key of cached evaluations: a hash of `VERSION` and the weights."""
    networks = weights.SHIPPED.read_bytes() + weights.SELFISH.read_bytes()
    return sha256(b"%d " % VERSION + networks).hexdigest()[:16]


def _check_effort(effort: int) -> None:
    if type(effort) is not int or not LEAST_EFFORT <= effort <= MOST_EFFORT:
        raise Problem("champion-effort", lowest=LEAST_EFFORT, highest=MOST_EFFORT, found=repr(effort)[:20])
