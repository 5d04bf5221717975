"""Reviews: a seat's own choices are judged, while the game goes on."""

import asyncio

import pytest

from grasshopper.coach import judge, review
from grasshopper.data import to_json
from tests.coach.games import KEPT_THE_TWENTY
from tests.support.service import ask, play_out, service_on


@pytest.fixture(autouse=True)
def _workers_in_this_process(monkeypatch):
    monkeypatch.setattr("grasshopper.workers.Pools.run", lambda _self, _lane, *job: asyncio.to_thread(*job))


@pytest.mark.anyio
async def test_the_review_is_there_when_the_game_ends(tmp_path, monkeypatch):
    weighed, weigh = [], judge.weigh
    monkeypatch.setattr(judge, "weigh", lambda view: weighed.append(view) or weigh(view))
    review.judge_choice.cache_clear()
    async with service_on(tmp_path / "games.db") as service:
        rules = {"hands": [1, 4], "scoring": {"zero": 5}}
        ticket = await ask(service, "POST", "tables", name="Ann", bots=["zero"], rules=rules, start=True)
        table, room = f"tables/{ticket.code}", await service.rooms.find(ticket.code)
        judged_in_play = 0
        while not room.table.finished:
            await play_out(service, ticket.code, [ticket.token], moves=1)
            await asyncio.gather(*service.automation.acting.values())
            judged_in_play = len(weighed)
            assert await ask(service, "POST", f"{table}/review-ahead", ticket.token) is None
            await asyncio.gather(*service._ahead.running.values())
        record = to_json(await ask(service, "GET", f"{table}/record")).encode()
        game = await ask(service, "POST", "reviews", content=record)
        ready = await ask(service, "GET", f"reviews/{game.id}/seats/0")
    assert ready.complete
    choices = sum(len(each.decisions) for each in ready.rounds)
    assert choices == judged_in_play == len(weighed) > 2
    assert {view.seat for view in weighed} == {0}


@pytest.mark.anyio
@pytest.mark.parametrize(("place", "tricks"), [(2, [1]), (5, [None]), (0, [None, 1]), (4, [None, 1])])
async def test_nobody_is_blamed_for_the_clocks_moves(tmp_path, place, tricks):
    # North bids third, and plays its blunder after three bids and two cards.
    record = to_json(KEPT_THE_TWENTY | {"stood_in": [{"round": 2, "place": place}]}).encode()
    async with service_on(tmp_path / "games.db") as service:
        seat = f"reviews/{(await ask(service, 'POST', 'reviews', content=record)).id}/seats/0"
        while not (review := await ask(service, "GET", seat)).complete:
            await asyncio.gather(*service._reviewing.running.values())
        tally = await ask(service, "GET", f"{seat}/tally")
    assert [made.trick for made in review.rounds[1].decisions] == tricks
    assert tally.choices == review.summary.choices == 1 + len(tricks)
    assert bool(review.rounds[1].puzzles) == bool(tally.cards.own) == (1 in tricks)
