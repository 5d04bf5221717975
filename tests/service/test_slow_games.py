import pytest

from grasshopper.errors import Conflict
from grasshopper.table.keys import digest
from grasshopper.table.state import OVERDUE_SECONDS
from tests.service.test_rooms import Seat, clock, file, settle, two_people
from tests.support.service import service_on

__all__ = ["clock", "file"]
pytestmark = pytest.mark.anyio
DAY = 24 * 3600


async def test_the_table_plays_a_hands_last_card_and_no_other(file):
    async with service_on(file) as at:
        room = await two_people(at, pace="slow")
        asked = []
        while room.table.game.round.number < 4:
            seat = Seat(at, room, room.table.awaited.name.lower())
            view = seat.view()
            asked.append((view.phase, len(view.hand)))
            await seat.move(view.version, view.version, view.legal_moves[0])
            await settle(at)
        assert sorted(size for phase, size in asked if phase == "playing") == [2, 2, 2, 2, 3, 3]


async def test_the_clock_runs_with_nobody_there_and_across_a_restart(database, clock):
    async with service_on(database) as first:
        table = (await two_people(first, pace="slow", clock=DAY)).table
    async with service_on(database) as second:
        await second.automation.take_over_due_tables()
        assert not second.rooms.loaded
        clock.now += DAY + 60
        await second.automation.take_over_due_tables()
        await settle(second)
        later = second.rooms.loaded[table.code].table
        assert (later.version, later.deadline) == (table.version + 1, clock.now + DAY)


async def test_nobody_is_away_the_host_stays_and_a_stand_in_needs_days(file, clock):
    async with service_on(file) as at:
        room = await two_people(at, pace="slow")
        ann = Seat(at, room, "ann")
        for _ in range(20):
            clock.now += 10
            await room.see(digest("ben"), attending=True)
            await settle(at)
        clock.now += DAY
        await settle(at)
        assert room.table.host == 0 and not any(each.away for each in ann.view().seats)
        with pytest.raises(Conflict, match="two days"):
            await ann.ask("PATCH", "/players/1", stand_in=True)
        clock.now += OVERDUE_SECONDS
        assert (await ann.ask("PATCH", "/players/1", stand_in=True)).seats[1].stand_in
