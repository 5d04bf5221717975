"""A club's log in memory, and its games added up."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Protocol

from grasshopper.club.applying import CLUB_LOG
from grasshopper.club.events import Event
from grasshopper.club.history import History
from grasshopper.club.state import Club
from grasshopper.eventlog import Entry
from grasshopper.service.interfaces import LogName, Logs
from grasshopper.service.log import Log
from grasshopper.workers import in_daemon_thread

# Of the games that an event adds, by id. They are stored beside it, and read only when one is asked for.
Records = Mapping[str, Mapping[str, Any]]


class ClubLogs(Logs[Records], Protocol):
    async def write(self, club: str, log: Sequence[tuple[Entry, str | None]]) -> None:
        """As `append`, where each entry has its records as JSON."""

    async def records(self, club: str, first_seq: int, last_seq: int) -> list[str]: ...

    async def unsettled(self) -> list[str]:
        """The clubs that have had an entry since `mark_settled` was last told of them."""

    async def mark_settled(self, club: str, seq: int) -> None: ...


class ClubRoom(Log[Club, Event, Records]):
    kind = CLUB_LOG
    missing_message = "club-not-found"
    _logs: ClubLogs

    def __init__(self, logs: ClubLogs, club_id: str) -> None:
        # Commands such as `grasshopper clubs` write to it too, whatever the database.
        super().__init__(logs, LogName(club_id), shared=True)
        # Its events change it in place.
        self.state = self.club = Club(club_id)
        self.revocations_told = 0
        self._history = History()
        self._adding_up = asyncio.Lock()

    async def history(self) -> History:
        async with self._adding_up:
            club, history = self.club, self._history
            if history.version != club.history_version:
                games = [(game, club.present_ids(game.members)) for game in club.counted_games]
                # In a thread, since it adds to what this process has in memory.
                await asyncio.shield(in_daemon_thread(partial(history.update, games, club.history_version)))
            return history

    async def records(self, first_seq: int, last_seq: int) -> dict[str, Any]:
        found = await self._logs.records(self.club.id, first_seq, last_seq)
        return {game: record for text in found for game, record in json.loads(text).items()}
