import pytest

from grasshopper import Rules, bots
from grasshopper.terminal.saves import Saves
from grasshopper.terminal.solo import HUMAN, Setup, SoloGame


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("GRASSHOPPER_DATA", str(tmp_path))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return tmp_path


@pytest.fixture
def saved():
    """Saves a game at the person's first turn for which `ready` holds."""

    def save(ready=lambda view: True, name="Ada", players=3, max_hand=10):
        solo = SoloGame.start(Setup(name, ("zero",) * (players - 1), Rules(max_hand=max_hand), seed=3))
        bot = bots.create("zero")
        while solo.game.to_move != HUMAN or not ready(solo.view):
            solo.game = solo.game.after(bot.choose(solo.game.view(solo.game.to_move)))
        Saves().keep(solo)
        return solo

    return save
