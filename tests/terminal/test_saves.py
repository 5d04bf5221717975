import json
import shutil

import pytest

from grasshopper.errors import Problem
from grasshopper.terminal.saves import Saves
from grasshopper.terminal.solo import Setup
from tests.helpers import ROOT


def test_a_saved_game_comes_back_as_it_was(saved):
    solo = saved(lambda view: view.round.number == 5 and view.round.tricks)
    (back,), problems = Saves().unfinished()
    assert (back.view, back.game.hands, back.levels, problems) == (
        solo.view,
        solo.game.hands,
        solo.levels,
        [],
    )


def test_a_save_of_version_1_opens(data):
    (data / "terminal").mkdir()
    shutil.copy(ROOT / "tests/fixtures/v1/terminal-save.json", data / "terminal")
    (solo,), _ = Saves().unfinished()
    assert (solo.view.players[0], solo.view.round.number, solo.levels) == (
        "Zsófi",
        2,
        ("beginner", "casual"),
    )
    assert solo.view.legal_moves == [0, 1, 2]


def test_two_terminals_in_one_game_do_not_overwrite_each_other(saved):
    saved()
    terminals = [(saves, saves.unfinished()[0][0]) for saves in (Saves(), Saves())]
    for bid, (saves, solo) in enumerate(terminals):
        saves.play(solo, bid)
    assert {solo.view.round.bids[0] for solo in Saves().unfinished()[0]} == {0, 1}


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:100], "not JSON"),
        (lambda text: "", "empty"),
        (lambda text: "[]", '"format"'),
        (lambda text: text.replace('"zero"', '"os:system"', 1), '"bots"'),
        (lambda text: text.replace('"zero", ', ""), '"bots"'),
        (lambda text: text.replace('"seed": 3', '"seed": []'), '"seed"'),
        (lambda text: text.replace('"trump": "', '"trump": "X'), "not a card"),
        (lambda text: text.replace("Ada", r"\u001b[2J"), "control characters"),
    ],
)
def test_a_damaged_save_is_explained_once_and_kept(saved, data, damage, message):
    path = data / "terminal" / f"{saved().id}.json"
    path.write_text(text := damage(path.read_text()))
    sound = saved()
    (offered,), (problem,) = Saves().unfinished()
    assert offered.id == sound.id
    assert message in str(problem)
    assert path.with_suffix(".damaged").read_text() == text
    assert Saves().unfinished()[1] == []


def test_a_newer_save_is_left_for_the_newer_program(saved, data):
    path = data / "terminal" / f"{saved().id}.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"version": 2}))
    offered, (problem,) = Saves().unfinished()
    assert (offered, path.exists()) == ([], True)
    assert "update" in str(problem)


def test_play_goes_on_while_saving_fails_and_is_saved_once_it_can_be(saved, data):
    (data / "terminal").write_text("in the way")
    solo, saves = saved(), Saves()
    saves.play(solo, 1)
    with pytest.raises(Problem, match="not saved"):
        saves.farewell()
    (data / "terminal").unlink()
    assert "is saved" in saves.farewell()[0]
    assert Saves().unfinished()[0][0].view == solo.view


def test_no_bot_takes_the_persons_name():
    players = Setup("MOSS", ("casual",) * 6).players
    assert len({name.lower() for name in players}) == 7
