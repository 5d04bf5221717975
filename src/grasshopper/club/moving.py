"""A whole club as a file, and the entries that found it again from one."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import field, replace
from typing import Annotated, Any

from annotated_types import MaxLen

from grasshopper.club import events, view, viewing
from grasshopper.club.evenings import evening_view, past_evening_view
from grasshopper.club.games import MAX_GAMES, game_of
from grasshopper.club.members import MAX_MEMBERS
from grasshopper.club.state import Club, MovedGame, MovedMember, StoredGame
from grasshopper.data import Data
from grasshopper.errors import Problem
from grasshopper.history.exported import FORMAT, VERSION, ExportedGame, sheet_in
from grasshopper.history.game import Text
from grasshopper.history.people import People, Person
from grasshopper.names import clean_name, stored_name
from grasshopper.record import from_record
from grasshopper.rules import Rules

_GAMES_IN_AN_ENTRY = 50
Records = dict[str, Any]


class ExportedMember(Data):
    id: Text
    name: str
    removed: bool
    former: list[Text] = field(default_factory=list)


class ExportedClub(Data):
    """Whatever has a default may be missing from a file, since an earlier release did not write it."""

    name: str
    members: Annotated[list[ExportedMember], MaxLen(10 * MAX_MEMBERS)]
    games: Annotated[list[ExportedGame], MaxLen(MAX_GAMES)]
    daily: list[view.DailyResult]
    evenings: list[view.EveningView]
    taken_out: Annotated[list[ExportedGame], MaxLen(MAX_GAMES)] = field(default_factory=list)


def export(club: Club, standings: list[view.ClubStanding], records: Mapping[str, Any]) -> dict[str, Any]:
    def exported(stored: StoredGame) -> dict[str, Any]:
        return {
            "sheet": viewing.game_sheet(club, stored),
            "record": records.get(stored.game.id) if stored.game.has_record else None,
            "written_as": stored.game.players,
            "revision": stored.revision or None,
            "bots": stored.game.bots if any(stored.game.bots) else (),
            "apart": stored.game.apart,
            "added_by": stored.added_by and club.present_id(stored.added_by),
        }

    # A name that only a mended typo had stays behind.
    named = {each for stored in club.games.values() for each in club.present_ids(stored.game.members)}
    members = (each for each in club.members.values() if each.named_in != 0 or each.id in named)
    played = [
        evening_view(club, each, {}, 0, organiser=False) for each in club.evenings.values() if each.games_over
    ]
    return {
        "format": FORMAT,
        "version": VERSION if any(each.game.rules.has_house_rules for each in club.games.values()) else 1,
        "name": club.name,
        "members": [ExportedMember(each.id, each.name, each.removed, each.former) for each in members],
        "standings": standings,
        "games": [exported(each) for each in club.games.values() if not each.taken_out],
        "taken_out": [exported(each) for each in club.games.values() if each.taken_out],
        "daily": [
            view.DailyResult(day, club.present_id(each), total)
            for day in club.daily
            for each, total in club.daily[day].items()
        ],
        "evenings": [*(past_evening_view(club, each) for each in club.past_evenings.values()), *played],
    }


def founding(
    file: ExportedClub, caller: str, founded: events.Founded
) -> Iterator[tuple[events.Event, Records | None]]:
    """`founded` has the new club's secrets. The member who is called `caller` gets them."""
    members = [
        MovedMember(each.id, stored_name(each.name), list(map(stored_name, each.former)), each.removed)
        for each in sorted(file.members, key=lambda each: each.removed)
    ]
    own = People(Person(each.id, each.name, each.former) for each in members).called(caller)
    if own is None:
        raise Problem("club-not-in-file", name=clean_name(caller))
    order = {each.id: place for place, each in enumerate(file.members)}
    _check_members(file, order.keys() if len(order) == len(members) else ())
    for evening in file.evenings:
        Rules.from_plain(evening.rules or {})
    yield replace(founded, name=clean_name(file.name), member=own.id, member_name=own.name), None
    evenings = [
        replace(each, finished=True, projector=None, tables=list(map(_ended, each.tables)))
        for each in file.evenings
    ]
    yield events.MovedIn(sorted(members, key=lambda each: order[each.id]), file.daily, evenings), None
    games = [(each, False) for each in file.games] + [(each, True) for each in file.taken_out]
    for start in range(0, len(games), _GAMES_IN_AN_ENTRY):
        some = games[start : start + _GAMES_IN_AN_ENTRY]
        moved = [_moved(each, number, out, own.id) for number, (each, out) in enumerate(some, start + 1)]
        records = {each.sheet.game.id: each.record for each, _ in some if each.record}
        yield events.GamesMovedIn(moved), records or None


def _check_members(file: ExportedClub, ids: Container[str]) -> None:
    games = [*file.games, *file.taken_out]
    named = [
        *(
            each
            for game in games
            for each in (
                *game.sheet.game.members,
                game.sheet.game.corrected_by,
                game.sheet.game.taken_out_by,
                game.added_by,
            )
        ),
        *(each.member for each in file.daily),
        *(row.member for evening in file.evenings for row in evening.standings),
        *(each.id for each in file.members),
    ]
    active = [each for each in file.members if not each.removed]
    seats_fit = all(len(each.sheet.game.members) == len(each.sheet.game.players) for each in games)
    if not seats_fit or any(each not in ids for each in named if each) or len(active) > MAX_MEMBERS:
        raise Problem("club-file-damaged")


def _ended(table: view.EveningTable) -> view.EveningTable:
    return replace(table, finished=True, waiting_for=None, waiting_seconds=0)


def _moved(exported: ExportedGame, number: int, taken_out: bool, founder: str) -> MovedGame:
    about, sheet = exported.sheet.game, sheet_in(exported, number, as_written=True)
    if not sheet.is_over:
        raise Problem("club-file-damaged")
    if exported.record:
        from_record(exported.record)
    added_by = None if about.seen_by_server else exported.added_by or founder
    game = game_of(sheet, about.members, bool(exported.record), about.corrected_by or added_by, about.caveats)
    return MovedGame(game, added_by, about.earlier_totals, taken_out, about.taken_out_by)
