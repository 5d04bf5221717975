"""The server under load, on loopback, with the server on one core and its clients on another.

python -m benchmarks.load paced       each table moves every 2 s
python -m benchmarks.load saturation  moves a second, beside a bare handler
python -m benchmarks.load growth      a move in round 19 against round 2, and with ten times the games
python -m benchmarks.load champion    memory with one table of bots, and another table while they compile
python -m benchmarks.load bounds      memory and a move during 12 large seasons and 30 reviews, and SIGTERM
python -m benchmarks.load upload      a move during one upload of 8,000 games to a club
"""

import argparse
import asyncio
import gc
import itertools
import os
import random
import socket
import statistics
import sys
import tempfile
import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

import httpx
import psutil
import uvloop

from benchmarks.serving import bounds, champion
from benchmarks.serving.clients import HOST, Http, Table, Tally
from benchmarks.serving.stocking import TOKENS, WHOLE_GAME, stock
from grasshopper.server.process.tuning import tune_process
from tests.support.postgres import Postgres
from tests.support.server import Server, wait_for

MOST_TABLES = 2_000
MOST_SECONDS = 1_200
_COLLECTING_EVERY = """
from grasshopper.cli import main
from grasshopper.server.process import tuning
tuning.SECONDS_BETWEEN_FULL_COLLECTIONS = {seconds}
main()
"""
_CORES = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []


def on_its_own_core(server: Server) -> psutil.Process:
    process = psutil.Process(server.pid)
    if len(_CORES) > 1:
        for thread in process.threads():
            os.sched_setaffinity(thread.id, _CORES[:1])
        os.sched_setaffinity(0, _CORES[1:])
    return process


def processor_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def full_collections(server: Server) -> int:
    metrics = httpx.get(f"{server.url}/metrics", trust_env=False).text
    return int(metrics.partition('python_gc_collections_total{generation="2"} ')[2].partition(".")[0])


@asynccontextmanager
async def seated(
    server: Server, count: int, max_hand: int = 10, codes: Sequence[str] = ()
) -> AsyncIterator[list[Table]]:
    tables = [Table(server.port, max_hand, seed) for seed in range(count)]
    for start in range(0, count, 50):
        some = enumerate(tables[start : start + 50], start)
        await asyncio.gather(
            *(each.sit_down(codes[at], TOKENS) if codes else each.open() for at, each in some)
        )
    # A pause of the clients' own would be counted against the server.
    gc.disable()
    yield tables
    for table in tables:
        table.close()


async def all_of(
    work: Sequence[Callable[[], Awaitable[None]]], seconds: float, tally: Tally, pace: float = 0
) -> None:
    """Each piece of work again and again: every `pace` seconds, or else as fast as it goes."""
    end, chance = time.monotonic() + seconds, random.Random(0)

    async def repeat(once: Callable[[], Awaitable[None]]) -> None:
        due = time.monotonic() + chance.uniform(0, pace)
        try:
            async with asyncio.timeout(seconds + 30):
                while max(due, time.monotonic()) < end:
                    if pace:
                        await asyncio.sleep(due - time.monotonic())
                        due += pace
                    await once()
        except (RuntimeError, OSError, EOFError) as error:
            tally.errors.append(repr(error))

    await asyncio.gather(*map(repeat, work))


async def play(tables: Sequence[Table], seconds: float, pace: float = 0) -> Tally:
    tally = Tally()
    await all_of([partial(table.move, tally) for table in tables], seconds, tally, pace)
    return tally


async def paced(folder: Path, asked: argparse.Namespace) -> None:
    count, seconds = asked.tables or 1000, asked.seconds or 60
    # A 20-round game takes 16 minutes at this pace, so the first games are joined at every stage.
    stages = [index * WHOLE_GAME // count for index in range(count)]
    codes = stock(asked.database, stages) if asked.max_hand == 10 else []
    server = Server(folder, "--no-rate-limit", database=asked.database)
    # One full collection falls into the run, and so weighs more than it does every ten minutes.
    server.command[1:3] = ["-c", _COLLECTING_EVERY.format(seconds=seconds * 3 // 4 + 15)]
    with server:
        process = on_its_own_core(server)
        async with seated(server, count, asked.max_hand, codes) as tables:
            before, collections = processor_seconds(process), full_collections(server)
            tally = await play(tables, seconds, pace=2)
            print(f"full garbage collections: {full_collections(server) - collections}")
            spent, memory = processor_seconds(process) - before, process.memory_info().rss
    times = [seconds * 1000 for _, seconds in tally.moves]
    print(f"a view: {tally.view_bytes / len(times) / 1000:.1f} KB on average")
    cuts = statistics.quantiles(times, n=100)
    print(
        f"{count} tables: {len(times)} moves, {tally.games} games finished, {len(tally.errors)} errors",
        *tally.errors[:3],
    )
    print(f"to the last update, in ms: median {cuts[49]:.1f}, 99% {cuts[98]:.1f}, most {max(times):.0f}")
    print(
        f"{memory / 1e6:.0f} MB, {spent / seconds:.0%} of a core, {spent / len(times) * 1000:.2f} ms a move"
    )


async def bare_rate(folder: Path, where: str, count: int, seconds: float) -> float:
    bare = Server(folder / where)
    bare.command = [
        sys.executable,
        "-m",
        "benchmarks.serving.bare",
        str(bare.port),
        str(bare.database),
        where,
    ]
    with bare:
        wait_for(lambda: _listens(bare.port))
        on_its_own_core(bare)
        tally, lines, numbers = Tally(), [Http(bare.port) for _ in range(count)], itertools.count()

        async def once(line: Http) -> None:
            await line.post("/moves", {"id": str(uuid.uuid4()), "version": next(numbers), "move": "R7"})

        await all_of([partial(once, line) for line in lines], seconds, tally)
        for line in lines:
            line.close()
    assert not tally.errors, tally.errors
    return next(numbers) / seconds


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


async def saturation(folder: Path, asked: argparse.Namespace) -> None:
    count, seconds = asked.tables or 50, asked.seconds or 20
    with Server(folder, "--no-rate-limit", database=asked.database) as server:
        process = on_its_own_core(server)
        async with seated(server, count, asked.max_hand) as tables:
            before = processor_seconds(process)
            tally = await play(tables, seconds)
            busy = (processor_seconds(process) - before) / seconds
    rate = len(tally.moves) / seconds
    print(f"server: {rate:.0f} moves a second, each sent to 4 sockets, at {busy:.0%} of its core")
    print(f"{tally.games} games finished, {len(tally.errors)} errors", *tally.errors[:3])
    rates = {where: await bare_rate(folder, where, count, seconds / 2) for where in ("loop", "thread")}
    print(f"bare handler: {rates['loop']:.0f} a second on the loop, {rates['thread']:.0f} on a thread")
    print(f"ratio to the faster: {rate / max(rates.values()):.2f}")


async def growth(folder: Path, asked: argparse.Namespace) -> None:
    """One table at a time, on two servers in turn, so that the machine's moods fall on both alike."""
    sizes = (asked.tables or 300, 10 * (asked.tables or 300))
    tallies = {size: Tally() for size in sizes}
    with ExitStack() as stack:
        servers = [Server(folder / str(size), "--no-rate-limit") for size in sizes]
        for size, server in zip(sizes, servers, strict=True):
            stock(server.database, [WHOLE_GAME] * size)
            on_its_own_core(stack.enter_context(server))
        async with seated(servers[0], 1) as few, seated(servers[1], 1) as many:
            for _ in range(10 * WHOLE_GAME):
                for size, (table,) in zip(sizes, (few, many), strict=True):
                    await table.move(tallies[size])

    def median(size: int, number: int | None = None) -> float:
        return 1000 * statistics.median(
            took for round_, took in tallies[size].moves if number in (None, round_)
        )

    early, late, small, large = median(sizes[0], 2), median(sizes[0], 19), median(sizes[0]), median(sizes[1])
    print(f"round 2: {early:.2f} ms, round 19: {late:.2f} ms, ratio {late / early:.2f}")
    print(f"{sizes[0]} stored games: {small:.2f} ms, {sizes[1]}: {large:.2f} ms, ratio {large / small:.2f}")
    print(f"on disk: {Path(servers[1].database).stat().st_size / sizes[1] / 1000:.0f} KB a game")


def main() -> None:
    runs = {
        "paced": paced,
        "saturation": saturation,
        "growth": growth,
        "champion": champion.measure,
        "bounds": bounds.measure,
        "upload": bounds.upload,
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=runs)
    parser.add_argument("--tables", type=int, choices=range(1, MOST_TABLES + 1), metavar=f"1..{MOST_TABLES}")
    parser.add_argument(
        "--seconds", type=int, choices=range(4, MOST_SECONDS + 1), metavar=f"4..{MOST_SECONDS}"
    )
    parser.add_argument("--max-hand", type=int, choices=range(1, 11), default=10)
    parser.add_argument("--postgres", action="store_true", help="for paced and saturation")
    parser.add_argument("--route", action="store_true", help="send moves by the route, not on the socket")
    asked = parser.parse_args()
    Table.moves_by_route = asked.route
    tune_process()
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        asked.database = (
            stack.enter_context(Postgres()).new_database() if asked.postgres else folder / "games.db"
        )
        uvloop.run(runs[asked.what](folder, asked))


if __name__ == "__main__":
    main()
