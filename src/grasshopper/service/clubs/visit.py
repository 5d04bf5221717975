"""All that a member can do in a club."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any
from uuid import UUID

from grasshopper.club import events, games, members, view, viewing
from grasshopper.club.events import Event
from grasshopper.club.state import Club, Member
from grasshopper.club.tables import table_for
from grasshopper.coach.daily import is_playable
from grasshopper.errors import Conflict, NotFound, Problem, explain
from grasshopper.names import clean_name
from grasshopper.record import from_record, parse_record, to_record
from grasshopper.rules import Rules
from grasshopper.scorepad.loading import parse_games
from grasshopper.scorepad.reading.text import is_json
from grasshopper.scorepad.sheet import Sheet
from grasshopper.service.clubs import tables
from grasshopper.service.clubs.registry import DEVICE_CODE_LETTERS, INVITE_LETTERS, Clubs
from grasshopper.service.clubs.room import ClubRoom, Records
from grasshopper.service.jobs import Jobs
from grasshopper.standings.counting import lasting_id
from grasshopper.table.keys import digest, new_code, new_token
from grasshopper.table.state import Pace

DEVICE_CODE_SECONDS = 600
MAX_OPEN_TABLES = 300
_MOST_NOTES = 20


@dataclass(frozen=True)
class Visit:
    """Each command checks the token anew, at the moment when it is carried out."""

    clubs: Clubs
    room: ClubRoom
    token_hash: str

    @property
    def club(self) -> Club:
        return self.room.club

    @property
    def member(self) -> Member:
        return self.club.holder(self.token_hash)

    async def act(
        self, decide: Callable[[Club, Member], Event | None], records: Records | None = None
    ) -> None:
        await self.room.change(lambda club: decide(club, self.member), records)

    async def organise(self, decide: Callable[[Club], Event | None]) -> None:
        def checked(club: Club, member: Member) -> Event | None:
            members.must_be_organiser(member)
            return decide(club)

        await self.act(checked)

    async def overview(self) -> view.ClubView:
        playing = [room.table for room in await tables.settle(self.room, self.clubs.rooms)]
        history = await self.room.history()
        return viewing.club_view(
            self.club, self.member, history, [each for each in playing if not each.finished]
        )

    async def rename(self, name: str) -> None:
        await self.organise(lambda _: events.Renamed(clean_name(name)))

    async def renew_invitation(self) -> None:
        members.must_be_organiser(self.member)
        await self.clubs.publish_code(invite := new_code(INVITE_LETTERS), self.club.id)
        await self.organise(lambda _: events.InvitationRenewed(invite))

    async def device_code(self) -> view.DeviceCode:
        code, until = new_code(DEVICE_CODE_LETTERS), time.time() + DEVICE_CODE_SECONDS
        await self.clubs.publish_code(code, self.club.id, DEVICE_CODE_SECONDS)
        await self.act(lambda _, member: events.DeviceCodeIssued(member.id, digest(code), until))
        return view.DeviceCode(code, DEVICE_CODE_SECONDS)

    async def change_member(
        self, member: str, name: str | None, organiser: bool | None, merge_into: str | None
    ) -> None:
        if merge_into is None:
            await self.act(partial(members.change, member_id=member, name=name, organiser=organiser))
            return
        members.must_be_organiser(self.member)
        one, other = self.club.member(member), self.club.member(merge_into)
        for room in await tables.settle(self.room, self.clubs.rooms):
            if one is not other and {one.id, other.id} <= set(
                self.club.present_ids([each.member for each in room.table.players])
            ):
                raise Conflict("club-played-together", one=one.name, other=other.name)
        await self.act(partial(members.merge, member_id=member, into_id=merge_into))
        await tables.announce_new_link(self.room, self.clubs.rooms, other.id)

    async def remove_member(self, member: str) -> None:
        await self.act(partial(members.remove, member_id=member))
        await self.clubs.check_followers(self.club.id)
        await tables.settle(self.room, self.clubs.rooms)

    async def replace_link(self, member_id: str) -> view.Membership:
        token = new_token()
        await self.organise(
            lambda club: events.LinkReplaced(club.unmerged_member(member_id).id, digest(token))
        )
        member = self.club.member(member_id).id

        await self.clubs.check_followers(self.club.id)
        await tables.announce_new_link(self.room, self.clubs.rooms, member)
        return view.Membership(self.club.id, member, token)

    async def duels(self, member: str) -> list[view.Duel]:
        return viewing.duels(self.club, await self.room.history(), self.club.member(member))

    async def open_table(
        self,
        seated: list[str],
        bots: list[str],
        rules: Rules,
        pace: Pace,
        clock: int | None,
        start: bool,
        secret: str | None,
    ) -> view.OpenedTable:
        """The same `secret` again gives the same table."""
        table_id = None if secret is None else str(UUID(digest(f"table of {self.club.id} {secret}")[:32]))
        if table_id and (code := self.club.all_tables().get(table_id)):
            return view.OpenedTable(code)
        if len(self.club.open_tables) >= MAX_OPEN_TABLES:
            raise Conflict("club-too-many-tables", limit=MAX_OPEN_TABLES)
        opening = table_for(
            self.club, self.member, members.distinct(self.club, seated), bots, rules, pace, clock, start
        )
        table = (await self.clubs.rooms.open(opening, table_id)).table
        await tables.add_table(self.room, table)
        return view.OpenedTable(table.code)

    async def add_games(self, files: Jobs, content: bytes, language: str, **options: Any) -> view.Added:
        sheets, records = await files.run(_read, content, options)
        await tables.settle(self.room, self.clubs.rooms)
        outcome = games.Outcome()

        def decide(club: Club, member: Member) -> Event | None:
            nonlocal outcome
            outcome = games.add_games(club, member, sheets, bool(records))
            return outcome.event if outcome.event.games else None

        await self.act(decide, records)
        notes = [explain(note, language) for note in outcome.notes[:_MOST_NOTES]]
        return view.Added(len(outcome.event.games) - outcome.replaced, outcome.replaced, notes)

    async def games(self, skip: int) -> list[view.GameSummary]:
        await tables.settle(self.room, self.clubs.rooms)
        return viewing.latest_games(self.club, await self.room.history(), skip)

    async def record(self, game_id: str) -> dict[str, Any]:
        seq = self.club.stored_game(game_id).seq
        record: dict[str, Any] | None = (await self.room.records(seq, seq)).get(game_id)
        if record is None:
            raise NotFound("club-no-such-game")
        return record

    async def remove_game(self, game_id: str) -> None:
        def decide(club: Club) -> Event:
            if club.stored_game(game_id).game.added_by is None:
                raise Conflict("club-server-saw-it")
            return events.GameRemoved(game_id)

        await self.organise(decide)

    async def add_daily(self, day: str, total: int) -> None:
        """It rests on trust, like the daily deal itself."""
        try:
            when = date.fromisoformat(day)
        except ValueError:
            raise Problem("coach-no-such-day") from None
        if not is_playable(when, date.today()):
            raise Problem("coach-no-such-day")

        def decide(club: Club, member: Member) -> Event | None:
            known = member.id in map(club.present_id, club.daily.get(str(when), ()))
            return None if known else events.DailyPlayed(str(when), member.id, total)

        await self.act(decide)

    async def export(self) -> dict[str, Any]:
        """No token, and no card of a game in play."""
        shown, club = await self.overview(), self.club
        records = await self.room.records(0, club.revision)
        over = [each for each in club.evenings.values() if each.totals]
        return {
            "format": "grasshopper-club",
            "version": 1,
            "name": club.name,
            "members": [
                {"id": each.id, "name": each.name, "removed": each.removed} for each in club.members.values()
            ],
            "standings": shown.standings,
            "games": [
                {
                    "sheet": viewing.game_sheet(club, each),
                    "record": records.get(game) if each.game.has_record else None,
                }
                for game, each in club.games.items()
            ],
            "daily": [
                view.DailyResult(day, club.present_id(each), total)
                for day in club.daily
                for each, total in club.daily[day].items()
            ],
            "evenings": [viewing.evening_view(club, each, {}, 0, organiser=False) for each in over],
        }

    async def delete(self) -> None:
        """Its tables go first, so that asking again after a failure finds what is left."""
        members.must_be_organiser(self.member)
        for table_id, code in self.club.all_tables().items():
            await self.clubs.rooms.store.delete(table_id, code)
            if (room := self.clubs.rooms.by_code.get(code)) and room.table.id == table_id:
                await room.close()
        await self.room.delete()


def _read(content: bytes, options: dict[str, Any]) -> tuple[list[Sheet], Records]:
    sheets = parse_games(content, **options)
    if not is_json(content):
        return sheets, {}
    (sheet,) = sheets
    record = to_record(from_record(parse_record(content)), finished_rounds_only=True)
    return sheets, {lasting_id(sheet): record | {"id": sheet.id, "ended_early": sheet.ended_early}}
