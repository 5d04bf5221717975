import pytest

from grasshopper import Rules, bots
from grasshopper.terminal.saves import Saves
from grasshopper.terminal.sitting import HUMAN, Setup, Sitting


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("GRASSHOPPER_DATA", str(tmp_path))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return tmp_path


@pytest.fixture
def saved():
    """Saves a game at the person's first turn for which `ready` holds."""

    def save(ready=lambda view: True, name="Ada", players=3, max_hand=10):
        sitting = Sitting.start(Setup(name, ("zero",) * (players - 1), Rules(max_hand=max_hand), seed=3))
        bot = bots.create("zero")
        while sitting.game.to_move != HUMAN or not ready(sitting.view):
            sitting.game = sitting.game.after(bot.choose(sitting.game.view(sitting.game.to_move)))
        Saves().keep(sitting)
        return sitting

    return save
