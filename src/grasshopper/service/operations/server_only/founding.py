"""Founding a club: a new one, one for a table's players, or one from another server's export."""

import time
from collections.abc import Sequence
from contextlib import suppress

from grasshopper.club import events, members, moving, view
from grasshopper.club.applying import CLUB_LOG
from grasshopper.data import to_json
from grasshopper.errors import Conflict, Problem
from grasshopper.eventlog import Entry
from grasshopper.history import exported
from grasshopper.names import clean_name
from grasshopper.service.call import Call
from grasshopper.service.callers import OPENER, SEAT, Seat
from grasshopper.service.club_callers import hosted
from grasshopper.service.interfaces import LogName, WriteConflict
from grasshopper.service.operation import Keyed, Who, operation
from grasshopper.service.rates import Rate
from grasshopper.table.events import ClubFounded
from grasshopper.table.keys import code_for, digest
from grasshopper.table.state import ClubInvitation, Table

NEW_CLUBS = Rate("clubs", 100, 24 * 3600)
Log = Sequence[tuple[Entry, str | None]]


class NewClub(Keyed):
    name: str
    member: str
    """The caller's name."""


@operation("POST", "clubs", who=OPENER, rate=NEW_CLUBS, status=201)
async def found(call: Call, body: NewClub) -> view.Founded:
    """The caller is the organiser."""
    return await _found(call, body)


async def _found(call: Call, body: NewClub) -> view.Founded:
    first = _first_event(call, clean_name(body.name), clean_name(body.member))
    return await _store(call, [(first.entry(0, round(time.time(), 3)), None)])


async def _seat_with_passphrase(call: Call) -> Seat:
    return await SEAT.admit(await OPENER.admit(call))


@operation("POST", "tables/{code}/club", who=Who(_seat_with_passphrase, "needed"), rate=NEW_CLUBS, status=201)
async def found_at_a_table(seat: Seat, body: NewClub) -> view.Founded:
    """The table's other players are shown its invitation. Only the first of them to ask founds one."""
    founded = await _found(seat.call, body)
    invitation = ClubInvitation(founded.club, clean_name(body.name), founded.invite)

    def decide(table: Table) -> ClubFounded | None:
        return None if table.club_founded else ClubFounded(invitation)

    await seat.room.change(decide)
    if (first := seat.room.table.club_founded) and first.club != founded.club:
        await hosted(seat.call).clubs.logs.delete(LogName(founded.club))
        raise Conflict("club-founded-already", name=first.name)
    return founded


@operation("POST", "clubs/import", who=OPENER, rate=NEW_CLUBS, status=201, max_bytes=exported.MAX_BYTES)
async def move_in(call: Call, body: bytes, member: str = "") -> view.Founded:
    """The body is what a club's `export` gave. The caller is that `member`, and the organiser."""
    if not member:
        raise Problem("server-field-missing", field="member")
    return await _store(call, await call.service.files.run(_log_of, body, member, _first_event(call, "", "")))


def _log_of(content: bytes, member: str, first: events.Founded) -> Log:
    file, at = exported.checked_export(moving.ExportedClub, content), round(time.time(), 3)
    founding = enumerate(moving.founding(file, member, first))
    log = [
        (event.entry(seq, at), to_json(records) if records else None) for seq, (event, records) in founding
    ]
    CLUB_LOG.replay(entry for entry, _ in log)
    return log


def _first_event(call: Call, name: str, member: str) -> events.Founded:
    invite, token = code_for(call.token_for("invitation"), members.INVITE_LETTERS), call.token_for("club")
    return events.Founded(name, invite, members.new_id(), member, digest(token), digest(_recovery_code(call)))


def _recovery_code(call: Call) -> str:
    return code_for(call.token_for("recovery"), members.RECOVERY_LETTERS)


async def _store(call: Call, log: Log) -> view.Founded:
    clubs, token, recovery = hosted(call).clubs, call.token_for("club"), _recovery_code(call)
    club_id = digest(f"club of {token}")[:16]
    for code in (CLUB_LOG.read(log[0][0])[0].invite, recovery):
        await clubs.publish_code(code, club_id)
    with suppress(WriteConflict):
        await clubs.logs.write(club_id, log)
    club = (await clubs.find(club_id)).club
    return view.Founded(club_id, club.invite, club.holder(digest(token)).id, token, recovery)
