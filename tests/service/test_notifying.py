"""Slow games in which pages open, hide and close at random, with a push service that sometimes refuses."""

import asyncio
import json
import random
import time
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from grasshopper.errors import Problem
from grasshopper.service import notifying
from grasshopper.table.keys import digest
from tests.support.push import subscription_at
from tests.support.service import ask, play_out, service_on

pytestmark = pytest.mark.anyio
HOUR = 3600
NAMES = ("Ann", "Bo", "Cy")


class PushService:
    def __init__(self, chance):
        self.chance, self.told = chance, {name: [] for name in NAMES}

    def service_of(self, endpoint):
        return endpoint

    async def send(self, subscription, push):
        if self.chance.random() < 0.3:
            return "later"
        self.told[subscription["endpoint"]].append(json.loads(push.message)["kind"])
        return "done"


class Page:
    def __init__(self, hidden):
        self.hidden, self.stack = hidden, AsyncExitStack()

    async def tell(self):
        pass


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=time.time())
    monkeypatch.setattr(time, "time", lambda: clock.now)
    monkeypatch.setattr(notifying, "RETRY_SECONDS", (0,) * 20)
    return clock


async def half_a_minute(service, clock):
    for _ in range(2):
        clock.now += 16
        await service.automation.tick()
        await asyncio.gather(*service.tasks.running)
        await service.notifier.tick()
        await asyncio.gather(*service.tasks.running)


async def slow_table(service, **options):
    host = await ask(service, "POST", "tables", name="Ann", pace="slow", rules={"max_hand": 2}, **options)
    path = f"tables/{host.code}"
    tokens = [
        host.token,
        *[(await ask(service, "POST", f"{path}/join", name=name)).token for name in NAMES[1:]],
    ]
    for name, token in zip(NAMES, tokens, strict=True):
        await ask(service, "PUT", f"{path}/push", token, subscription=subscription_at(name))
    await ask(service, "POST", f"{path}/start", host.token)
    return await service.rooms.find(host.code), path, tokens


@pytest.mark.parametrize("seed", range(6))
async def test_whoever_is_waited_for_and_not_looking_is_told_soon_and_once(tmp_path, clock, seed):
    chance, pages, due = random.Random(seed), {}, {}
    pushes = PushService(random.Random(seed))
    async with service_on(tmp_path / "games.db", pushes) as service:
        room, path, tokens = await slow_table(service)
        while not room.table.finished:
            before = {name: len(told) for name, told in pushes.told.items()}
            await half_a_minute(service, clock)
            held = [{"code": room.table.code, "token": token} for token in tokens]
            rows = await ask(service, "POST", "waiting", seats=held)
            for seat, (name, token) in enumerate(zip(NAMES, tokens, strict=True)):
                view, waits = room.view(digest(token)), rows[seat].table.waits
                is_asked = view.proposal is not None and seat in view.proposal.undecided
                may_move = bool(view.legal_moves) and view.proposal is None
                assert waits == ("question" if is_asked else "turn" if may_move else None)
                occasion = waits, view.proposal.id if is_asked else (view.version, room.table.news)
                is_looking = seat in pages and not pages[seat].hidden
                is_new = bool(waits) and not is_looking and occasion not in due.setdefault(name, [])
                due[name] = due.get(name, []) + [occasion] * is_new
                duties = [kind for kind in pushes.told[name][before[name] :] if kind in ("turn", "question")]
                assert duties == [waits] * is_new

            seat = chance.randrange(3)
            if seat in pages:
                await pages.pop(seat).stack.aclose()
            if chance.random() < 0.6:
                page = pages[seat] = Page(hidden=chance.random() < 0.5)
                await page.stack.enter_async_context(room.followed_by(page, seat))
            await try_something(service, room, path, tokens, chance)
        for page in pages.values():
            await page.stack.aclose()


async def try_something(service, room, path, tokens, chance):
    token = tokens[room.table.to_move] if chance.random() < 0.7 else chance.choice(tokens)
    view, kind = room.view(digest(token)), chance.random()
    try:
        if view.paused or kind < 0.05:
            await ask(service, "PATCH", path, tokens[0], paused=not view.paused)
        elif view.proposal:
            await ask(service, "POST", f"{path}/consent", token, proposal=view.proposal.id, agree=kind < 0.7)
        elif kind < 0.7 and view.legal_moves:
            await ask(
                service,
                "POST",
                f"{path}/moves",
                token,
                id=view.version,
                version=view.version,
                move=view.legal_moves[0],
            )
        else:
            await ask(service, "POST", f"{path}/propose-take-back", token, version=view.version)
    except Problem as refusal:
        assert refusal.status == 409
    await asyncio.sleep(0)


async def test_news_and_the_clocks_warning_come_once_across_restarts(tmp_path, clock):
    pushes = PushService(random.Random(1))
    async with service_on(tmp_path / "games.db", pushes) as service:
        _, path, tokens = await slow_table(service, first_dealer=0, clock=10 * HOUR)
        await half_a_minute(service, clock)
    assert pushes.told == {"Ann": ["started"], "Bo": ["turn"], "Cy": ["started"]}
    for hours in (7, 1.5, 0.5):
        clock.now += hours * HOUR
        async with service_on(tmp_path / "games.db", pushes) as service:
            await service.automation.take_over_due_tables()
            await half_a_minute(service, clock)
    assert pushes.told["Bo"] == ["turn", "clock"]
    async with service_on(tmp_path / "games.db", pushes) as service:
        for wish in ({"paused": True}, {"paused": False}, {"clock": None, "ending": True}):
            await ask(service, "PATCH", path, tokens[0], **wish)
            await half_a_minute(service, clock)
        room = await play_out(service, path.partition("/")[2], tokens)
        await half_a_minute(service, clock)
        following = await ask(service, "POST", f"{path}/rematch", tokens[0])
        await half_a_minute(service, clock)
        (row,) = await ask(service, "POST", "waiting", seats=[{"code": room.table.code, "token": tokens[2]}])
    assert pushes.told["Cy"] == ["started", "resumed", "ended", "rematch"] and pushes.told["Bo"][2] == "turn"
    assert (row.table.phase, row.table.round, row.table.rematch) == ("finished", 1, following.code)
