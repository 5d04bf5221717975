import json

from grasshopper import Rules
from grasshopper.rules import SCORING_PRESETS
from grasshopper.terminal.pages import EndScreen
from grasshopper.terminal.saves import Saves
from grasshopper.terminal.solo import Setup, SoloGame
from tests.helpers import run_command
from tests.terminal.screens import screen
from tests.terminal.test_app import _no_pauses, drive, my_turn  # noqa: F401

RULES = Rules(hands=[2], bids="uneven", scoring=SCORING_PRESETS["ten-and-two"])


def test_the_forbidden_bid_is_marked_explained_and_refused_and_no_grasshopper_shows():
    Saves().keep(SoloGame.start(Setup("Ada", ("zero",), RULES, first_dealer=0, seed=1)))

    async def script(app, pilot):
        await pilot.press("enter")
        await my_turn(app, pilot)
        assert "╎✗ 2 ╎" in screen(app) and "you may not bid 2" in screen(app)
        await pilot.press("2", "enter")
        assert "Not allowed" in screen(app)
        seen = ""
        for keys in (["question_mark"], ["escape", "s"], ["escape", "1"]):
            await pilot.press(*keys)
            seen += screen(app)
        while not isinstance(app.screen, EndScreen):
            await pilot.press("enter")
            await my_turn(app, pilot)
            seen += screen(app)
        assert "scores 10" in seen and "You missed your bid" in seen and "rasshopper" not in seen
        await pilot.press("n")
        await pilot.pause()
        assert "your own deals" in screen(app)
        await pilot.press("enter")
        await pilot.pause()
        assert Saves().unfinished()[0][0].game.rules == RULES

    drive(script)


def test_the_plain_game_tells_the_rules_and_a_save_with_unknown_ones_is_left_alone(data):
    flags = ["--players", 2, "--bot", "zero", "--dealer", 0, "--rules", json.dumps(RULES.plain())]
    told = run_command("play", "--plain", *flags, input="2\n").stdout
    assert "House rules. Cards in each round: 2." in told and "but not 2" in told and "Not allowed" in told
    (save,) = (data / "terminal").iterdir()
    save.write_text(save.read_text().replace('"blind"', '"follow_suit"'))
    games, (problem,) = Saves().unfinished()
    assert not games and "follow_suit" in str(problem) and save.exists()
