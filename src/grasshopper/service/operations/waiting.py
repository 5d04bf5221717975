"""How all of a device's tables stand, for its start page."""

import time
from typing import Annotated, Literal

from annotated_types import MaxLen

from grasshopper.data import Data
from grasshopper.errors import Damaged, NoSeat, NotAllowed, NotFound
from grasshopper.service.call import Call
from grasshopper.service.callers import ANYBODY, ONLOOKER
from grasshopper.service.inputs import Short
from grasshopper.service.operation import operation
from grasshopper.service.rates import READS
from grasshopper.table.keys import digest
from grasshopper.table.state import Pace, Player, Table
from grasshopper.table.waiting import Duty, duty_of

MOST_SEATS = 100


class HeldSeat(Data):
    code: Short
    token: Short


class HeldSeats(Data):
    seats: Annotated[list[HeldSeat], MaxLen(MOST_SEATS)]


class TableStanding(Data):
    phase: Literal["lobby", "bidding", "playing", "finished"]
    seat: int
    players: list[str]
    round: int
    rounds: int
    pace: Pace
    paused: bool
    club: str | None
    waits: Duty | None
    """What the table needs from this seat: its yes or no, or its move. With `clock`, time is running out."""
    deadline: float | None
    rematch: str | None
    """The next table, if this token has a seat there or can take one. Ask about that too."""


class SeatStanding(Data):
    code: str
    table: TableStanding | None
    lost: Literal["gone", "refused", "damaged"] | None
    """Why there is no `table`."""


@operation("POST", "waiting", who=ANYBODY, rate=READS)
async def waiting(call: Call, body: HeldSeats) -> list[SeatStanding]:
    """In the order of the question. Asking changes nothing, and does not count as being at a table."""
    return [await _standing(call, seat) for seat in body.seats]


async def _standing(call: Call, held: HeldSeat) -> SeatStanding:
    own = Call(
        call.service, digest(held.token), call.language, address=call.address, path={"code": held.code}
    )
    try:
        onlooker = await ONLOOKER.admit(own)
        table, player = onlooker.room.table, onlooker.player_id
    except NotFound:
        return SeatStanding(held.code, None, "gone")
    except Damaged:
        return SeatStanding(held.code, None, "damaged")
    except (NoSeat, NotAllowed):
        player = None
    if player is None:
        return SeatStanding(held.code, None, "refused")
    return SeatStanding(held.code, _as_seen_by(table, table.player(player)), None)


def _as_seen_by(table: Table, player: Player) -> TableStanding:
    duty = duty_of(table, player, time.time())
    return TableStanding(
        phase=table.phase,
        seat=table.seat_of(player.id),
        players=[each.name for each in table.players],
        round=table.round_number,
        rounds=table.rules.round_count,
        pace=table.pace,
        paused=table.paused,
        club=table.club if player.member else None,
        waits=duty.kind if duty else None,
        deadline=table.deadline,
        rematch=None if player.left else table.rematch,
    )
