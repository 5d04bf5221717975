"""The tutorial: a real game of six short rounds, with arranged cards and a guide who talks between moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from grasshopper.errors import Problem
from grasshopper.rules import Deal, Game, Move, Rules, as_move

Moment = Literal["trick", "summary", "now"]
LEARNER = 0
# The browser puts "You" in the first place, in the learner's language.
PLAYERS = ("?", "Lili", "Momo")
RULES = Rules(lead="bidder", max_hand=3)


@dataclass(frozen=True)
class Say:
    """The guide talks, and the learner presses Next."""

    message: str
    at: Moment = "now"
    # In place of `message`, if the learner missed the bid of the round that has just ended.
    if_missed: str | None = None


@dataclass(frozen=True)
class Ask:
    """The learner moves. A move in `steer` is not made: the guide says its message instead."""

    message: str
    steer: Mapping[int | str, str] = field(default_factory=dict)


# The learner's, Lili's and Momo's cards, and the trump card.
_DEALS = (
    ("R17", "Y9", "G12", "B3"),
    ("Y15 G2", "R6 Y11", "B15 R20", "G8"),
    ("R19 Y2 B5", "R8 G18 Y16", "R3 B10 G13", "R11"),
    ("B19 G3", "Y12 R14", "G7 B8", "Y5"),
    ("B15", "B18", "G10", "B14"),
    ("G6", "R13", "Y18", "B9"),
)

# A bare move is made for whoever is to move. Bids come later in the lesson, so the first two are made too.
_SCRIPT: tuple[Say | Ask | int | str, ...] = (
    Say("tutorial-hello"),
    *(1, 1, 1, "Y9", "G12"),
    Ask("tutorial-trick"),
    Say("tutorial-trick-taken", "trick"),
    # Round 2: equal numbers, and trump.
    *(2, 1, 1, "B15"),
    Ask("tutorial-equal", {"G2": "tutorial-steer-equal"}),
    "R6",
    Say("tutorial-equal-first", "trick"),
    "R20",
    Ask("tutorial-trump"),
    "Y11",
    Say("tutorial-trump-taken", "trick"),
    # Round 3: bidding, who leads, and the led trump.
    Say("tutorial-bidding"),
    Ask("tutorial-bid-one", {0: "tutorial-steer-more", 2: "tutorial-steer-fewer", 3: "tutorial-steer-fewer"}),
    *(2, 1),
    Say("tutorial-add-up"),
    Say("tutorial-who-leads"),
    *("R8", "R3"),
    Ask("tutorial-led-trump"),
    Say("tutorial-enough", "trick"),
    *("G18", "B10"),
    Ask("tutorial-any-card"),
    *("Y16", "G13"),
    Ask("tutorial-last-card"),
    Say("tutorial-exact", "summary"),
    # Round 4: the zero.
    *(2, 0),
    Ask("tutorial-zero", {1: "tutorial-steer-zero", 2: "tutorial-steer-zero"}),
    *("Y12", "G7"),
    Ask("tutorial-shed", {"G3": "tutorial-steer-shed"}),
    *("R14", "B8"),
    Ask("tutorial-duck"),
    Say("tutorial-zero-kept", "summary"),
    # Round 5: the grasshopper.
    0,
    Ask("tutorial-lone-trump", {0: "tutorial-steer-lone-trump"}),
    1,
    Ask("tutorial-you-lead"),
    *("B18", "G10"),
    Say("tutorial-trumped", "trick"),
    Say("tutorial-grasshopper", "summary"),
    # Round 6: the blind round.
    Ask("tutorial-blind"),
    *(1, 0),
    Say("tutorial-blind-kept", "trick", if_missed="tutorial-blind-missed"),
    Say("tutorial-done"),
)
STEPS = sum(isinstance(line, Say | Ask) for line in _SCRIPT)


@dataclass(frozen=True)
class Beat:
    """One thing that the guide says, numbered from 1, and the table at that moment."""

    step: int
    message: str
    game: Game
    at: Moment = "now"
    # Both are empty when the learner only presses Next.
    welcome: tuple[Move, ...] = ()
    steer: Mapping[int | str, str] = field(default_factory=dict)


def beats_after(moves: Sequence[int | str]) -> list[Beat]:
    """What follows the learner's `moves`, up to the next move or the end."""
    game, made, step = _start(), list(moves), 0
    beats: list[Beat] = []
    for line in _SCRIPT:
        if not isinstance(line, Say | Ask):
            game = game.after(line)
            continue
        step += 1
        if isinstance(line, Say):
            missed = game.scores and game.scores[-1].grasshoppers[LEARNER]
            beats.append(
                Beat(step, line.if_missed if line.if_missed and missed else line.message, game, line.at)
            )
            continue
        steered = set(map(as_move, line.steer))
        if not made:
            welcome = tuple(move for move in game.view(LEARNER).legal_moves if move not in steered)
            return [*beats, Beat(step, line.message, game, "now", welcome, line.steer)]
        move = as_move(made.pop(0))
        if move in steered:
            raise Problem("coach-tutorial-off-script", move=str(move))
        game, beats = game.after(move), []
    if made:
        raise Problem("coach-tutorial-off-script", move=str(as_move(made[0])))
    return beats


def _start() -> Game:
    deals = [Deal.named(map(str.split, hands), trump) for *hands, trump in _DEALS]
    return Game.start(PLAYERS, RULES, deals, first_dealer=LEARNER)
