"""What the coach's routes take and give, around the shapes of `grasshopper.coach`."""

from typing import Annotated

from pydantic import Field

from grasshopper.coach.review import RoundReview, Summary
from grasshopper.coach.tutorial import Moment
from grasshopper.server.wire.base import BotName, Model
from grasshopper.server.wire.view import TableView

_Small = Annotated[int, Field(ge=-1_000, le=1_000)]


class TutorialMoves(Model):
    moves: list[_Small | str] = Field(max_length=50)
    """All that the learner has bid and played so far."""


class TutorialBeat(Model):
    step: int
    message: str
    """The id of what the guide says."""
    at: Moment
    """When: with the last `trick` still on the table, over the last round's `summary`, or `now`."""
    view: TableView
    welcome: list[int | str]
    """The moves that go on from here. Empty when the learner only reads."""
    steer: dict[str, str]
    """For each other legal move, the id of what the guide says instead."""


class Tutorial(Model):
    steps: int
    beats: list[TutorialBeat]
    """From the learner's last move to the next one, or to the end."""


class ReviewedGame(Model):
    id: str
    game_id: str | None
    """The record's own `id`."""
    players: list[str]
    tricks: list[int]
    """For each round that was begun, how many tricks were."""
    finished: bool


class SeatReview(Model):
    judge: str
    """Names the weights and the search behind the figures."""
    complete: bool
    """If not, ask again."""
    rounds: list[RoundReview]
    """Those that are ready, after the first `known`."""
    summary: Summary
    """Of all rounds that are ready."""


class WhatIf(Model):
    seat: _Small
    round: _Small
    trick: _Small | None = None
    """Null for the bid."""
    bots: BotName = "expert"


class Daily(Model):
    day: str
    rounds: int
    opponents: list[str]
    champion: int | None
    """The total of `champion` in the player's seat. Null while it is playing: ask again."""
    judge: str
