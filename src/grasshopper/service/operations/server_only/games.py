"""A club's history."""

from datetime import date
from typing import Any

from grasshopper.club import events, games, view, viewing
from grasshopper.club.state import Club, Member
from grasshopper.coach.daily import is_playable
from grasshopper.data import Data
from grasshopper.errors import Conflict, NotFound, Problem, explain
from grasshopper.record import from_record, parse_record, to_record
from grasshopper.scorepad.loading import parse_games
from grasshopper.scorepad.reading.text import is_json
from grasshopper.scorepad.sheet import Sheet
from grasshopper.service.club_callers import MEMBER, ORGANISER, ClubCaller
from grasshopper.service.clubs.room import Records
from grasshopper.service.inputs import Count, Encoding, HandSize, Order, Short, Small
from grasshopper.service.operation import operation
from grasshopper.service.rates import Rate
from grasshopper.standings.counting import lasting_id

_MOST_NOTES = 20


@operation("POST", "clubs/{club}/games", who=MEMBER, rate=Rate("club-uploads", 1200, 600))
async def add_games(
    caller: ClubCaller,
    body: bytes,
    max_hand: HandSize | None = None,
    encoding: Encoding | None = None,
    order: Order | None = None,
) -> view.Added:
    """The body is a record or a score sheet as it is."""
    options = {"max_hand": max_hand, "encoding": encoding, "order": order}
    sheets, records = await caller.service.files.run(_read, body, options)
    await caller.settle()
    outcome = games.Outcome()

    def decide(club: Club, member: Member) -> events.Event | None:
        nonlocal outcome
        outcome = games.add_games(club, member, sheets, bool(records))
        return outcome.event if outcome.event.games else None

    stored = await caller.change(decide, records)
    added = (
        [caller.club.games.get(each.id) for each in stored.games]
        if isinstance(stored, events.GamesAdded)
        else []
    )
    replaced = sum(bool(each and each.earlier) for each in added)
    notes = [explain(note, caller.call.language) for note in outcome.notes[:_MOST_NOTES]]
    return view.Added(len(added) - replaced, replaced, notes)


def _read(content: bytes, options: dict[str, Any]) -> tuple[list[Sheet], Records]:
    sheets = parse_games(content, **options)
    if not is_json(content):
        return sheets, {}
    (sheet,) = sheets
    record = to_record(from_record(parse_record(content)), finished_rounds_only=True)
    return sheets, {lasting_id(sheet): record | {"id": sheet.id, "ended_early": sheet.ended_early}}


@operation("GET", "clubs/{club}/games", who=MEMBER)
async def latest_games(caller: ClubCaller, skip: Count = 0) -> list[view.GameSummary]:
    await caller.settle()
    return viewing.latest_games(caller.club, await caller.room.history(), skip)


@operation("GET", "clubs/{club}/games/{game}", who=MEMBER)
async def game_sheet(caller: ClubCaller, game: str) -> view.GameSheet:
    return viewing.game_sheet(caller.club, caller.club.stored_game(game))


@operation("GET", "clubs/{club}/games/{game}/record", who=MEMBER)
async def game_record(caller: ClubCaller, game: str) -> dict[str, Any]:
    seq = caller.club.stored_game(game).seq
    record: dict[str, Any] | None = (await caller.room.records(seq, seq)).get(game)
    if record is None:
        raise NotFound("club-no-such-game")
    return record


@operation("DELETE", "clubs/{club}/games/{game}", who=ORGANISER)
async def remove_game(caller: ClubCaller, game: str) -> None:
    def decide(club: Club, _: Member) -> events.Event:
        if club.stored_game(game).game.added_by is None:
            raise Conflict("club-server-saw-it")
        return events.GameRemoved(game)

    await caller.change(decide)


@operation("GET", "clubs/{club}/members/{member}/duels", who=MEMBER)
async def duels(caller: ClubCaller, member: str) -> list[view.Duel]:
    return viewing.duels(caller.club, await caller.room.history(), caller.club.member(member))


class PlayedDay(Data):
    day: Short
    total: Small


@operation("POST", "clubs/{club}/daily", who=MEMBER)
async def add_daily(caller: ClubCaller, body: PlayedDay) -> None:
    """The first result of a day stands. It rests on trust, like the daily deal itself."""
    try:
        when = date.fromisoformat(body.day)
    except ValueError:
        raise Problem("coach-no-such-day") from None
    if not is_playable(when, date.today()):
        raise Problem("coach-no-such-day")

    def decide(club: Club, member: Member) -> events.Event | None:
        known = member.id in map(club.present_id, club.daily.get(str(when), ()))
        return None if known else events.DailyPlayed(str(when), member.id, body.total)

    await caller.change(decide)
