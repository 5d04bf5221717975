"""The tutorial's beats, with their views. Nothing is stored: the moves so far say where the learner is."""

from typing import Annotated

from annotated_types import MaxLen

from grasshopper.coach import tutorial
from grasshopper.data import Data
from grasshopper.rules import plain_move
from grasshopper.service.call import Call
from grasshopper.service.callers import ANYBODY
from grasshopper.service.inputs import Small
from grasshopper.service.operation import operation
from grasshopper.service.rates import Rate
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


class TutorialMoves(Data):
    moves: Annotated[list[Small | str], MaxLen(50)]
    """All that the learner has bid and played so far."""


@operation("POST", "tutorial", who=ANYBODY, rate=Rate("tutorial", 2400, 60))
async def tutorial_beats(_: Call, body: TutorialMoves) -> Tutorial:
    return Tutorial(tutorial.STEPS, list(map(_with_view, tutorial.beats_after(body.moves))))


def _with_view(beat: tutorial.Beat) -> TutorialBeat:
    view = lesson_view(beat.game.view(tutorial.LEARNER), _BOTS, "tutorial", may_move=bool(beat.welcome))
    steer = {str(move): message for move, message in beat.steer.items()}
    return TutorialBeat(beat.step, beat.message, beat.at, view, list(map(plain_move, beat.welcome)), steer)
