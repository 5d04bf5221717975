"""What clients send."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from grasshopper.rules import MAX_HAND, MAX_PLAYERS, Lead, Rules
from grasshopper.table.state import Pace
from grasshopper.table.view import BotName, ReactionName

ClockSeconds = Annotated[int, Field(ge=1, le=14 * 24 * 3600)]
Secret = Annotated[str, Field(min_length=8, max_length=200)]
_Small = Annotated[int, Field(ge=-1_000, le=1_000)]


class Model(BaseModel):
    """Strict, because otherwise `true` would pass as the bid 1."""

    model_config = ConfigDict(strict=True, use_attribute_docstrings=True)


class ChosenRules(Model):
    lead: Lead = "bidder"
    max_hand: int = Field(MAX_HAND, ge=1, le=MAX_HAND)


def rules_of(chosen: ChosenRules | None) -> Rules:
    return Rules(**chosen.model_dump()) if chosen else Rules()


class NewTable(Model):
    name: str
    rules: ChosenRules | None = None
    bots: list[BotName] | None = Field(None, max_length=MAX_PLAYERS - 1)
    first_dealer: int | None = None
    """A seat: the host's is 0, and the bots follow. Null draws by lot."""
    clock: ClockSeconds | None = None
    """Up to an hour in a live game."""
    pace: Pace = "live"
    start: bool | None = None
    """Skip the lobby."""


class Joining(Model):
    name: str
    id: Secret | None = None
    """A random secret, chosen by the client. The same one gets the same seat again."""
    program: bool = False
    """A program will play this seat, and everybody is shown that."""


class TakeOver(Model):
    name: str
    id: Secret
    """A random secret. Once the others have agreed, joining with it gives the seat."""


class Consent(Model):
    proposal: int
    """The `id` of the view's `proposal`."""
    agree: bool


class ShownTurn(Model):
    version: int
    shown: bool
    """False while the moves before this turn are still being shown."""


class NewMove(Model):
    id: Annotated[str, Field(min_length=1, max_length=200)] | int
    """Chosen by the client, so that a move can be sent again without being made twice."""
    version: int
    move: Annotated[int, Field(ge=-1_000_000, le=1_000_000)] | str


class TakeBack(Model):
    version: int


class NewBot(Model):
    level: BotName


class TableChange(Model):
    """Only the fields that are sent change."""

    rules: ChosenRules | None = None
    """In the lobby."""
    order: list[int] | None = Field(None, max_length=MAX_PLAYERS)
    """In the lobby: every player's id, in the new order of seats."""
    youngest: int | None = None
    """In the lobby: the id of the player who deals first. Null draws by lot."""
    clock: ClockSeconds | None = None
    """Null switches the clock off."""
    pace: Pace | None = None
    """In the lobby. Another pace switches the clock off, unless one is sent with it."""
    paused: bool | None = None
    """Any player may end a pause."""
    ending: bool | None = None
    round: int | None = None
    """With `ending`: the round that the host is looking at, which may be the one that has just ended."""


class PlayerChange(Model):
    """Only the fields that are sent change."""

    name: str | None = None
    """In the lobby, by the player or the host."""
    bot: BotName | None = None
    """In the lobby, by the host: another level for a bot."""
    hints: bool | None = None
    """By the host."""
    stand_in: bool | None = None
    """True: for oneself, or for anybody who is away. False: take one's own seat back."""
    program: bool | None = None
    """For one's own seat: whether a program plays it from now on."""
    host: Literal[True] | None = None
    """By the host: hand the role on."""


class NewReaction(Model):
    reaction: ReactionName


class TutorialMoves(Model):
    moves: list[_Small | str] = Field(max_length=50)
    """All that the learner has bid and played so far."""


class WhatIf(Model):
    seat: _Small
    round: _Small
    trick: _Small | None = None
    """Null for the bid."""
    bots: BotName = "expert"


class Hello(Model):
    """A socket's first message. After it, `{"ping": true}` is answered with `{"pong": true}`."""

    token: str | None = None
    language: str | None = None
    """For the wording of errors, in place of `Accept-Language`."""


class LiveMove(Model):
    """A move on the socket. It is answered with `moved`, after the new view."""

    move: NewMove
    language: str | None = None
