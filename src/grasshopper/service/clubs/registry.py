"""The clubs that one process has in memory, the ways into one, and what its tokens open at its tables."""

import asyncio
import logging
import re
import time
from contextlib import suppress

from grasshopper.club import events, members, view
from grasshopper.club.state import Club
from grasshopper.club.viewing import member_view
from grasshopper.errors import NoSeat, NotAllowed, NotFound, Problem
from grasshopper.names import clean_name
from grasshopper.service.clubs import tables
from grasshopper.service.clubs.room import ClubRoom, ClubStore
from grasshopper.service.interfaces import WriteConflict
from grasshopper.service.room import Room
from grasshopper.service.rooms import Rooms
from grasshopper.table.keys import digest, new_code, new_token, tidy_code, token_for
from grasshopper.table.state import Player, Table, member_key

log = logging.getLogger(__name__)
INVITE_LETTERS, DEVICE_CODE_LETTERS = 10, 8
_IDLE_SECONDS = 1800
_ID = re.compile(r"[0-9a-f]{16}")


class Clubs:
    def __init__(self, store: ClubStore, rooms: Rooms) -> None:
        self.rooms = rooms
        self._store = store
        self._by_id: dict[str, ClubRoom] = {}
        self._settling: set[asyncio.Task[None]] = set()
        rooms.observers.append(self._table_changed)

    async def find(self, club_id: str) -> ClubRoom:
        if not _ID.fullmatch(club_id):
            raise NotFound("club-not-found")
        if club_id not in self._by_id:
            self._by_id[club_id] = ClubRoom(club_id, self._store, self.rooms.store.shared)
        room = self._by_id[club_id]
        room.last_used = time.monotonic()
        try:
            await room.refresh()
        except NotFound:
            self._by_id.pop(club_id, None)
            raise
        return room

    async def found(self, name: str, member: str, secret: str | None) -> view.Founded:
        """The same `secret` again gives the same club."""
        token = new_token() if secret is None else token_for("club", secret)
        club_id = digest(f"club of {token}")[:16]
        founded = events.Founded(
            clean_name(name), new_code(INVITE_LETTERS), members.new_id(), clean_name(member), digest(token)
        )
        await self.publish_code(founded.invite, club_id)
        with suppress(WriteConflict):
            await self._store.append(club_id, 0, events.written(founded), None)
        club = (await self.find(club_id)).club
        return view.Founded(club_id, club.invite, club.holder(digest(token)).id, token)

    async def join(
        self, club_id: str, invite: str, name: str, id: str | None, claim: str | None
    ) -> view.Membership:
        room, token = await self.find(club_id), new_token() if id is None else token_for(club_id, id)
        is_new = digest(token) not in room.club.by_token_hash
        await room.change(lambda club: members.join(club, invite, name, digest(token), claim))
        if claim and is_new:
            await tables.announce_new_link(room, self.rooms, room.club.holder(digest(token)).id)
        return view.Membership(club_id, room.club.holder(digest(token)).id, token)

    async def redeem(self, typed: str, secret: str | None) -> view.Redeemed:
        code = tidy_code(typed)
        found = await self.rooms.store.values.get_many([key := _key_of(code)])
        if key not in found:
            raise NotFound("club-wrong-code")
        room = await self.find(found[key])
        club, token = room.club, new_token() if secret is None else token_for(code, secret)
        if members.is_invitation(club, code):
            unclaimed = [
                member_view(each) for each in club.active_members if not (each.token_hashes or each.organiser)
            ]
            return view.Redeemed(invitation=view.Invitation(club.id, club.name, club.invite, unclaimed))
        await room.change(lambda now: members.add_device(now, digest(code), digest(token), time.time()))
        return view.Redeemed(membership=view.Membership(club.id, club.holder(digest(token)).id, token))

    async def publish_code(self, code: str, club_id: str, lifetime: float | None = None) -> None:
        """This only leads to the club, whose own log says whether the code still works."""
        await self.rooms.store.values.put(_key_of(code), club_id, lifetime=lifetime)

    async def key_at(self, table: Table, token_hash: str | None) -> str | None:
        """What stands for this token at a club's table, as the club is stored now."""
        with suppress(NotFound):
            await self.find(table.club or "")
        return self.known_key_at(table, token_hash)

    def known_key_at(self, table: Table, token_hash: str | None) -> str | None:
        """The same from memory. A member who has no seat there is a spectator, which gives None."""
        room, key = self._by_id.get(table.club or ""), token_hash
        club = room.club if room and not room.deleted else Club("")
        if token_hash in club.revoked:
            raise NoSeat("club-link-revoked")
        if member := club.by_token_hash.get(token_hash or ""):
            seats = (each.member for each in table.players if each.member)
            key = next((member_key(each) for each in seats if club.present_id(each) == member.id), None)
        if self.is_secret(table) and not (key and table.is_seated(key)):
            raise NotAllowed("club-evening-secret")
        return key

    def is_secret(self, table: Table) -> bool:
        """Other tables of its evening are still playing the same cards."""
        if table.evening is None:
            return False
        room = self._by_id.get(table.club or "")
        evening = room.club.evenings.get(table.evening) if room else None
        return not evening or bool(
            evening.game_in_play and table.id in (each.id for each in evening.game_in_play.tables)
        )

    async def token_hashes(self, table: Table, player: Player) -> list[str]:
        """Of all the tokens that open this seat."""
        if not (table.club and player.member):
            return [player.token_hash or ""]
        club = (await self.find(table.club)).club
        return list(club.members[club.present_id(player.member)].token_hashes)

    async def check_followers(self, club_id: str) -> None:
        """Each socket checks its token when it is told of a change."""
        for room in [each for each in self.rooms.by_code.values() if each.table.club == club_id]:
            await room.publish()

    async def tick(self) -> None:
        """Follow what other processes do to the clubs whose tables are watched, and let idle ones go."""
        for club_id in {
            each.table.club for each in self.rooms.by_code.values() if each.table.club and each.listeners
        }:
            with suppress(NotFound):
                room = await self.find(club_id)
                if room.revocations_told != len(room.club.revoked):
                    room.revocations_told = len(room.club.revoked)
                    await self.check_followers(club_id)
        for club_id, idle in list(self._by_id.items()):
            if time.monotonic() - idle.last_used > _IDLE_SECONDS:
                del self._by_id[club_id]

    async def stop(self) -> None:
        for task in self._settling:
            task.cancel()
        await asyncio.gather(*self._settling, return_exceptions=True)

    def _table_changed(self, room: Room, before: Table | None) -> None:
        table = room.table
        if table.club and (
            (before is None and not table.evening) or (before and table.finished and not before.finished)
        ):
            self._settling.add(task := asyncio.create_task(self._settle(table.club, table)))
            task.add_done_callback(self._settling.discard)

    async def _settle(self, club_id: str, table: Table) -> None:
        """Whatever fails here is done when the club is next read."""
        try:
            club = await self.find(club_id)
            if not table.evening:
                await tables.add_table(club, table)
            await tables.settle(club, self.rooms)
        except Problem:
            pass
        except Exception:
            log.exception("settling a club failed")


def _key_of(code: str) -> str:
    return f"club-code-{digest(code)}"
