"""Choices are judged while the game goes on, and nothing of a round is kept or shown before its end."""

import asyncio

import pytest

from grasshopper.coach import judge, review
from grasshopper.data import to_json
from tests.support.service import ask, play_out, service_on


@pytest.mark.anyio
async def test_the_review_is_there_when_the_game_ends(tmp_path, monkeypatch):
    weighed, weigh = [], judge.weigh
    monkeypatch.setattr(judge, "weigh", lambda view: weighed.append(view) or weigh(view))
    monkeypatch.setattr("grasshopper.workers.Pools.run", lambda _self, _lane, *job: asyncio.to_thread(*job))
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
