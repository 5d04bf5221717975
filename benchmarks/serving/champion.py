"""A game against champions that have never been compiled, while another table plays."""

import argparse
import asyncio
import json
import statistics
from pathlib import Path

import psutil
from websockets.asyncio.client import connect

from benchmarks.serving.clients import HOST, Http, Table, Tally
from tests.support.server import Server


async def _play_against(port: int, bots: list[str]) -> None:
    line = Http(port)
    seat = json.loads(await line.post("/api/tables", {"name": "Ann", "bots": bots, "start": True}))
    path = f"/api/tables/{seat['code']}"
    async with connect(f"ws://{HOST}:{port}{path}/live", proxy=None) as socket:
        await socket.send(json.dumps({"token": seat["token"]}))
        while (view := json.loads(await socket.recv())["view"])["phase"] != "finished":
            if view["legal_moves"]:
                body = {"id": view["version"], "version": view["version"], "move": view["legal_moves"][0]}
                await line.post(f"{path}/moves", body, seat["token"])
    line.close()


async def measure(folder: Path, _asked: argparse.Namespace) -> None:
    for bots in (["casual"] * 3, ["champion"] * 3, ["champion", "expert", "casual"]):
        place = folder / "-".join(bots)
        with Server(place, env={"XDG_CACHE_HOME": str(place), "NUMBA_CACHE_DIR": str(place)}) as server:
            process, memory = psutil.Process(server.pid), 0
            other, tally = Table(server.port, 10, seed=0), Tally()
            await other.open()
            game = asyncio.create_task(_play_against(server.port, bots))
            while not game.done():
                await other.move(tally)
                memory = max(memory, sum(each.memory_info().rss for each in (process, *process.children())))
                await asyncio.sleep(0.02)
            await game
            other.close()
            assert "bot failed" not in server.output, server.output
        times = [seconds * 1000 for _, seconds in tally.moves]
        print(f"{', '.join(bots)}: {memory / 1e6:.0f} MB at most, workers included", end="; ")
        print(f"a move at another table: median {statistics.median(times):.1f} ms, most {max(times):.0f} ms")
