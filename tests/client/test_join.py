"""`grasshopper join` with a bot, and what can stand in its way, against a real server."""

import json
import pickle
import shlex
import signal

import pytest

from grasshopper import from_record
from grasshopper.cli.commands import join
from grasshopper.client import connection
from grasshopper.client.connection import Link, Refused
from grasshopper.errors import Problem, Unavailable
from grasshopper.scorepad.sheet import result_of
from tests.client.hosting import BOTS, Host
from tests.support.server import reserve_port, wait_for


def arguments_in(message):
    return shlex.split(message.rpartition(": grasshopper ")[2])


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
    assert json.loads(client.stdout.read()) == result_of(ended)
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
def test_a_failed_bots_seat_is_taken_up_again(server, start, tmp_path, bot, cause):
    host = Host(server)
    client = start("join", host.invitation, "--bot", f"mine:{bot}")
    host.start()
    host.play_until(lambda _: client.poll() is not None)
    last = client.stderr.read().splitlines()[-1]
    assert client.returncode == 1 and cause in last
    (tmp_path / "mine.py").write_text(f"class {bot}:\n    choose = lambda _, view: view.legal_moves[0]")
    again = start(*arguments_in(last))
    host.play_until()
    assert again.wait() == 0 and bot in again.stdout.read()


def test_the_mark_follows_who_takes_a_seat_up_and_a_bot_agrees_to_everything(server, start):
    host = Host(server)
    seat = host.guest()
    host.start()
    bot = start("join", seat.private, "--bot", "zero")
    assert host.play_until(lambda view: view["to_move"] == 0)["seats"][2]["program"]
    host.let_latecomer_ask()
    wait_for(lambda: host.ask("GET")["seats"][1]["name"] == "Late")
    with pytest.raises(Refused, match="own player"):
        host.ask("PATCH", "/players/2", {"program": False})
    bot.send_signal(signal.SIGINT)
    assert arguments_in(bot.stderr.read().strip().splitlines()[-1]) == ["join", seat.private, "--bot", "zero"]
    start("join", seat.private)
    wait_for(lambda: not host.ask("GET")["seats"][2]["program"])


def test_what_stands_in_the_way_is_said_with_what_to_do(server, monkeypatch):
    monkeypatch.setattr(connection, "SECONDS_BETWEEN_TRIES", 0)
    host, started, full = Host(server), Host(server), Host(server)
    started.ask("POST", "/start", {})
    for _ in range(5):
        full.ask("POST", "/bots", {"level": "zero"})
    replaced = host.guest()
    host.ask("POST", "/players/2/link")
    port, holder = reserve_port()
    cases = [
        ("no link to a table", "BCDFGH", {}),
        ("no table with this code. Check the link", f"{server.url}/#/t/BBBBBB", {}),
        ("already started. .* private link", started.invitation, {}),
        ("is full.* private link", full.invitation, {}),
        ("already called Ann.* --name", host.invitation, {"name": "Ann"}),
        ("belongs to no seat.* Ask the host", f"{replaced.private}x", {}),
        ("no longer works. Ask the host", replaced.private, {}),
        ("cannot be loaded", host.invitation, {"bot": "no_such_module:Nobody"}),
        ("cannot be reached.* again later", f"http://127.0.0.1:{port}/#/t/BCDFGH", {}),
        ("Check the link", host.invitation.replace("/#", "/elsewhere/#"), {}),
    ]
    with holder:
        for message, link, options in cases:
            with pytest.raises(Problem, match=f"^.*{message}.*$"):
                join.command(link, **options)
    assert len(host.ask("GET")["seats"]) == 3


@pytest.mark.parametrize("loss", [Unavailable("store-busy"), KeyboardInterrupt()], ids=["silence", "ctrl-c"])
def test_a_seat_whose_answers_were_all_lost_can_be_claimed(server, start, monkeypatch, loss):
    host, ask = Host(server), Link.ask

    def losing(link, method, route="", body=None):
        answer = ask(link, method, route, body)
        if route == "/join":
            raise loss
        return answer

    monkeypatch.setattr(connection, "SECONDS_BETWEEN_TRIES", 0)
    monkeypatch.setattr(Link, "ask", losing)
    with pytest.raises(Problem, match="may have a seat") as lost:
        join.command(host.invitation, bot="zero")
    host.start()
    again = start("join", host.invitation, "--bot", "zero", *str(lost.value).split()[-2:])
    host.play_until()
    assert again.wait() == 0


def test_a_link_that_is_replaced_during_the_game_ends_in_advice(server, start):
    host = Host(server)
    client = start("join", host.invitation, "--bot", "zero")
    host.start()
    host.play_until(lambda view: view["to_move"] == 0)
    host.ask("POST", "/players/2/link")
    assert client.wait() == 1
    assert "no longer works. Ask the host" in client.stderr.read().splitlines()[-1]


def test_ones_own_bot_is_an_opponent_and_its_failure_loses_nothing(start, tmp_path, monkeypatch):
    monkeypatch.setenv("GRASSHOPPER_DATA", str(tmp_path / "data"))
    client = start("play", "--plain", "--bot", "mine:Cheating", "--players", "2", "--dealer", "0")
    out, error = client.communicate()
    assert client.returncode == 1 and "illegal move" in error and "The game is saved" in out
    (tmp_path / "mine.py").write_text(BOTS.replace("return 99", "return view.legal_moves[0]"))
    assert "--bot mine:Cheating" in start("play", "--plain").communicate("q\n")[1]
    out, error = start("play", "--plain", "--bot", "mine:Cheating").communicate("2\n")
    assert "(Cheating)" in out and "bids 0." in out and not error
