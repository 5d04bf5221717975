"""A server for friends: its passphrase, its backups, its bounds and its stop."""

import asyncio
import json
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import quote

import psutil
import pytest

from benchmarks.serving.bounds import largest_season
from grasshopper.errors import TooMany, Unavailable
from grasshopper.service import jobs, rates
from grasshopper.store import locate
from grasshopper.store.listing import list_tables
from tests.support.client import Seat, client_of, error_of, ok
from tests.support.server import Server, wait_for

PASSPHRASE = "grüne Wiese 100%"
KNOWS = {"X-Grasshopper-Passphrase": quote(PASSPHRASE)}


@pytest.fixture(scope="module")
def friends(tmp_path_factory):
    folder = tmp_path_factory.mktemp("friends")
    flags = ("--passphrase", PASSPHRASE, "--backups", folder / "backups", "--trusted-proxy", "127.0.0.1")
    with Server(folder, *flags) as server:
        yield server


def test_only_opening_a_table_needs_the_passphrase(friends):
    with client_of(friends.url) as guest, client_of(friends.url, headers=KNOWS) as host:
        for route in ("/api/tables", "/api/daily/today"):
            assert error_of(guest.post(route, json={"name": "Ann"})) == (403, "server-passphrase-needed")
        assert Seat.host(host).through(guest).guest("Ben").view()["phase"] == "lobby"
        decomposed = {"X-Grasshopper-Passphrase": quote("gru\u0308ne Wiese 100% ")}
        ok(guest.post("/api/tables", json={"name": "Ann"}, headers=decomposed))
    assert "Wiese" not in friends.output


def test_guesses_are_limited_and_retry_after_says_for_how_long(friends):
    with client_of(friends.url, headers={"X-Forwarded-For": "192.0.2.1"}) as http:
        began = time.time()
        for guess in range(rates.WRONG_PASSPHRASES.times):
            answer = http.post("/api/tables", json={"name": "A"}, headers=dict.fromkeys(KNOWS, f"%ff{guess}"))
            assert error_of(answer) == (403, "server-passphrase-wrong")
        answer = http.post("/api/tables", json={"name": "A"}, headers=KNOWS)
    assert answer.status_code == 429
    assert 0 <= rates.WRONG_PASSPHRASES.seconds - int(answer.headers["retry-after"]) <= time.time() - began


def test_a_rate_limit_does_not_outlast_a_clock_that_is_set_back(monkeypatch):
    limiter, rate, now = rates.Limiter(True), rates.Rate("once", 1, 60), time.time()
    limiter.hit(rate, "one")
    monkeypatch.setattr(time, "time", lambda: now - 3600)
    with pytest.raises(TooMany) as refused:
        limiter.hit(rate, "one")
    assert refused.value.retry_after <= 60
    later = time.monotonic() + 61
    monkeypatch.setattr(time, "monotonic", lambda: later)
    limiter.hit(rate, "one")


def test_a_backup_is_made_at_the_start(friends):
    wait_for(lambda: "backed up" in friends.output)
    (backup,) = (friends.folder / "backups").iterdir()
    assert all(each.state != "damaged" for each in list_tables(locate(str(backup))))


def test_large_bodies_wait_unread_and_leave_room_for_others(friends):
    head = "POST /api/pad/season HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: 192.0.2.2\r\n"
    with ExitStack() as stack, client_of(friends.url) as http:
        senders = [stack.enter_context(socket.create_connection(("127.0.0.1", friends.port))) for _ in "abc"]
        for sender in senders:
            sender.sendall(f"{head}Content-Length: 5000000\r\nExpect: 100-continue\r\n\r\n".encode())
            assert sender is senders[-1] or b"100 Continue" in sender.recv(100)
        ok(http.post("/api/pad/season", content=largest_season(50)))
        with pytest.raises(BlockingIOError):
            senders[-1].recv(100, socket.MSG_DONTWAIT)
        senders[0].close()
        assert b"100 Continue" in senders[-1].recv(100)


def test_a_season_takes_no_room_in_the_server_and_no_worker_holds_up_its_stop(friends):
    process = psutil.Process(friends.pid)
    with client_of(friends.url) as http, ThreadPoolExecutor() as pool:
        before = process.memory_info().rss
        assert ok(http.post("/api/pad/season", content=largest_season(1500)))
        assert process.memory_info().rss - before < 20e6
        workers = [each for each in process.children() if "spawn_main" in json.dumps(each.cmdline())]
        for worker in workers:
            worker.send_signal(signal.SIGSTOP)
        asked = [pool.submit(http.post, "/api/pad/season", content=largest_season(1)) for _ in range(2)]
        wait_for(lambda: len(process.net_connections()) > 2)
        assert friends.stop() == 0
    assert workers and not any(worker.is_running() for worker in workers)
    assert all(each.exception() or each.result().status_code == 503 for each in asked)
    assert json.loads(friends.output.splitlines()[-1])["event"] == "stopped"


def test_askers_take_turns_and_none_can_fill_the_queue():
    async def scenario():
        queue, order = jobs.Jobs(None, "background"), []

        def ask(who, number):
            async def job():
                order.append(f"{who} {number}")

            jobs.asker.set(who)
            return queue.start(f"{who} {number}", job)

        started = [ask("class", number) for number in range(2 + jobs.MOST_WAITING_FOR_ONE)]
        with pytest.raises(Unavailable) as refused:
            ask("class", "last")
        started.append(ask("gran", 0))
        assert [queue.place(key) for key in ("class 0", "class 2", "gran 0", "class 3")] == [0, 1, 2, 3]
        await asyncio.gather(*started)
        assert order.index("gran 0") == 3 and refused.value.retry_after

    asyncio.run(scenario())
