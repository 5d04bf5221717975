"""Keeping a club and its tables in step.

The two have logs of their own, so a process can die between a table's entry and the club's. `settle`
looks at what is stored and does what is left to do. It runs when a table ends and when the club is read.
"""

from contextlib import suppress
from functools import partial

from grasshopper.club.events import EveningAdvanced, TableAdded, TableClosed
from grasshopper.club.games import game_at
from grasshopper.club.state import Club, Evening, EveningGame, PlannedTable
from grasshopper.club.tables import evening_table, plan_game, table_count
from grasshopper.club.viewing import still_coming
from grasshopper.errors import Conflict, Damaged, NotFound, Unavailable
from grasshopper.service.clubs.room import ClubRoom
from grasshopper.service.interfaces import LogName
from grasshopper.service.room import Room
from grasshopper.service.rooms import Rooms
from grasshopper.table.commands import seating
from grasshopper.table.events import Event, LinkReissued
from grasshopper.table.keys import new_code
from grasshopper.table.records import record_of
from grasshopper.table.state import Table


async def add_table(club: ClubRoom, table: Table) -> None:
    def decide(now: Club) -> TableAdded | None:
        known = table.id in now.open_tables or table.id in now.closed_tables
        return None if known else TableAdded(table.id, table.code)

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
        with suppress(Damaged):
            playing += await settle_evening(club, rooms, evening)
    for room in playing:
        await _unseat_the_removed(club.club, room)
    return playing


async def settle_evening(club: ClubRoom, rooms: Rooms, evening: Evening) -> list[Room]:
    while game := evening.game_in_play:
        playing = [await _evening_room(club.club, rooms, evening, game, table) for table in game.tables]
        if not all(room.table.finished for room in playing):
            return playing
        tables = [room.table for room in playing]
        codes = await free_codes(rooms, table_count(len(evening.members), evening.table_size))
        records = {table.id: record_of(table) for table in tables}
        advance = partial(_advance, evening=evening, ended=game, tables=tables, codes=codes)
        await club.change(advance, beside=records)
    return []


async def announce_new_link(club: ClubRoom, rooms: Rooms, member: str) -> None:
    """Another token now opens this member's seats, and could be used to look at their cards."""

    def announce(table: Table) -> LinkReissued | None:
        seated = (
            each for each in table.players if each.member and club.club.present_id(each.member) == member
        )
        return next((LinkReissued(each.id, each.token_hash or "") for each in seated), None)

    for room in await settle(club, rooms):
        await room.change(announce)


async def free_codes(rooms: Rooms, count: int) -> list[str]:
    codes: set[str] = set()
    while len(codes) < count:
        if not await rooms.store.tables.id_of(code := new_code()):
            codes.add(code)
    return list(codes)


def _advance(
    club: Club, evening: Evening, ended: EveningGame, tables: list[Table], codes: list[str]
) -> EveningAdvanced | None:
    members, following = still_coming(club, evening), None
    # With too few codes, somebody has come meanwhile, and `settle_evening` asks again.
    if evening.game_in_play is not ended or len(codes) < table_count(len(members), evening.table_size):
        return None
    if members and len(evening.games) < evening.game_count:
        following = plan_game(members, evening.games, evening.rules, evening.table_size, codes)
    return EveningAdvanced(evening.id, list(map(game_at, tables)), following)


async def _evening_room(
    club: Club, rooms: Rooms, evening: Evening, game: EveningGame, table: PlannedTable
) -> Room:
    name, opening = (
        LogName(table.id, table.code),
        evening_table(club.id, evening.id, evening.rules, game, table),
    )
    room = await rooms.current(name) or await rooms.open_as(name, opening)
    if room is None:
        raise Unavailable("store-busy")
    return room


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
            with suppress(Conflict, NotFound):
                await room.change(partial(leave, player_id=player.id))
