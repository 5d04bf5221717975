"""A person in the terminal, at a real server's table."""

import asyncio
import os
import pty
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from grasshopper.client.following import Follower
from grasshopper.record import read_record
from grasshopper.terminal import table as table_screen
from grasshopper.terminal.app import RemoteApp
from grasshopper.terminal.pages import EndScreen
from grasshopper.terminal.seats import RemoteSeat
from tests.client.hosting import Host
from tests.support.server import wait_for
from tests.terminal.screens import screen, until


def bens_turn(host):
    return host.play_until(lambda view: view["to_move"] == 2)


def started(server, **options):
    """Ann bids first, then the bot, and then Ben."""
    host = Host(server, **options)
    seat = host.guest()
    host.ask("PATCH", "", {"youngest": 2})
    host.start()
    bens_turn(host)
    return host, seat


def hear(stream, wanted):
    return next(line for line in stream if wanted in line)


def test_a_person_hears_every_move_and_the_record_is_kept(server, start):
    host = Host(server)
    client = start("join", host.invitation, "--plain", "--name", "Ben")
    host.start()
    told = ""
    with ThreadPoolExecutor(1) as ann:
        ann.submit(host.play_until)
        for line in client.stdout:
            told += line
            if card := re.search(r"Your card \((\w+)", line) or line.startswith("Your bid"):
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
    assert "q leave; your seat is kept" in told and "save and quit" not in told
    assert "review FILE --seat 2" in told
    assert read_record(Path(re.search("game is in (.*)", told)[1])) == host.ask("GET", "/record")


def test_a_question_interrupts_the_prompt_and_only_a_yes_agrees(server, start):
    host, seat = started(server)
    client = start("join", seat.private)
    hear(client.stdout, "Your bid")
    client.stdin.write("h\n")
    hear(client.stdout, "has not allowed hints")
    host.let_latecomer_ask()
    hear(client.stdout, "Late would like to play instead of Pip. Do you agree? (y/n)")
    client.stdin.write("n\n")
    hear(client.stdout, "Your bid")
    assert [each["name"] for each in host.ask("GET")["seats"]] == ["Ann", "Pip", "Ben"]
    host.propose_take_back()
    for typed in ("", "0", "y"):
        hear(client.stdout, "Ann would like to take back a move")
        assert host.ask("GET")["proposal"]["undecided"] == [2]
        client.stdin.write(f"{typed}\n")
    hear(client.stdout, "Your cards")
    assert host.ask("GET")["practice"]
    bens_turn(host)
    hear(client.stdout, "Your bid")


def run_out_the_clock(host, seat):
    host.ask("PATCH", "", {"clock": 1})
    wait_for(lambda: host.ask("GET")["seats"][2]["late_moves"])
    host.ask("PATCH", "", {"clock": None})


def pause(host, seat):
    host.ask("PATCH", "", {"paused": True})


def move_elsewhere(host, seat):
    seat.ask("POST", "/moves", {"id": "phone", "version": seat.table()["version"], "move": 0})


@pytest.mark.parametrize(
    ("happen", "reason"),
    [(run_out_the_clock, "time ran out"), (pause, "is paused"), (move_elsewhere, "already moved on")],
)
def test_a_move_that_comes_too_late_gets_its_reason(server, start, happen, reason):
    host, seat = started(server)
    client = start("join", seat.private)
    hear(client.stdout, "Your bid")
    happen(host, seat)
    hear(client.stdout, "Press Enter")
    client.stdin.write("1\n")
    assert reason in hear(client.stderr, "Your move 1 was not made.")


def test_at_a_keyboard_the_plain_game_offers_the_review_of_ones_own_seat(server, start):
    host, seat = started(server)
    host.ask("PATCH", "", {"ending": True})
    seat.ask("PATCH", "/players/2", {"stand_in": True})
    host.play_until()
    ours, theirs = pty.openpty()
    os.write(ours, b"y\n")
    told = start("join", seat.private, stdin=theirs).stdout.read()
    for end in (ours, theirs):
        os.close(end)
    assert re.search(r"(?s)review your game\? \(y/n\).*Round 1, trump.*Ben: \d of 1 choice", told)


def drive(seat, script, monkeypatch):
    monkeypatch.setitem(table_screen.BEAT_SECONDS, "normal", 0)

    async def run():
        app = RemoteApp(RemoteSeat(follower))

        async def shows(text):
            await until(pilot, lambda: text in screen(app))

        async with asyncio.timeout(240), app.run_test(size=(80, 24)) as pilot:
            await script(app, pilot, shows)

    follower = Follower(seat)
    try:
        asyncio.run(run())
    finally:
        follower.stop()


def test_the_full_screen_asks_for_consent_and_tells_of_the_clock(server, monkeypatch):
    host, seat = started(server)

    async def script(app, pilot, shows):
        await shows("How many tricks")
        await pilot.press("h")
        await shows("has not allowed hints")
        host.let_latecomer_ask()
        await shows("Late would like to play instead of Pip.")
        await pilot.press("enter", "n")
        await shows("How many tricks")
        assert host.ask("GET")["seats"][1]["bot"]
        host.propose_take_back()
        await shows("Ann would like to take back a move (bid 0).")
        host.ask("POST", "/consent", {"proposal": host.ask("GET")["proposal"]["id"], "agree": False})
        await shows("How many tricks")
        host.propose_take_back()
        await shows("Do you agree? (y/n)")
        await pilot.press("y")
        await shows("Ann is thinking")
        assert bens_turn(host)["practice"]
        await shows("How many tricks")
        run_out_the_clock(host, seat)
        await shows("Your time ran out")
        await pilot.press("?")
        await shows("private link")
        assert app.screen.query_one(".body").max_scroll_y == 0

    drive(seat, script, monkeypatch)


def test_the_full_screen_follows_a_game_that_ends_early_and_reviews_it(server, monkeypatch):
    host, seat = started(server, max_hand=3)
    host.ask("PATCH", "", {"ending": True})
    host.ask("PATCH", "/players/0", {"program": True})

    async def script(app, pilot, shows):
        await shows("program")
        ending = asyncio.create_task(asyncio.to_thread(host.play_until))
        while not isinstance(app.screen, EndScreen):
            await pilot.press("enter")
        view = await ending
        assert len(view["sheet"]) == 1
        await shows(f"Ben: total {view['totals'][2]},")
        await pilot.press("n", "r")
        await shows("of 1 choice gave nothing away")
        assert "Ben: " in screen(app) and "Round 1, trump" in screen(app)

    drive(seat, script, monkeypatch)


def test_the_full_screen_keeps_a_choice_when_the_table_changes_around_it(server, monkeypatch):
    host, seat = started(server)

    async def script(app, pilot, shows):
        await shows("How many tricks")
        await pilot.press("right")
        host.ask("PATCH", "/players/0", {"program": True})
        await shows("program")
        await until(pilot, lambda: app.screen.waiting)
        await pilot.press("enter")
        await until(pilot, lambda: host.ask("GET")["current"]["bids"][2] is not None)
        assert host.ask("GET")["current"]["bids"][2] == 1

    drive(seat, script, monkeypatch)


def test_the_clock_is_shown_and_a_hint_is_recorded(server, start):
    host, seat = started(server)
    host.ask("PATCH", "", {"clock": 600})
    host.ask("PATCH", "/players/2", {"hints": True})
    client = start("join", seat.private)
    hear(client.stdout, "Seconds left: ")
    assert host.ask("GET", "/record")["hinted"] == []
    client.stdin.write("h\n")
    wait_for(lambda: host.ask("GET", "/record")["hinted"] == [2])
