"""Opening a table, looking at it, and what its host decides."""

from typing import Annotated, Any, Literal, cast

from annotated_types import MaxLen

from grasshopper.data import Data
from grasshopper.errors import Damaged, NotAllowed
from grasshopper.plain_rules import AskedRules, PlainRules
from grasshopper.rules import MAX_PLAYERS, Rules
from grasshopper.service.call import Call
from grasshopper.service.callers import ONLOOKER, OPENER, SEAT, Onlooker, Seat
from grasshopper.service.inputs import Bots, ClockSeconds
from grasshopper.service.operation import Keyed, Who, operation
from grasshopper.service.rates import NEW_TABLES
from grasshopper.service.tickets import Ticket, open_table
from grasshopper.table.commands import hosting
from grasshopper.table.commands.checks import must_be_owner
from grasshopper.table.commands.opening import new_table
from grasshopper.table.events import TableChanges
from grasshopper.table.records import record_of
from grasshopper.table.state import Caveat, Pace
from grasshopper.table.view import MovePlace, TableView


class NewTable(Keyed):
    name: str
    rules: AskedRules | None = None
    bots: Bots | None = None
    first_dealer: int | None = None
    """A seat: the host's is 0, and the bots follow. Null draws by lot."""
    clock: ClockSeconds | None = None
    """Up to an hour in a live game."""
    pace: Pace = "live"
    start: bool | None = None
    """Skip the lobby."""


@operation("POST", "tables", who=OPENER, rate=NEW_TABLES, status=201)
async def create(call: Call, body: NewTable) -> Ticket:
    """The caller is the host."""
    return await open_table(
        call,
        lambda token_hash: new_table(
            body.name,
            token_hash,
            body.rules or Rules(),
            body.bots or (),
            first_dealer=body.first_dealer,
            clock=body.clock,
            start=bool(body.start),
            pace=body.pace,
        ),
    )


@operation("GET", "tables/{code}", who=ONLOOKER)
async def view(onlooker: Onlooker, here: bool = False) -> TableView:
    """The seat's view, or without a token the spectator's. Polling with `here` counts as an open socket."""
    if key := onlooker.seat_key:
        await onlooker.room.see(key, attending=here)
    return onlooker.view()


@operation("POST", "tables/{code}/start", who=SEAT)
async def start(seat: Seat) -> TableView:
    """For the host."""
    return await seat.act(hosting.start)


class TableChange(Data):
    """Only the fields that are sent change."""

    rules: AskedRules | None = None
    """In the lobby."""
    order: Annotated[list[int], MaxLen(MAX_PLAYERS)] | None = None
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


@operation("PATCH", "tables/{code}", who=SEAT)
async def change(seat: Seat, body: TableChange) -> TableView:
    """For the host."""
    wishes = {
        name: value for name in ("order", "pace", "paused") if (value := getattr(body, name)) is not None
    }
    wishes |= {name: getattr(body, name) for name in ("youngest", "clock") if name in seat.call.sent}
    wishes |= {"rules": body.rules} if body.rules else {}
    return await seat.act(hosting.change_table, cast(TableChanges, wishes), body.ending, body.round)


async def _seat_before_any_damage(call: Call) -> Seat:
    try:
        return await SEAT.admit(call)
    except Damaged:
        rooms = call.service.rooms
        room = rooms.damaged.get(rooms.stored_code(call.path["code"]))
        if room is None or not room.length:
            raise
        await call.service.refresh_club(room.table)
        return Seat(call, room)


@operation("DELETE", "tables/{code}", who=Who(_seat_before_any_damage, "needed"))
async def delete(seat: Seat) -> None:
    """For the host, also of a damaged table. The table and its game are gone for good."""
    if seat.room not in seat.call.service.rooms.damaged.values():
        await seat.room.refresh()
    must_be_owner(seat.room.table, seat.player)
    await seat.call.service.rooms.delete(seat.room.name)


class RecordedRound(Data):
    hands: list[list[str]]
    trump: str
    bids: list[int | None]
    plays: list[str]


class TableRecord(Data):
    format: Literal["grasshopper-game"]
    version: int
    id: str
    played_at: str
    practice: bool
    ended_early: bool
    bots: list[str | None]
    """By seat, a bot's level; also where one made most of a person's choices."""
    caveats: list[Caveat]
    hinted: list[int]
    """The seats that were given a hint."""
    players: list[str]
    rules: PlainRules
    first_dealer: int
    rounds: list[RecordedRound]


class RecordWithNotes(TableRecord):
    stood_in: list[MovePlace]
    """The moves that the clock or a stand-in made for a person."""
    bot_seed: str | None
    """Once one person's game against bots is over. With it, they answer the same moves in the same way."""


@operation("GET", "tables/{code}/record", who=ONLOOKER, gives=RecordWithNotes)
async def record(onlooker: Onlooker) -> dict[str, Any]:
    """The finished rounds."""
    if onlooker.call.service.is_secret(onlooker.room.table):
        raise NotAllowed("club-evening-secret")
    return record_of(onlooker.room.table)
