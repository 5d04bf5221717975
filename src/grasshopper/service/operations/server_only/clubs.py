"""A club as a whole, and its tables."""

from typing import Annotated, Any

from annotated_types import MaxLen, MinLen

from grasshopper.club import events, members, moving, view
from grasshopper.club.tables import table_for
from grasshopper.data import Data
from grasshopper.errors import Conflict
from grasshopper.names import clean_name
from grasshopper.plain_rules import AskedRules
from grasshopper.rules import MAX_PLAYERS, Rules
from grasshopper.service.club_callers import MEMBER, ORGANISER, ClubCaller
from grasshopper.service.clubs import tables
from grasshopper.service.inputs import Bots, ClockSeconds, Short
from grasshopper.service.interfaces import LogName
from grasshopper.service.operation import Keyed, operation
from grasshopper.service.rates import NEW_TABLES, Rate
from grasshopper.table.keys import code_for, id_for
from grasshopper.table.state import Pace

MAX_OPEN_TABLES = 300


@operation("GET", "clubs/{club}", who=MEMBER)
async def club_view(caller: ClubCaller) -> view.ClubView:
    return await caller.overview()


class ClubChange(Data):
    name: str


@operation("PATCH", "clubs/{club}", who=ORGANISER)
async def rename(caller: ClubCaller, body: ClubChange) -> view.ClubView:
    await caller.change(lambda *_: events.Renamed(clean_name(body.name)))
    return await caller.overview()


@operation("POST", "clubs/{club}/invite", who=ORGANISER)
async def renew_invitation(caller: ClubCaller) -> view.ClubView:
    invite = code_for(caller.call.secret, members.INVITE_LETTERS)
    await caller.service.clubs.publish_code(invite, caller.club.id)
    await caller.change(lambda *_: events.InvitationRenewed(invite))
    return await caller.overview()


@operation("DELETE", "clubs/{club}", who=ORGANISER)
async def delete_club(caller: ClubCaller) -> None:
    """The club, its history and its tables are gone for good."""
    # The tables go first, so that asking again after a failure finds what is left.
    for table_id, code in caller.club.all_tables().items():
        await caller.service.rooms.delete(LogName(table_id, code))
    await caller.room.delete()


@operation("GET", "clubs/{club}/export", who=MEMBER, rate=Rate("club-exports", 30, 3600))
async def export(caller: ClubCaller) -> dict[str, Any]:
    """No token, and no card of a game in play."""
    shown, club = await caller.overview(), caller.club
    return moving.export(club, shown.standings, await caller.room.records(0, club.revision))


class NewClubTable(Keyed):
    members: Annotated[list[Short], MinLen(1), MaxLen(MAX_PLAYERS)]
    bots: Bots | None = None
    rules: AskedRules | None = None
    pace: Pace = "live"
    clock: ClockSeconds | None = None
    start: bool | None = None
    """Skip the lobby."""


@operation("POST", "clubs/{club}/tables", who=MEMBER, rate=NEW_TABLES, status=201)
async def open_club_table(caller: ClubCaller, body: NewClubTable) -> view.OpenedTable:
    club, secret = caller.club, caller.call.token_for(f"table of {caller.club.id}")
    if code := club.all_tables().get(id_for(secret)):
        return view.OpenedTable(code)
    if len(club.open_tables) >= MAX_OPEN_TABLES:
        raise Conflict("club-too-many-tables", limit=MAX_OPEN_TABLES)
    seated, rules = members.distinct(club, body.members), body.rules or Rules()
    opening = table_for(
        club, caller.member, seated, body.bots or (), rules, body.pace, body.clock, bool(body.start)
    )
    table = (await caller.service.rooms.open(opening, secret)).table
    await tables.add_table(caller.room, table)
    return view.OpenedTable(table.code)
