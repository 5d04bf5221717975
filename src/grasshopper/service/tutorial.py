"""The tutorial's beats, with their views. Nothing is stored: the moves so far say where the learner is."""

from collections.abc import Sequence

from grasshopper.coach import tutorial
from grasshopper.rules import plain_move
from grasshopper.serializing import Data
from grasshopper.table.view import TableView
from grasshopper.table.viewing import lesson_view

_BOTS = (None, "beginner", "beginner")


class TutorialBeat(Data):
    step: int
    message: str
    """The id of what the guide says."""
    at: tutorial.Moment
    """When: with the last `trick` still on the table, over the last round's `summary`, or `now`."""
    view: TableView
    welcome: list[int | str]
    """The moves that go on from here. Empty when the learner only reads."""
    steer: dict[str, str]
    """For each other legal move, the id of what the guide says instead."""


class Tutorial(Data):
    steps: int
    beats: list[TutorialBeat]
    """From the learner's last move to the next one, or to the end."""


def tutorial_after(moves: Sequence[int | str]) -> Tutorial:
    return Tutorial(tutorial.STEPS, list(map(_with_view, tutorial.beats_after(moves))))


def _with_view(beat: tutorial.Beat) -> TutorialBeat:
    view = lesson_view(beat.game.view(tutorial.LEARNER), _BOTS, "tutorial", may_move=bool(beat.welcome))
    steer = {str(move): message for move, message in beat.steer.items()}
    return TutorialBeat(beat.step, beat.message, beat.at, view, list(map(plain_move, beat.welcome)), steer)
