"""`grasshopper join`, against a real server."""

import asyncio
import json
import pickle
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from grasshopper import from_record
from grasshopper.client.connection import Link
from grasshopper.client.following import Follower
from grasshopper.record import result_of
from grasshopper.terminal import table as table_screen
from grasshopper.terminal.app import RemoteApp
from grasshopper.terminal.pages import EndScreen
from grasshopper.terminal.seats import RemoteSeat
from tests.helpers import GRASSHOPPER
from tests.support.server import Server, reserve_port, wait_for

BOTS = """
import pickle

class Noting:
    def choose(self, view):
        print("thinking")
        with open("views", "ab") as file:
            pickle.dump(view, file)
        return view.legal_moves[-1]

class Raising:
    def choose(self, view):
        return view.legal_moves[0] if view.round.number < 3 else 1 / 0

class Cheating:
    def choose(self, view):
        return 99
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def start(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    started = []

    def start(*arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [*GRASSHOPPER, *arguments]
        started.append(subprocess.Popen(command, cwd=tmp_path, encoding="utf-8", bufsize=1, **pipes))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


class Host:
    """Ann, who takes the first legal move, and a bot."""

    def __init__(self, server, max_hand=2):
        body = {"name": "Ann", "rules": {"max_hand": max_hand}, "bots": ["zero"], "first_dealer": 0}
        ticket = httpx.post(f"{server.url}/api/tables", json=body, trust_env=False).json()
        self.ask = Link(server.url, ticket["code"], ticket["token"]).ask
        self.invitation = f"{server.url}/#/t/{ticket['code']}"

    def start(self):
        wait_for(lambda: len(self.ask("GET")["seats"]) == 3)
        return self.ask("POST", "/start", {})

    def play_until(self, done=lambda view: view["phase"] == "finished"):
        def step():
            if done(view := self.ask("GET")):
                return view
            if view["legal_moves"]:
                move = {
                    "id": str(view["revision"]),
                    "version": view["version"],
                    "move": view["legal_moves"][0],
                }
                self.ask("POST", "/moves", move)
            return None

        return wait_for(step)


def test_a_bot_gets_true_views_and_outlasts_a_killed_server(server, start, tmp_path):
    host = Host(server, max_hand=3)
    client = start("join", host.invitation, "--bot", "mine:Noting", "--json")
    assert [seat["program"] for seat in host.start()["seats"]] == [False, False, True]
    host.play_until(lambda view: view["round"] == 3)
    server.kill()
    assert any("Trying again" in line for line in client.stderr)
    server.start()
    host.play_until()
    record = host.ask("GET", "/record")
    ended = from_record(record)
    assert json.loads(client.stdout.read()) == result_of(ended.players, ended.scores, True)
    assert client.wait() == 0
    game = type(ended).start(ended.players, ended.rules, ended.deals, ended.first_dealer)
    with (tmp_path / "views").open("rb") as views:
        for move in (move for round_ in ended.rounds for move in round_.moves()):
            if game.to_move == 2:
                assert pickle.load(views) == game.view(2)
            game = game.after(move)
        assert not views.read()
    assert host.ask("POST", "/rematch", {})["seats"][2]["program"]


@pytest.mark.parametrize(("bot", "cause"), [("Raising", "ZeroDivisionError"), ("Cheating", "illegal move")])
def test_a_failed_bots_seat_is_taken_up_again(server, start, bot, cause):
    host = Host(server)
    client = start("join", host.invitation, "--bot", f"mine:{bot}")
    host.start()
    host.play_until(lambda _: client.poll() is not None)
    last = client.stderr.read().splitlines()[-1]
    assert client.returncode == 1 and cause in last
    again = start("join", re.search(r'join "(.*)"$', last)[1], "--bot", "zero")
    host.play_until()
    assert again.wait() == 0 and bot in again.stdout.read()


def test_what_stands_in_the_way_is_said_in_one_line(server, start):
    host, started = Host(server), Host(server)
    started.ask("POST", "/start", {})
    port, holder = reserve_port()
    with holder:
        cases = {
            "no link": start("join", "BCDFGH"),
            "server says": start("join", f"{server.url}/#/t/BBBBBB"),
            "started": start("join", started.invitation),
            "cannot be loaded": start("join", host.invitation, "--bot", "mine:Nobody"),
            "cannot be reached": start("join", f"http://127.0.0.1:{port}/#/t/BCDFGH"),
        }
        for cause, client in cases.items():
            out, error = client.communicate()
            assert (client.returncode, out, error.count("\n")) == (1, "", 1), error
            assert cause in error
    assert len(host.ask("GET")["seats"]) == 2


def test_a_person_hears_every_move_and_goes_on_after_a_take_back(server, start):
    host = Host(server)
    client = start("join", host.invitation, "--plain", "--name", "Ben")
    host.start()
    told, asked = "", 0
    with ThreadPoolExecutor(1) as ann:
        ann.submit(host.play_until)
        for line in client.stdout:
            told += line
            if card := re.search(r"Your card \((\w+)", line) or line.startswith("Your bid"):
                if (asked := asked + 1) == 2:
                    host.ask("POST", "/propose-take-back", {"version": host.ask("GET")["version"]})
                    wait_for(lambda: host.ask("GET")["practice"])
                client.stdin.write("0\n" if card is True else f"{card[1]}\n")
    view = host.ask("GET")
    assert client.wait() == 0 and view["phase"] == "finished"
    assert all(
        f"Ann plays {play['card']}." in told
        for trick in view["previous"]["tricks"]
        for play in trick["plays"]
        if play["seat"] == 0
    )
    assert f"Ben: total {view['totals'][2]}," in told


def test_the_full_screen_follows_a_game_that_ends_early(server, monkeypatch):
    monkeypatch.setitem(table_screen.BEAT_SECONDS, "normal", 0)
    host = Host(server, max_hand=3)
    follower = Follower(Link.parse(host.invitation).seated("Ben", program=False))
    host.start()
    host.play_until(lambda view: view["to_move"] == 2)
    host.ask("PATCH", "", {"ending": True})

    async def play():
        app = RemoteApp(RemoteSeat(follower))
        async with asyncio.timeout(120), app.run_test(size=(80, 24)) as pilot:
            ending = asyncio.create_task(asyncio.to_thread(host.play_until))
            while not isinstance(app.screen, EndScreen):
                await pilot.press("enter")
            await pilot.pause()
            return await ending, "\n".join(strip.text for strip in app.screen._compositor.render_strips())

    view, shown = asyncio.run(play())
    assert len(view["sheet"]) == 1
    assert f"Ben: total {view['totals'][2]}," in shown


def test_ones_own_bot_is_an_opponent_and_its_failure_loses_nothing(start, tmp_path, monkeypatch):
    monkeypatch.setenv("GRASSHOPPER_DATA", str(tmp_path / "data"))
    client = start("play", "--plain", "--bot", "mine:Cheating", "--players", "2", "--dealer", "0")
    out, error = client.communicate()
    assert client.returncode == 1 and "illegal move" in error and "The game is saved" in out
    (tmp_path / "mine.py").write_text(BOTS.replace("return 99", "return view.legal_moves[0]"))
    assert "--bot mine:Cheating" in start("play", "--plain").communicate("q\n")[1]
    out, error = start("play", "--plain", "--bot", "mine:Cheating").communicate("2\n")
    assert "(Cheating)" in out and "bids 0." in out and not error
