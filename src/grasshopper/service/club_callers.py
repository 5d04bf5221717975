"""Who may call a club's operations."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from grasshopper.club import viewing
from grasshopper.club.events import Event
from grasshopper.club.members import must_be_organiser
from grasshopper.club.state import Club, Member
from grasshopper.club.view import ClubView
from grasshopper.service.call import Call
from grasshopper.service.clubs import tables
from grasshopper.service.clubs.room import ClubRoom
from grasshopper.service.hosted import HostedService
from grasshopper.service.operation import Who
from grasshopper.service.room import Room


def hosted(call: Call) -> HostedService:
    return cast(HostedService, call.service)


@dataclass(frozen=True)
class ClubCaller:
    """The token and the role are checked anew at the moment of each change."""

    call: Call
    room: ClubRoom
    as_organiser: bool = False

    @property
    def service(self) -> HostedService:
        return hosted(self.call)

    @property
    def club(self) -> Club:
        return self.room.club

    @property
    def member(self) -> Member:
        return self.club.holder(self.call.token_hash)

    def check(self) -> Member:
        if self.as_organiser:
            must_be_organiser(self.member)
        return self.member

    async def change(self, decide: Callable[[Club, Member], Event | None]) -> None:
        await self.room.change(lambda club: decide(club, self.check()), self.call.log_key)

    async def settle(self) -> list[Room]:
        return await tables.settle(self.room, self.service.rooms)

    async def overview(self) -> ClubView:
        playing = [room.table for room in await self.settle() if not room.table.finished]
        return viewing.club_view(
            self.club, self.call.token_hash or "", await self.room.history(), playing, time.time()
        )


def _member(as_organiser: bool) -> Who[ClubCaller]:
    async def admit(call: Call) -> ClubCaller:
        caller = ClubCaller(call, await hosted(call).clubs.find(call.path["club"]), as_organiser)
        caller.check()
        return caller

    return Who(admit, "needed")


MEMBER, ORGANISER = _member(as_organiser=False), _member(as_organiser=True)
