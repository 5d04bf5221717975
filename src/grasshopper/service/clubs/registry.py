"""Finding clubs, by their ids and by the codes that lead to them."""

import re
from contextlib import suppress

from grasshopper.club.state import Club
from grasshopper.errors import Damaged, NotFound
from grasshopper.service.clubs.room import ClubLogs, ClubRoom
from grasshopper.service.interfaces import Store
from grasshopper.service.registry import Registry
from grasshopper.table.keys import digest

_ID = re.compile(r"[0-9a-f]{16}")


class Clubs(Registry[ClubRoom]):
    noun = "club"
    idle_seconds = 1800.0

    def __init__(self, logs: ClubLogs, store: Store) -> None:
        super().__init__()
        self.logs = logs
        self._store = store

    async def find(self, club_id: str) -> ClubRoom:
        """As it is stored now."""
        if not _ID.fullmatch(club_id):
            raise NotFound("club-not-found")
        room = await self._get(club_id)
        try:
            await room.refresh()
        except Damaged:
            # Half of an event may have been applied.
            self.loaded.pop(club_id, None)
            raise
        return room

    async def refresh(self, club_id: str) -> None:
        with suppress(NotFound):
            await self.find(club_id)

    def known(self, club_id: str) -> Club:
        """From memory. One that is not there has no members."""
        room = self.loaded.get(club_id)
        return room.club if room and not room.deleted else Club("")

    async def publish_code(self, code: str, club_id: str, lifetime: float | None = None) -> None:
        """This only leads to the club, whose own log says whether the code still works."""
        await self._store.values.put(_key_of(code), club_id, lifetime=lifetime)

    async def behind_code(self, code: str) -> ClubRoom:
        found = await self._store.values.get_many([key := _key_of(code)])
        if key not in found:
            raise NotFound("club-wrong-code")
        return await self.find(found[key])

    async def _unread(self, name: str) -> ClubRoom:
        return ClubRoom(self.logs, name)


def _key_of(code: str) -> str:
    return f"club-code-{digest(code)}"
