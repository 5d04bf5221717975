"""A club evening: beginning it, looking at it, and what its organiser can do."""

import time
from datetime import UTC, datetime
from functools import partial

from grasshopper.club import members, view, viewing
from grasshopper.club.events import EveningBegun, EveningChanged, Event
from grasshopper.club.state import Club
from grasshopper.club.tables import plan_game, table_count
from grasshopper.errors import Conflict, NotFound
from grasshopper.rules import Rules
from grasshopper.service.clubs import tables
from grasshopper.service.clubs.room import ClubRoom
from grasshopper.service.clubs.visit import Visit
from grasshopper.service.room import Room
from grasshopper.service.rooms import Rooms
from grasshopper.table.events import PlayerChanged
from grasshopper.table.keys import digest, new_token
from grasshopper.table.state import NO_HOST, Table

MAX_RUNNING = 10


async def begin(
    visit: Visit, present: list[str], games: int, rules: Rules, table_size: int, secret: str | None
) -> view.OpenedEvening:
    """The same `secret` again gives the same evening."""
    members.must_be_organiser(visit.member)
    evening = members.new_id() if secret is None else digest(f"evening of {visit.club.id} {secret}")[:16]
    at = datetime.now(UTC).isoformat(timespec="seconds")
    codes = await tables.free_codes(visit.clubs.rooms, table_count(len(present), table_size))

    def decide(club: Club) -> Event | None:
        if evening in club.evenings:
            return None
        if sum(bool(each.game_in_play) for each in club.evenings.values()) >= MAX_RUNNING:
            raise Conflict("club-too-many-evenings", limit=MAX_RUNNING)
        come = members.distinct(club, present)
        first = plan_game(come, [], rules, table_size, codes)
        return EveningBegun(
            evening, at, [each.id for each in come], games, rules, table_size, new_token(), first
        )

    await visit.organise(decide)
    await tables.settle_evening(visit.room, visit.clubs.rooms, visit.club.evening(evening))
    return view.OpenedEvening(evening)


async def look(club: ClubRoom, rooms: Rooms, evening_id: str, organiser: bool) -> view.EveningView:
    evening = club.club.evening(evening_id)
    playing = {room.table.id: room.table for room in await tables.settle_evening(club, rooms, evening)}
    return viewing.evening_view(club.club, evening, playing, time.time(), organiser)


async def change(visit: Visit, evening_id: str, present: list[str] | None, games: int | None) -> None:
    """Latecomers join the next game. For whoever has left, a bot stands in at once."""

    def decide(club: Club) -> Event:
        evening = club.evening(evening_id)
        if not evening.game_in_play:
            raise Conflict("club-evening-over")
        come = evening.members if present is None else [each.id for each in members.distinct(club, present)]
        return EveningChanged(evening.id, come, max(games or evening.game_count, len(evening.games)))

    await visit.organise(decide)
    club, evening = visit.club, visit.club.evening(evening_id)
    staying = {member.id for member in viewing.still_coming(club, evening)}
    for room in await tables.settle_evening(visit.room, visit.clubs.rooms, evening):
        gone = [
            each.id
            for each in room.table.players
            if each.member and club.present_id(each.member) not in staying
        ]
        await _seat_stand_ins(room, gone)


async def move_on(visit: Visit, evening_id: str, code: str, everybody: bool, seat: int | None) -> None:
    """Whoever gets a stand-in can take their seat back, as at any table."""
    members.must_be_organiser(visit.member)
    playing = await tables.settle_evening(visit.room, visit.clubs.rooms, visit.club.evening(evening_id))
    room = next((each for each in playing if each.table.code == code.upper()), None)
    if room is None:
        raise NotFound("table-not-found")
    awaited = room.table.awaited if seat in (None, room.table.to_move) else None
    await _seat_stand_ins(room, [each.id for each in room.table.people if everybody or each is awaited])


async def _seat_stand_ins(room: Room, players: list[int]) -> None:
    def decide(table: Table, player: int) -> PlayerChanged | None:
        done = table.finished or table.player(player).stand_in
        return None if done else PlayerChanged(player, {"stand_in": True}, NO_HOST)

    for player in players:
        await room.change(partial(decide, player=player))
