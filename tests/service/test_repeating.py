"""A request that is sent again with its key gets the same answer, and changes nothing more."""

import sqlite3
from contextlib import closing

import pytest

from grasshopper.errors import Conflict
from grasshopper.table.keys import new_token
from tests.helpers import EXAMPLES
from tests.support.service import ask, service_on

pytestmark = pytest.mark.anyio


@pytest.fixture
def twice(tmp_path):
    """Each try goes to a process that has just started."""
    file = tmp_path / "games.db"

    def stored():
        with closing(sqlite3.connect(file)) as database:
            return [
                database.execute(f"SELECT * FROM {name}").fetchall() for name in ("events", "club_events")
            ]

    async def twice(*request, key=None, **body):
        key, outcomes = key or new_token(), []
        for _ in range(2):
            async with service_on(file) as service:
                outcomes.append((await ask(service, *request, key=key, **body), stored()))
        assert outcomes[0] == outcomes[1]
        return outcomes[0][0]

    return twice


async def test_at_a_table(twice):
    host = await twice("POST", "tables", name="Ann", first_dealer=0, pace="slow")
    table = f"tables/{host.code}"
    await twice("POST", f"{table}/join", name="Bo")
    assert len((await twice("POST", f"{table}/bots", host.token, level="zero")).seats) == 3
    await twice("POST", f"{table}/bots", host.token, level="zero")
    await twice("DELETE", f"{table}/players/3", host.token)
    guest = await twice("POST", f"{table}/players/1/link", host.token)
    await twice("PATCH", table, host.token, order=[2, 1, 0], youngest=2)
    view = await twice("POST", f"{table}/start", host.token)
    view = await twice("POST", f"{table}/moves", guest.token, id=1, version=view.version, move=0)
    view = await twice("POST", f"{table}/propose-take-back", guest.token, version=view.version)
    view = await twice("POST", f"{table}/consent", host.token, proposal=view.proposal.id, agree=True)
    assert view.current.bids == (None, None, None) and view.seats[1].links_reissued == 1


async def test_in_a_club(twice):
    ann = await twice("POST", "clubs", name="Home", member="Ann")
    club = f"clubs/{ann.club}"
    invite = (await twice("POST", f"{club}/invite", ann.token)).invite
    others = [await twice("POST", f"{club}/members", invite=invite, name=name) for name in ("Bo", "Cy", "Di")]
    code = (await twice("POST", f"{club}/devices", ann.token)).code
    assert (await twice("POST", "clubs/codes", code=code)).membership.member == ann.member
    await twice("POST", f"{club}/members/{others[0].member}/link", ann.token)
    members = [each.member for each in (ann, *others)]
    await twice("POST", f"{club}/tables", ann.token, members=members)
    await twice("POST", f"{club}/evenings", ann.token, members=members, games=1)
    sheet = (EXAMPLES / "sheet-long.csv").read_bytes()
    assert (await twice("POST", f"{club}/games", ann.token, content=sheet)).added == 1


async def test_the_key_may_stand_in_the_body(tmp_path):
    async with service_on(tmp_path / "games.db") as service:
        first = await ask(service, "POST", "tables", name="Ann", id="a long secret")
        assert await ask(service, "POST", "tables", name="Ann", key="a long secret") == first
        assert await ask(service, "POST", "tables", name="Ann") != first


async def test_a_key_that_is_used_for_another_request_neither_hides_it_nor_opens_a_seat(tmp_path):
    async with service_on(tmp_path / "games.db") as service:
        ann, bo = [await ask(service, "POST", "tables", key="12345678", name=name) for name in ("Ann", "Bo")]
        assert ann.code != bo.code and ann.token != bo.token
        for clock in (30, 60):
            view = await ask(service, "PATCH", f"tables/{ann.code}", ann.token, key="12345678", clock=clock)
            assert view.clock.seconds == clock
        with pytest.raises(Conflict):
            await ask(service, "POST", f"tables/{ann.code}/start", ann.token, key="12345678")


async def test_a_late_repeat_does_not_undo_what_came_after_it(tmp_path):
    async with service_on(tmp_path / "games.db") as service:
        ann = await ask(service, "POST", "tables", name="Ann")
        for key, clock in (("the first", 30), ("the second", 60), ("the first", 30)):
            view = await ask(service, "PATCH", f"tables/{ann.code}", ann.token, key=key, clock=clock)
        assert view.clock.seconds == 60
