"""Keeping a club and its tables in step.

The two have logs of their own, so a process can die between a table's entry and the club's. `settle`
does what is left to do. It runs when a table ends, when the club is read, and in `upkeep`.
"""

from contextlib import suppress
from functools import partial

from grasshopper.club.events import TableAdded, TableClosed
from grasshopper.club.games import game_at
from grasshopper.club.state import Club
from grasshopper.errors import Conflict, Damaged, NotFound, Unavailable
from grasshopper.service.clubs.evenings import settle_evening
from grasshopper.service.clubs.room import ClubRoom
from grasshopper.service.interfaces import LogName
from grasshopper.service.room import Room
from grasshopper.service.rooms import Rooms
from grasshopper.table.commands import seating
from grasshopper.table.events import Event, LinkReissued
from grasshopper.table.records import record_of
from grasshopper.table.state import Table


async def add_table(club: ClubRoom, table: Table) -> None:
    def decide(now: Club) -> TableAdded | None:
        known = table.id in now.open_tables or table.id in now.closed_tables
        return None if known else TableAdded(table.id, table.code, table.rules)

    await club.change(decide)


async def settle(club: ClubRoom, rooms: Rooms) -> list[Room]:
    """Gives the rooms that are still in play, and those of an evening that wait for the others."""
    playing = []
    for table_id, code in list(club.club.open_tables.items()):
        # A damaged table must not take the club's page with it.
        with suppress(Damaged, Unavailable):
            room = await rooms.current(LogName(table_id, code))
            if room and not room.table.finished:
                playing.append(room)
            else:
                await _close(club, table_id, room.table if room else None)
    for evening in list(club.club.evenings.values()):
        playing += await settle_evening(club, rooms, evening)
    for room in playing:
        await _unseat_the_removed(club.club, room)
    return playing


async def announce_new_link(club: ClubRoom, rooms: Rooms, member: str) -> None:
    """Another token now opens this member's seats, and could be used to look at their cards."""

    def announce(table: Table) -> LinkReissued | None:
        seated = (
            each for each in table.players if each.member and club.club.present_id(each.member) == member
        )
        return next((LinkReissued(each.id, each.token_hash or "") for each in seated), None)

    for room in await settle(club, rooms):
        await room.change(announce)


async def _close(club: ClubRoom, table_id: str, table: Table | None) -> None:
    counted = table if table and not table.practice else None
    closed = TableClosed(table_id, game_at(counted) if counted else None)
    await club.change(
        lambda now: closed if table_id in now.open_tables else None,
        beside={table_id: record_of(counted)} if counted else None,
    )


async def _unseat_the_removed(club: Club, room: Room) -> None:
    def leave(table: Table, player_id: int) -> Event | None:
        player = table.player(player_id)
        return None if player.left else seating.remove(table, player, player_id, room.attendance.here)

    for player in room.table.players:
        if player.member and not player.left and club.members[club.present_id(player.member)].removed:
            with suppress(Conflict, NotFound, Unavailable):
                await room.change(partial(leave, player_id=player.id))
