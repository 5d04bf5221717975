"""One visit, and then a game with no server, in the other two browser engines."""

import json

import pytest

from grasshopper import bots, from_record
from tests.browser.device.helpers import READY, SHORT_GAME, start_custom_game
from tests.browser.engines import ENGINES
from tests.browser.helpers import screenshot
from tests.browser.history import finished_game
from tests.browser.playing import MY_CARD, play_to_end, play_until


@pytest.mark.parametrize("name", ENGINES)
def test_a_game_after_the_web_space_has_gone(name, space):
    held = {
        "custom-game": SHORT_GAME,
        "settings": {"speed": "fast", "reduceMotion": True, "liftFirst": False},
    }
    with ENGINES[name]() as page:
        page.goto(space.url)
        page.wait_for_selector(READY)
        for key, data in held.items():
            page.evaluate(
                "([key, text]) => localStorage.setItem(key, text)",
                [f"grasshopper.{key}", json.dumps({"version": 1, "data": data})],
            )
        space.stop()
        page.reload()
        page.wait_for_selector(READY)
        screenshot(page, f"{name}-offline-start")
        start_custom_game(page)
        play_until(page, MY_CARD)
        screenshot(page, f"{name}-offline-table")
        play_to_end(page)
        stored = finished_game(page)
    game = from_record(stored["record"])
    assert game.finished and game.totals == stored["totals"]
    # The expert leaves nothing to chance, so its first bid shows that the kernel runs as it does natively.
    start = from_record(
        stored["record"]
        | {"rounds": [stored["record"]["rounds"][0] | {"bids": [0, None, None, None], "plays": []}]}
    )
    assert bots.create("expert").choose(start.view(1)) == game.rounds[0].bids[1]
