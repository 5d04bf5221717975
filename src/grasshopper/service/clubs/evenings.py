"""Keeping an evening and its tables in step. Each step looks at what is stored, so any can be done again."""

from contextlib import suppress
from functools import partial

from grasshopper.club.evenings import still_coming
from grasshopper.club.events import EveningAdvanced, EveningTableEnded, EveningTablesMade
from grasshopper.club.games import game_at
from grasshopper.club.state import Club, Evening, EveningGame, PlannedTable
from grasshopper.club.tables import evening_table, plan_game
from grasshopper.errors import Damaged, Unavailable
from grasshopper.service.clubs.room import ClubRoom
from grasshopper.service.interfaces import LogName
from grasshopper.service.room import Room
from grasshopper.service.rooms import Rooms
from grasshopper.table.keys import new_code
from grasshopper.table.records import record_of


async def settle_evening(club: ClubRoom, rooms: Rooms, evening: Evening) -> list[Room]:
    """Gives the rooms of the game in play. Where nothing can be stored just now, they stay as they are."""
    found: dict[str, Room] = {}
    with suppress(Unavailable):
        while game := evening.game_in_play:
            found.clear()
            missing = await _look_up(rooms, game, found)
            if not evening.tables_made:
                missing = await _make_tables(club, rooms, evening, game, found, missing)
            # Looked at once: a table that finishes while another is stored must not be passed over.
            finished = [each for each in game.tables if each.id in found and found[each.id].table.finished]
            # A damaged table may be restored until the others have finished, and then counts for nobody.
            is_all_damaged = not found and len(missing) < len(game.tables)
            is_going_on = is_all_damaged or len(finished) < len(found)
            for table in game.tables:
                if table in missing or table in finished:
                    await _end_table(club, evening, table, found.get(table.id))
            if evening.game_in_play is game and is_going_on:
                return list(found.values())
            codes = await free_codes(rooms, len(evening.members))
            await club.change(partial(_advance, evening=evening, ended=game, codes=codes))
        found.clear()
        for table_id in list(evening.abandoned):
            await rooms.delete(LogName(table_id, evening.abandoned[table_id]))
            evening.abandoned.pop(table_id, None)
    return list(found.values())


async def free_codes(rooms: Rooms, count: int) -> list[str]:
    codes: set[str] = set()
    while len(codes) < count:
        if not await rooms.store.tables.id_of(code := new_code()):
            codes.add(code)
    return list(codes)


async def _look_up(rooms: Rooms, game: EveningGame, found: dict[str, Room]) -> list[PlannedTable]:
    """Gives the tables that are not stored. A damaged one is neither found nor missing."""
    missing = []
    for table in game.tables:
        with suppress(Damaged):
            if room := await rooms.current(LogName(table.id, table.code)):
                found[table.id] = room
            else:
                missing.append(table)
    return missing


async def _make_tables(
    club: ClubRoom,
    rooms: Rooms,
    evening: Evening,
    game: EveningGame,
    found: dict[str, Room],
    missing: list[PlannedTable],
) -> list[PlannedTable]:
    """Once, since a table that has been deleted must not be dealt again. Gives those that stay missing."""
    # Version 2 of the database does not say whether they were made.
    if not any(room.has_moves_of_people for room in found.values()):
        for table in missing:
            opening = evening_table(club.club.id, evening.id, evening.rules, game, table)
            if room := await rooms.open_as(LogName(table.id, table.code), opening):
                found[table.id] = room
    made = EveningTablesMade(evening.id)
    await club.change(lambda _: made if evening.game_in_play is game and not evening.tables_made else None)
    return await _look_up(rooms, game, found)


async def _end_table(club: ClubRoom, evening: Evening, table: PlannedTable, room: Room | None) -> None:
    def is_due() -> bool:
        game = evening.game_in_play
        return bool(game and table in game.tables and table.id not in evening.ended)

    if is_due():
        ended = EveningTableEnded(evening.id, table.id, game_at(room.table) if room else None)
        records = {table.id: record_of(room.table)} if room else None
        await club.change(lambda _: ended if is_due() else None, beside=records)


def _advance(club: Club, evening: Evening, ended: EveningGame, codes: list[str]) -> EveningAdvanced | None:
    members, following = still_coming(club, evening), None
    # With too few codes, somebody has come meanwhile, and `settle_evening` asks again.
    if evening.game_in_play is not ended or len(codes) < len(members):
        return None
    if members and len(evening.games) < evening.game_count:
        following = plan_game(club, members, evening.games, evening.rules, evening.table_size, codes)
    return EveningAdvanced(evening.id, [], following)
