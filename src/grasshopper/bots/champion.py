"""Search on top of the network: it tries its moves out in deals that explain what the others did.

Numba is imported only when there is something to think about, so that `fingerprint` is cheap.
"""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path

from grasshopper.bots.seeding import moves_of
from grasshopper.errors import Problem
from grasshopper.rules import Move, View

__all__ = ["EFFORT", "Champion", "Evaluation", "create", "evaluate", "fingerprint"]

EFFORT = 256
LEAST_EFFORT, MOST_EFFORT = 16, 100_000


@dataclass(frozen=True, slots=True)
class Evaluation:
    """A move's expected net `points` in this round, and the chance that the bid is kept after it.

    `error` is the standard error of the difference between its points and the best move's.
    """

    move: Move
    points: float
    error: float
    keep_chance: float


@dataclass(frozen=True, slots=True)
class Champion:
    """`effort` is the most deals that it samples for one move."""

    seed: int
    effort: int = EFFORT

    def __post_init__(self) -> None:
        _check_effort(self.effort)

    def choose(self, view: View) -> Move:
        moves = moves_of(view)
        if len(moves) == 1:
            return moves[0]
        from grasshopper.bots.race import best_move

        return best_move(view, self.seed, self.effort)


def create(seed: int) -> Champion:
    return Champion(seed)


def evaluate(view: View, seed: int = 0, effort: int = EFFORT) -> list[Evaluation]:
    """Every legal move, in the view's order, played to the round's end in the same `effort` deals."""
    moves = moves_of(view)
    _check_effort(effort)
    from grasshopper.bots.lookahead import Lookahead

    figures = Lookahead(view, seed).expectations(moves, effort)
    return [Evaluation(move, *row) for move, row in zip(moves, figures, strict=True)]


@cache
def fingerprint() -> str:
    """Changes whenever the weights or the search do, so that a kept evaluation knows its judge."""
    here = Path(__file__).parent
    search = (here / f"{name}.py" for name in ("champion", "lookahead", "race", "stakes", "styles"))
    paths = [here / "weights.npz", *search, *sorted((here.parent / "kernel").glob("*.py"))]
    return sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]


def _check_effort(effort: int) -> None:
    if type(effort) is not int or not LEAST_EFFORT <= effort <= MOST_EFFORT:
        raise Problem("champion-effort", lowest=LEAST_EFFORT, highest=MOST_EFFORT, found=repr(effort)[:20])
