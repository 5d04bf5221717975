"""A club evening: beginning it, looking at it, and what its organiser can do."""

import time
from datetime import UTC, datetime
from functools import partial
from typing import Annotated

from annotated_types import Ge, Le, MaxLen

from grasshopper.club import evenings, members, view
from grasshopper.club.events import EveningBegun, EveningCalledOff, EveningChanged, Event
from grasshopper.club.state import Club, Member
from grasshopper.club.tables import must_fit_tables, plan_game
from grasshopper.data import Data
from grasshopper.errors import Conflict, NotFound, Problem
from grasshopper.plain_rules import AskedRules
from grasshopper.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from grasshopper.service.call import Call
from grasshopper.service.club_callers import ORGANISER, ClubCaller, hosted
from grasshopper.service.clubs.evenings import free_codes, settle_evening
from grasshopper.service.inputs import Short
from grasshopper.service.operation import Keyed, Who, operation
from grasshopper.service.room import Room
from grasshopper.table.events import PlayerChanged
from grasshopper.table.keys import digest, new_token
from grasshopper.table.state import NO_HOST, Table

MAX_RUNNING = 10
MIN_PEOPLE, MAX_PEOPLE = 4, 60
Games = Annotated[int, Ge(1), Le(30)]


class NewEvening(Keyed):
    members: Annotated[list[Short], MaxLen(MAX_PEOPLE)]
    games: Games
    rules: AskedRules | None = None
    table_size: Annotated[int, Ge(MIN_PLAYERS), Le(MAX_PLAYERS)] = 4


@operation("POST", "clubs/{club}/evenings", who=ORGANISER, status=201)
async def begin_evening(caller: ClubCaller, body: NewEvening) -> view.OpenedEvening:
    if len(body.members) < MIN_PEOPLE:
        raise Problem("club-evening-too-few", lowest=MIN_PEOPLE)
    evening, rules, size = (
        caller.call.token_for(f"evening of {caller.club.id}")[:16],
        body.rules or Rules(),
        body.table_size,
    )
    at = datetime.now(UTC).isoformat(timespec="seconds")
    codes = await free_codes(caller.service.rooms, len(body.members))

    def decide(club: Club, _: Member) -> Event | None:
        if evening in club.evenings:
            return None
        if sum(bool(each.game_in_play) for each in club.evenings.values()) >= MAX_RUNNING:
            raise Conflict("club-too-many-evenings", limit=MAX_RUNNING)
        come = members.distinct(club, body.members)
        must_fit_tables(club, come, size)
        first = plan_game(club, come, [], rules, size, codes)
        return EveningBegun(
            evening, at, [each.id for each in come], body.games, rules, size, new_token(), first
        )

    await caller.change(decide)
    await _playing(caller, evening)
    return view.OpenedEvening(evening)


async def _member_or_projector(call: Call) -> ClubCaller:
    caller = ClubCaller(call, await hosted(call).clubs.find(call.path["club"]))
    evening = caller.club.evenings.get(call.path["evening"])
    if evening is None or call.token_hash != digest(evening.projector):
        caller.check()
    return caller


@operation("GET", "clubs/{club}/evenings/{evening}", who=Who(_member_or_projector, "needed"))
async def evening_view(caller: ClubCaller, evening: str) -> view.EveningView:
    """With a member's token, or the projector's."""
    past = caller.club.past_evenings.get(evening)
    return evenings.past_evening_view(caller.club, past) if past else await _view(caller, evening)


class EveningChange(Data):
    members: Annotated[list[Short], MaxLen(MAX_PEOPLE)] | None = None
    games: Games | None = None


@operation("PATCH", "clubs/{club}/evenings/{evening}", who=ORGANISER)
async def change_evening(caller: ClubCaller, evening: str, body: EveningChange) -> view.EveningView:
    """Latecomers join the next game. For whoever has left, a bot stands in at once."""

    def decide(club: Club, _: Member) -> Event:
        now = club.evening(evening)
        if not now.game_in_play:
            raise Conflict("club-evening-over")
        come = (
            now.members
            if body.members is None
            else [each.id for each in members.distinct(club, body.members)]
        )
        must_fit_tables(club, [club.members[club.present_id(each)] for each in come], now.table_size)
        return EveningChanged(evening, come, max(body.games or now.game_count, len(now.games)))

    await caller.change(decide)
    club = caller.club
    staying = {member.id for member in evenings.still_coming(club, club.evening(evening))}
    for room in await _playing(caller, evening):
        people = (each for each in room.table.players if each.member)
        await _seat_stand_ins(
            room, [each.id for each in people if club.present_id(each.member or "") not in staying]
        )
    return await _view(caller, evening)


@operation("DELETE", "clubs/{club}/evenings/{evening}", who=ORGANISER)
async def call_off(caller: ClubCaller, evening: str) -> None:
    """Its finished games stay. The others count for nobody, and their tables go."""
    if evening not in caller.club.past_evenings:
        await _playing(caller, evening)
        await caller.change(
            lambda club, _: EveningCalledOff(evening) if club.evening(evening).game_in_play else None
        )
        await _playing(caller, evening)


class MovingOn(Data):
    everybody: bool = False
    seat: int | None = None
    """The one that is waited for. If the table has gone on from it, nothing happens."""


@operation("POST", "clubs/{club}/evenings/{evening}/tables/{code}/move-on", who=ORGANISER)
async def move_on(caller: ClubCaller, evening: str, code: str, body: MovingOn) -> view.EveningView:
    """Whoever gets a stand-in can take their seat back, as at any table."""
    room = next((each for each in await _playing(caller, evening) if each.table.code == code.upper()), None)
    if room is None:
        raise NotFound("table-not-found")
    if body.everybody:
        await _seat_stand_ins(room, [each.id for each in room.table.people])
    elif (awaited := room.table.awaited) and not awaited.bot and body.seat in (None, room.table.to_move):
        await room.change(partial(_stand_in, player=awaited.id), caller.call.log_key)
    return await _view(caller, evening)


async def _playing(caller: ClubCaller, evening: str) -> list[Room]:
    return await settle_evening(caller.room, caller.service.rooms, caller.club.evening(evening))


async def _view(caller: ClubCaller, evening: str) -> view.EveningView:
    playing = {room.table.id: room.table for room in await _playing(caller, evening)}
    member = caller.club.by_token_hash.get(caller.call.token_hash or "")
    organiser = member is not None and member.organiser
    return evenings.evening_view(caller.club, caller.club.evening(evening), playing, time.time(), organiser)


async def _seat_stand_ins(room: Room, players: list[int]) -> None:
    for player in players:
        await room.change(partial(_stand_in, player=player))


def _stand_in(table: Table, player: int) -> PlayerChanged | None:
    done = table.finished or table.player(player).stand_in
    return (
        None
        if done
        else PlayerChanged(player, {"stand_in": True}, NO_HOST, table.player(player) in table.undecided)
    )
