"""Carrying on a game whose table is lost."""

import re
from typing import Annotated

from annotated_types import MaxLen

from grasshopper.data import Data
from grasshopper.errors import Conflict, Problem
from grasshopper.names import stored_name
from grasshopper.record import from_record
from grasshopper.rules import MAX_PLAYERS
from grasshopper.service.call import Call
from grasshopper.service.callers import OPENER
from grasshopper.service.inputs import ClockSeconds, Small
from grasshopper.service.operation import Keyed, operation
from grasshopper.service.operations.tables import TableRecord
from grasshopper.service.rates import NEW_TABLES
from grasshopper.table.commands.opening import continued_table
from grasshopper.table.keys import digest, new_token
from grasshopper.table.state import Player
from grasshopper.table.view import BotName, TableView

_DIGEST = re.compile("[0-9a-f]{64}")
# Room for the record of the longest game.
_BODY_BYTES = 100_000


class ContinuedSeat(Data):
    token_hash: str | None = None
    """The SHA-256 of the seat's token, in hex. Without it, the seat needs a new link from the host."""
    bot: BotName | None = None
    hints: bool = False
    stand_in: bool = False
    left: bool = False


class Continuation(Keyed):
    record: TableRecord
    seats: Annotated[list[ContinuedSeat], MaxLen(MAX_PLAYERS)]
    host: Small
    """A person's seat."""
    clock: ClockSeconds | None = None


@operation("POST", "continuations", who=OPENER, rate=NEW_TABLES, status=201, max_bytes=_BODY_BYTES)
async def carry_on(call: Call, body: Continuation) -> TableView:
    """A new table that goes on where the record stops, as a spectator sees it. The rest is dealt afresh."""
    record, game = body.record, await call.service.files.run(from_record, call.sent["record"])
    if game.finished:
        raise Conflict("table-finished")
    hashes = [seat.token_hash or digest(new_token()) for seat in body.seats]
    people = [seat for seat, each in enumerate(body.seats) if each.bot is None]
    fits = len(game.players) == len(record.bots) == len(hashes) == len(set(hashes))
    if not (fits and body.host in people and all(map(_DIGEST.fullmatch, hashes))):
        raise Problem("table-seats-do-not-fit")
    players = [
        Player(seat, stored_name(name), each.bot)
        if each.bot
        else Player(seat, stored_name(name), None, hashes[seat], each.hints, each.stand_in, each.left)
        for seat, (name, each) in enumerate(zip(game.players, body.seats, strict=True))
    ]
    left_to_bots = [seat for seat in people if record.bots[seat]]
    opening = continued_table(
        game, players, body.host, body.clock, record.caveats, record.hinted, left_to_bots
    )
    return (await call.service.rooms.open(opening, call.secret)).view(None)
