import asyncio
import os
import pty
import re
import subprocess
import threading
from contextlib import suppress

import pytest
from rich.cells import cell_len
from textual.widgets import Static

from grasshopper import Card, Rules
from grasshopper.locales import LANGUAGES
from grasshopper.record import from_record, read_record
from grasshopper.terminal import table
from grasshopper.terminal.app import GrasshopperApp
from grasshopper.terminal.pages import EndScreen
from grasshopper.terminal.saves import Saves
from grasshopper.terminal.solo import Setup, SoloGame
from tests.helpers import GRASSHOPPER
from tests.terminal.screens import screen, until

ODD_NAME = "[red]小明🦗" * 4


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setitem(table.BEAT_SECONDS, "fast", 0)


def drive(script):
    async def run():
        saves = Saves()
        app = GrasshopperApp(Setup(), saves, saves.unfinished()[0], "fast", "")
        async with asyncio.timeout(240), app.run_test(size=(80, 24)) as pilot:
            await pilot.pause()
            await script(app, pilot)

    asyncio.run(run())


async def my_turn(app, pilot):
    await until(pilot, lambda: isinstance(app.screen, EndScreen) or getattr(app.screen, "waiting", False))


def test_a_whole_game_from_the_set_up_to_the_podium(data):
    async def script(app, pilot):
        await pilot.press(*"Bo", "down", "left", "down", "down", "right", "right", "right")
        await pilot.press(*["down"] * 4, "right", "right", "down", "right", "down", "right", "enter")
        await my_turn(app, pilot)
        assert re.search("you +beginner +casual +\n", screen(app))
        while not isinstance(app.screen, EndScreen):
            await pilot.press("enter")
            await my_turn(app, pilot)
        assert re.search("wins|share the win", screen(app))
        await pilot.press("s")
        assert "Grasshoppers" in screen(app)
        await pilot.press("escape", "r")
        await until(pilot, lambda: "gave nothing away" in screen(app))
        assert re.search(r"Bo: \d+ of \d+ choices", screen(app)) and "Luck and skill" in screen(app)
        await pilot.press("end")
        await until(pilot, lambda: "Round 4, trump" in screen(app))
        await pilot.press("escape", "n")
        await until(pilot, lambda: "Deal the cards" in screen(app))

    drive(script)
    game = from_record(read_record(next((data / "records").iterdir())))
    assert (game.finished, game.players[0], game.rules, game.first_dealer) == (
        True,
        "Bo",
        Rules("winner", 2),
        0,
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_seven_players_with_ten_cards_fit_80_by_24(saved, monkeypatch, language):
    monkeypatch.setenv("GRASSHOPPER_LANGUAGE", language)
    view = saved(lambda view: view.round.number == 10 and not view.round.bidding, ODD_NAME, players=7).view

    async def script(app, pilot):
        await pilot.press("enter")
        await my_turn(app, pilot)
        shown = screen(app)
        assert [cell_len(line) for line in shown.split("\n")] == [80] * 24
        assert shown.count("▌") == 3 * (10 + len(view.round.on_table))
        assert all(name in shown for name in ("[red]小", *view.players[1:]))
        assert shown.count("…") == 1, "only the long name is cut short"
        assert all(word in shown for word in str(app.screen.query_one(".keys", Static).content).split())
        for page in "s?":
            await pilot.press(page)
            assert app.screen.query_one(".body").max_scroll_y == 0
            await pilot.press("escape")

    drive(script)


def test_a_card_that_may_not_be_played_says_why_and_clicks_play_another(saved):
    view = saved(lambda view: not view.round.bidding and 1 < len(view.legal_moves) < len(view.hand)).view

    async def script(app, pilot):
        await pilot.press("enter")
        await my_turn(app, pilot)
        await pilot.press("1", "enter")
        assert "a trump was led" in screen(app)
        last_card = (40 + 7 * len(view.hand) // 2 - 3, 19)
        await pilot.click(offset=last_card)
        assert Saves().unfinished()[0][0].view == view
        await pilot.click(offset=last_card)
        await my_turn(app, pilot)

    drive(script)
    assert Saves().unfinished()[0][0].view.hand == view.hand[:-1]


def test_a_bid_of_ten_is_typed_as_it_is_written(saved):
    saved(lambda view: view.round.number == 10)

    async def script(app, pilot):
        await pilot.press("enter")
        await my_turn(app, pilot)
        await pilot.press("1", "0", "enter")
        await my_turn(app, pilot)

    drive(script)
    assert Saves().unfinished()[0][0].view.round.bids[0] == 10


def test_a_hint_picks_a_bid_above_zero_for_the_highest_trump(saved):
    saved(lambda view: view.round.number > 1 and Card(view.round.trump, 20) in view.hand, players=2)

    async def script(app, pilot):
        await pilot.press("enter")
        await my_turn(app, pilot)
        await pilot.press("h")
        await until(pilot, lambda: "%" in screen(app))
        assert re.search("║ +[1-9] ║", screen(app))

    drive(script)


def test_the_table_answers_while_a_bot_thinks(saved, monkeypatch):
    saved()
    never = threading.Event()
    monkeypatch.setattr(SoloGame, "bot_move", lambda _: never.wait())

    async def script(app, pilot):
        await pilot.press("enter")
        await my_turn(app, pilot)
        await pilot.press("enter")
        await until(pilot, lambda: "is thinking" in screen(app))
        await pilot.press("s")
        assert "Total" in screen(app)

    drive(script)


@pytest.mark.parametrize("no_color", ["1", ""])
def test_in_a_real_terminal_no_color_is_honoured_and_ctrl_c_saves(saved, no_color):
    saved()
    ours, theirs = pty.openpty()
    env = os.environ | {"NO_COLOR": no_color, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
    with subprocess.Popen(
        [*GRASSHOPPER, "play"], stdin=theirs, stdout=theirs, stderr=theirs, env=env
    ) as game:
        os.close(theirs)
        shown = b""
        for awaited, key in ((b"New game", b"\r"), (b"How many tricks", b"\x03")):
            while awaited not in shown:
                shown += os.read(ours, 65536)
            os.write(ours, key)
        with suppress(OSError):
            while more := os.read(ours, 65536):
                shown += more
    os.close(ours)
    assert game.returncode == 0
    assert b"The game is saved" in shown
    assert bool(re.search(rb"\x1b\[(?:\d+;)*(?:[349]|10)[0-8][;m]", shown)) == (not no_color)
