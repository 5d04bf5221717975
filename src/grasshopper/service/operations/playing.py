"""Moves, taking them back, and the others' consent."""

import json
from typing import Annotated

from annotated_types import Ge, Le, MaxLen, MinLen

from grasshopper.data import Data
from grasshopper.errors import Conflict
from grasshopper.rules import card_named
from grasshopper.service.callers import SEAT, Seat
from grasshopper.service.operation import operation
from grasshopper.table.commands import playing, proposing
from grasshopper.table.events import Moved
from grasshopper.table.view import TableView


class NewMove(Data):
    id: Annotated[str, MinLen(1), MaxLen(200)] | int
    """The idempotency key. Here it need not be secret, but only new for this seat."""
    version: int
    move: Annotated[int, Ge(-1_000_000), Le(1_000_000)] | str


async def make_move(seat: Seat, sent: NewMove) -> None:
    move = str(card_named(sent.move) or sent.move) if isinstance(sent.move, str) else sent.move
    key = f"{seat.player.id}:{json.dumps(sent.id)}"
    made = await seat.room.change(lambda table: playing.move(table, seat.player, sent.version, move), key)
    if isinstance(made, Moved) and made.move != move:
        raise Conflict("table-id-used")


@operation("POST", "tables/{code}/moves", who=SEAT, rate=())
async def move(seat: Seat, body: NewMove) -> TableView:
    """Answered once the move is stored."""
    await make_move(seat, body)
    return seat.view()


class ShownTurn(Data):
    version: int
    shown: bool
    """False while the moves before this turn are still being shown."""


@operation("POST", "tables/{code}/shown", who=SEAT, rate=())
async def show_turn(seat: Seat, body: ShownTurn) -> TableView:
    """For a client that shows moves one by one: the caller's clock starts when their turn is on screen."""
    return await seat.act(playing.show_turn, body.version, body.shown)


class TakeBack(Data):
    version: int


@operation("POST", "tables/{code}/take-back", who=SEAT)
async def take_back(seat: Seat, body: TakeBack) -> TableView:
    """Against bots alone: back to before the caller's last move. The game becomes practice."""
    return await seat.act(playing.take_back, body.version)


@operation("POST", "tables/{code}/propose-take-back", who=SEAT)
async def propose_take_back(seat: Seat, body: TakeBack) -> TableView:
    """In company: the same for the caller's last move of this round, once the others agree."""
    return await seat.act(proposing.take_back, body.version)


class Consent(Data):
    proposal: int
    """The `id` of the view's `proposal`."""
    agree: bool


@operation("POST", "tables/{code}/consent", who=SEAT)
async def consent(seat: Seat, body: Consent) -> TableView:
    """Answer the open proposal. Whoever made it withdraws it by not agreeing."""
    return await seat.act(proposing.answer, body.proposal, body.agree)
