"""A club's history."""

import asyncio
from datetime import date
from functools import partial
from itertools import chain
from typing import Annotated, Any

from annotated_types import MaxLen

from grasshopper.checking import checked, parse_body
from grasshopper.club import events, games, view, viewing
from grasshopper.club.state import Club, Member
from grasshopper.coach.daily import is_playable
from grasshopper.data import Data
from grasshopper.errors import NotFound, Problem, explain
from grasshopper.history.exported import is_export
from grasshopper.history.game import PlayedGame, sheet_of
from grasshopper.history.loading import games_in
from grasshopper.history.people import People
from grasshopper.plain_rules import HandSize
from grasshopper.record import from_record, parse_record, to_record
from grasshopper.scorepad.reading.text import is_json
from grasshopper.service.club_callers import MEMBER, ORGANISER, ClubCaller
from grasshopper.service.clubs.room import Records
from grasshopper.service.inputs import Count, Encoding, Order, Persons, Points, Short, Small, rules_in
from grasshopper.service.operation import operation
from grasshopper.service.rates import Rate

UPLOADS = Rate("club-uploads", 1200, 600)
_MOST_NOTES = 20
_AT_ONCE = 50


@operation("POST", "clubs/{club}/games", who=MEMBER, rate=UPLOADS)
async def add_games(
    caller: ClubCaller,
    body: bytes,
    max_hand: HandSize | None = None,
    rules: str | None = None,
    encoding: Encoding | None = None,
    order: Order | None = None,
    points: Points | None = None,
) -> view.Added:
    """The body is a record or a sheet as it is. `rules` is the JSON object, for a sheet without any."""
    options = {
        "max_hand": max_hand,
        "rules": rules_in(rules),
        "encoding": encoding,
        "order": order,
        "points": points,
    }
    offers, records = await caller.service.files.run(_read_file, body, options)
    refusals = [each.refusal for each in offers if each.refusal]
    if refusals and len(refusals) == len(offers):
        raise refusals[0]
    stored, verdicts = await _add(caller, offers, records, can_ask=False)
    replaced = sum(each.replaced for each in stored)
    notes = [explain(each.note, caller.call.language) for each in verdicts if each.note][:_MOST_NOTES]
    return view.Added(sum(len(each.games) for each in stored) - replaced, replaced, notes)


def _read_file(content: bytes, options: dict[str, Any]) -> tuple[list[games.Offer], Records]:
    offers = [games.offer_of(sheet, People([])) for sheet in games_in(content, **options)]
    if not is_json(content) or is_export(content):
        return offers, {}
    (offer,), fields = offers, parse_record(content)
    record = to_record(from_record(fields), finished_rounds_only=True)
    marks = games.marks_of(bool(fields.get("hinted")), "substitute" in str(fields.get("caveats")))
    return [offer._replace(marks=marks)], {
        offer.id: record | {"id": offer.sheet.id, "ended_early": offer.sheet.ended_early}
    }


class HistoryPiece(Data):
    games: Annotated[list[PlayedGame], MaxLen(_AT_ONCE * 10)]
    people: Persons | None = None
    """The sender's own, by which a name that the club does not know may still find its member."""


@operation("POST", "clubs/{club}/history", who=MEMBER, rate=UPLOADS, takes=HistoryPiece)
async def offer_games(caller: ClubCaller, body: bytes) -> list[view.Placed]:
    """A device's games. One that looks like another waits, until it names that one in `apart`."""
    # Revisions make this safe to repeat, and each time every game gets its answer.
    caller.call.idempotency_key = None
    _, verdicts = await _add(caller, await caller.service.files.run(_read_piece, body), {}, can_ask=True)
    return [
        view.Placed(
            each.id,
            each.standing,
            explain(each.note, caller.call.language) if each.note else None,
            viewing.copy_of(caller.club.games[each.copy]) if each.copy else None,
        )
        for each in verdicts
    ]


def _read_piece(content: bytes) -> list[games.Offer]:
    piece = checked(HistoryPiece, parse_body(content))
    people = People(piece.people or ())
    return [games.offer_of(sheet_of(game, number), people) for number, game in enumerate(piece.games, 1)]


async def _add(
    caller: ClubCaller, offers: list[games.Offer], records: Records, can_ask: bool
) -> tuple[list[events.GamesAdded], list[games.Verdict]]:
    """A few at a time, so that live tables go on meanwhile."""
    await caller.settle()
    games.must_have_room_for(caller.club, offers)
    stored, sent_along, key = [], {each.id for each in offers}, caller.call.log_key
    verdicts: dict[int, list[games.Verdict]] = {}

    def decide(start: int, club: Club) -> events.Event | None:
        some = offers[start : start + _AT_ONCE]
        outcome = games.add_games(club, caller.check(), some, bool(records), can_ask, sent_along)
        verdicts[start] = outcome.verdicts
        return outcome.event if outcome.event.games or outcome.event.revisions else None

    for start in range(0, len(offers), _AT_ONCE):
        event = await caller.room.change(partial(decide, start), key and f"{key} {start}", records)
        stored += [event] if isinstance(event, events.GamesAdded) else []
        await asyncio.sleep(0)
    return stored, list(chain(*verdicts.values()))


@operation("GET", "clubs/{club}/history", who=MEMBER)
async def amendments(caller: ClubCaller, since: Count = 0) -> view.Amendments:
    """The games that were corrected, taken out or put back after `since`."""
    return viewing.amendments(caller.club, since)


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
async def take_out(caller: ClubCaller, game: str) -> None:
    """No copy of it comes back, unless it is put back."""
    await caller.change(partial(games.take_out, game_id=game))


@operation("POST", "clubs/{club}/games/{game}/put-back", who=ORGANISER)
async def put_back(caller: ClubCaller, game: str) -> None:
    await caller.change(lambda club, _: games.put_back(club, game))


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
