import io
import re
import signal
import subprocess

import pytest

from grasshopper.record import from_record, read_record
from grasshopper.rules import Card
from grasshopper.terminal import plain, prompts
from grasshopper.terminal.saves import Saves
from grasshopper.terminal.solo import Setup
from tests.helpers import GRASSHOPPER, run_command


def start(*flags):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen([*GRASSHOPPER, "play", "--plain", *flags], encoding="utf-8", bufsize=1, **pipes)


@pytest.fixture
def typed(monkeypatch, capsys):
    def play(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        saves = Saves()
        plain.play(Setup(), saves, saves.unfinished()[0])
        return capsys.readouterr().out

    return play


def test_a_whole_game_through_pipes_ends_in_a_record(data):
    name = "[b]小明{$x}"
    with start(
        "--name", name, "--players", "7", "--lead", "winner", "--max-hand", "3", "--dealer", "2"
    ) as game:
        told = ""
        for line in game.stdout:
            told += line
            if line.startswith("Your bid"):
                game.stdin.write(" 1\r\n")
            elif card := re.search(r"Your card \((\w+)", line):
                game.stdin.write(f"{card[1].lower()}\n")
    assert game.returncode == 0
    (path,) = (data / "records").iterdir()
    played = from_record(read_record(path))
    assert (played.finished, played.players[0], played.rules.lead, played.first_dealer) == (
        True,
        name,
        "winner",
        2,
    )
    assert f"{name}: total {played.totals[0]}," in told
    assert str(path) in told
    assert "\x1b" not in told
    assert "Your cards" not in told.partition("the blind round")[2]
    assert Saves().unfinished() == ([], [])


@pytest.mark.parametrize("answer", ["y", "n", ""])
def test_somebody_at_a_keyboard_is_offered_the_review(saved, typed, monkeypatch, answer):
    saved(lambda view: view.round.blind, max_hand=1)
    monkeypatch.setattr(prompts, "somebody_types", lambda: True)
    told = typed("", 0, answer)
    assert "q save and quit" in told and "review your game? (y/n)" in told
    assert ("Round 1, trump" in told, "of 2 choices gave nothing away" in told) == (answer == "y",) * 2


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_ctrl_c_or_a_kill_loses_nothing(ending):
    with start("--seed", "1") as game:
        game.stdin.write("1\n")
        next(line for line in game.stdout if "Your card (" in line)
        game.send_signal(ending)
        rest = game.stdout.read()
    assert rest.strip() == "The game is saved. To resume it, run: grasshopper play" * (
        ending == signal.SIGINT
    )
    assert Saves().unfinished()[0][0].view.round.bids[0] == 1


def test_the_end_of_the_input_saves_and_the_next_start_resumes():
    first = run_command("play", input="")
    second = run_command("play", input="y\nq\n")
    assert (first.returncode, second.returncode) == (0, 0)
    assert "round 1 of 20" in second.stdout
    assert re.search("Your cards: .*", first.stdout)[0] in second.stdout
    assert len(Saves().unfinished()[0]) == 1


def test_a_new_game_keeps_the_old_one_until_it_is_deleted(saved, typed):
    old = saved().id
    typed("what?", "n")
    assert [each.id == old for each in Saves().unfinished()[0]] == [False, True]
    typed("d 2")
    assert [each.id == old for each in Saves().unfinished()[0]] == [False]


def test_wrong_moves_name_the_rule_and_change_nothing(saved, typed):
    solo = saved(lambda view: not view.round.bidding and len(view.legal_moves) < len(view.hand))
    view = solo.view
    told = typed("", view.hand[0], 1, view.round.trump_card, "\x1b[2J", "9" * 5000)
    for rule in (
        "a trump was led",
        "the bids are in",
        "only a card from the hand",
        "neither a bid nor a card",
    ):
        assert rule in told
    assert "\x1b" not in told
    assert Saves().unfinished()[0][0].view == view


def test_no_answer_shows_a_hidden_card(saved, typed):
    game = saved(lambda view: view.round.number == 4 and len(view.round.tricks) == 1).game
    told = typed("", *"?ctlsrh")
    assert "Last trick" in told
    assert "Round 3: Ada" in told
    seen = {game.round.trump_card, *game.hands[0], *(card for _, card in game.round.plays()), Card("R", 7)}
    assert set(re.findall(r"\b[RYGB]\d+", told)) == set(map(str, seen))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--bot", "wizard"], "beginner, casual, expert, champion"),
        (["--bot", "zero", "--bot", "zero", "--players", 5], "here 4"),
        (["--dealer", 4], "0 to 3"),
        (["--name", "a\x1b"], "control"),
    ],
)
def test_bad_flags_get_one_line(flags, message):
    failed = run_command("play", *flags, input="")
    assert (failed.returncode, failed.stderr.count("\n")) == (1, 1)
    assert message in failed.stderr
