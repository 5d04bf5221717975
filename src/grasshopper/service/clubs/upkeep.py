"""What happens to a club without being asked for."""

from contextlib import suppress

from grasshopper.errors import Problem
from grasshopper.service.clubs import tables
from grasshopper.service.clubs.registry import Clubs
from grasshopper.service.room import Room
from grasshopper.service.rooms import Rooms
from grasshopper.service.tasks import Tasks
from grasshopper.table.state import Table


class Upkeep:
    def __init__(self, clubs: Clubs, rooms: Rooms, tasks: Tasks) -> None:
        self._clubs = clubs
        self._rooms = rooms
        self._tasks = tasks
        rooms.observers.stored.append(self._table_changed)

    async def check_followers(self, club_id: str) -> None:
        """Each socket checks its token when it is told of a change."""
        for room in [each for each in self._rooms.loaded.values() if each.table.club == club_id]:
            await room.publish()

    async def tick(self) -> None:
        """Follow what other processes do to the clubs whose tables are watched, and let idle ones go."""
        watched = {each.table.club for each in self._rooms.loaded.values() if each.listeners}
        for club_id in filter(None, watched):
            with suppress(Problem):
                room = await self._clubs.find(club_id)
                if room.revocations_told != len(room.club.revoked):
                    room.revocations_told = len(room.club.revoked)
                    await self.check_followers(club_id)
        self._clubs.drop_idle()

    async def resume(self) -> None:
        """Do what a process that was killed has left undone, so that an evening goes on by itself."""
        for club_id in await self._clubs.logs.unsettled():
            with suppress(Problem):
                room = await self._clubs.find(club_id)
                seen = room.club.revision
                await tables.settle(room, self._rooms)
                if not any(each.game_in_play or each.abandoned for each in room.club.evenings.values()):
                    await self._clubs.logs.mark_settled(club_id, seen)

    def _table_changed(self, room: Room, before: Table | None) -> None:
        table = room.table
        is_news = table.finished and not before.finished if before else not table.evening
        if table.club and is_news:
            self._tasks.spawn(self._settle(table.club, table))

    async def _settle(self, club_id: str, table: Table) -> None:
        """Whatever fails here is done by `resume`, or when the club is next read."""
        club = await self._clubs.find(club_id)
        if not table.evening:
            await tables.add_table(club, table)
        await tables.settle(club, self._rooms)
