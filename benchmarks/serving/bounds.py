"""The server's memory and a live table's moves, while a class has games reviewed and seasons pour in."""

import argparse
import asyncio
import json
import random
import statistics
import time
from collections import Counter
from collections.abc import Awaitable
from datetime import date, timedelta
from pathlib import Path

import httpx
import psutil

from benchmarks.season import played_record
from benchmarks.serving.clients import Table, Tally
from grasshopper.rules import Rules
from tests.support.server import Server

_CLASS = 30
_SEASONS = 12


def largest_season(games: int = 5_000) -> bytes:
    rounds = [{"bids": [0] * 4, "tricks": [size, 0, 0, 0]} for size in Rules().hands]
    game = {"players": ["Ann", "Ben", "Cy", "Di"], "max_hand": 10, "rounds": rounds}
    season = {"games": [game | {"id": str(number)} for number in range(games)]}
    return json.dumps(season, separators=(",", ":")).encode()


async def moves_beside(
    table: Table, process: psutil.Process, title: str, *requests: Awaitable[object]
) -> None:
    tally, began, memory = Tally(), time.monotonic(), 0
    work = asyncio.gather(*requests)
    while not work.done():
        await table.move(tally)
        memory = max(memory, process.memory_info().rss)
        await asyncio.sleep(0.02)
    await work
    times = [seconds * 1000 for _, seconds in tally.moves]
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    print(f"{title}: {time.monotonic() - began:.1f} s, {memory / 1e6:.0f} MB")
    print(f"  {len(times)} moves, in ms: median {cuts[49]:.1f}, 99% {cuts[98]:.1f}, most {max(times):.0f}")


def sheet_of_short_games(games: int) -> bytes:
    """Each has an id of its own, and a date. 8,000 are about as many as a file's megabyte holds."""
    rows, chance = ["game,date,round,Ann bid,Ann tricks,Bo bid,Bo tricks"], random.Random(games)
    for game in range(games):
        for number in (1, 2):
            taken, day = chance.randrange(2), date(2000, 1, 1) + timedelta(game)
            rows.append(f"game-{game:012},{day},{number},{chance.randrange(2)},{taken},0,{1 - taken}")
    return "\n".join(rows).encode()


async def upload(folder: Path, asked: argparse.Namespace) -> None:
    async def add(games: int) -> None:
        club = (await http.post("/api/clubs", json={"name": "Club", "member": "Ann"})).json()
        path, headers = f"/api/clubs/{club['club']}", {"Authorization": f"Bearer {club['token']}"}
        answer = await http.post(f"{path}/games", content=sheet_of_short_games(games), headers=headers)
        assert (await http.get(path, headers=headers)).json()["game_count"] == games, answer.text

    with Server(folder, database=asked.database) as server:
        process, table = psutil.Process(server.pid), Table(server.port, 10, 0)
        await table.open()
        async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=600) as http:
            await add(1)
            for games in (2_000, 8_000):
                await moves_beside(table, process, f"{games} games and the club's page", add(games))
        table.close()


async def measure(folder: Path, asked: argparse.Namespace) -> None:
    statuses: Counter[int] = Counter()
    records, season = [played_record(seed) for seed in range(_CLASS)], largest_season()

    async def ask(method: str, path: str, body: bytes | None = None) -> httpx.Response:
        answer = await http.request(method, f"/api/{path}", content=body)
        statuses[answer.status_code] += 1
        return answer

    async def review(record: object) -> None:
        opened = (await ask("POST", "reviews", json.dumps(record).encode())).json()
        path, end = f"reviews/{opened['id']}/seats/0?known=20", time.monotonic() + (asked.seconds or 60)
        while not (await ask("GET", path)).json().get("complete") and time.monotonic() < end:
            await asyncio.sleep(1)

    async def beside_a_table(title: str, *requests: Awaitable[object]) -> None:
        await moves_beside(table, process, title, *requests)
        print(f"  statuses {dict(statuses)}")
        statuses.clear()

    with Server(folder, database=asked.database) as server:
        process, table = psutil.Process(server.pid), Table(server.port, 10, 0)
        await table.open()
        async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=600) as http:
            seasons = [ask("POST", "pad/season", season) for _ in range(_SEASONS)]
            await beside_a_table(f"{_SEASONS} seasons of {len(season) / 1e6:.1f} MB", *seasons)
            await beside_a_table(f"{_CLASS} reviews", *map(review, records), ask("GET", "puzzles/zero/1"))
            last = asyncio.gather(
                review(played_record(_CLASS)), ask("POST", "pad/season", season), return_exceptions=True
            )
            await asyncio.sleep(1)
            began = time.monotonic()
            status = await asyncio.to_thread(server.stop)
            print(f"SIGTERM during both: status {status} after {time.monotonic() - began:.1f} s")
            await last
        table.close()
