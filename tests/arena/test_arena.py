import json
import random
import shutil
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from statistics import fmean

import pytest

from grasshopper import Rules, from_record
from grasshopper.arena import BotFailure, Match, run
from grasshopper.arena.fingerprints import fingerprint
from grasshopper.arena.match import Outcome
from grasshopper.arena.standings import interval, standings
from grasshopper.errors import Problem
from tests.helpers import ROOT, run_command

HERE = Path(__file__).parent
SHORT = Rules(max_hand=3)
MATCH = Match(("casual", "beginner", "random"), 10, SHORT, seed=4)


def arena(*arguments):
    return run_command("arena", *arguments, "--max-hand", 3, cwd=HERE, env={"PYTHONSAFEPATH": "1"})


@pytest.fixture
def beside_the_bots(monkeypatch):
    monkeypatch.chdir(HERE)


def test_the_result_is_the_same_for_any_jobs_and_holds_nothing_that_a_bot_prints():
    names = ["casual", "bots_for_tests:seeded", "bots_for_tests:Chatty"]
    one, two = (arena(*names, "--games", 7, "--seed", 2, "--json", "--jobs", jobs) for jobs in (1, 2))
    assert one.stdout == two.stdout
    result = json.loads(one.stdout)
    assert result["games"] == 7
    assert [bot["name"] for bot in result["bots"]] == names
    assert {"mean_score", "ci95", "win_rate", "exact_rate"} < set(result["bots"][0])
    assert sum(bot["win_rate"] for bot in result["bots"]) == pytest.approx(1)


def test_the_seed_and_the_lead_rule_matter():
    usual = run(MATCH)
    assert run(replace(MATCH, seed=5)) != usual
    assert run(replace(MATCH, rules=Rules("winner", 3))) != usual


def test_rotation_gives_everybody_the_same_cards():
    table = run(Match(("zero",) * 4, 8, SHORT))
    assert len({bot.mean_score for bot in table}) == 1
    assert [(bot.lead, bot.lead_ci95) for bot in table] == [(pytest.approx(0), pytest.approx(0))] * 4


def test_figures_by_hand():
    outcomes = [Outcome([40, 40], [2, 2]), Outcome([40, 16], [2, 1]), Outcome([-8, 31], [0, 2])]
    first, second = standings(Match(("a", "b"), 3, Rules(max_hand=1)), outcomes)
    assert (first.mean_score, first.lead, first.win_rate) == (24, -5, 0.5)
    assert (first.exact_rate, second.exact_rate) == pytest.approx((4 / 6, 5 / 6))
    assert first.ci95 == pytest.approx(4.303 * 16)
    assert first.rating < 1000 < second.rating and first.rating + second.rating == pytest.approx(2000)
    assert standings(Match(("a", "b"), 3, Rules(max_hand=1)), outcomes[::-1])[0].rating == pytest.approx(
        first.rating
    )


def test_identical_bots_are_rated_alike_and_a_weaker_one_below():
    *alike, weaker = run(Match(("beginner",) * 3 + ("random",), 80, SHORT))
    for one, other in combinations(alike, 2):
        assert abs(one.rating - other.rating) < one.rating_ci95 + other.rating_ci95
        assert weaker.rating + weaker.rating_ci95 < one.rating - one.rating_ci95


def test_one_game_has_no_interval():
    assert [bot.ci95 for bot in run(replace(MATCH, games=1))] == [None] * 3


def test_intervals_cover_the_truth_when_games_share_a_deal():
    chance = random.Random(0)

    def covered():
        luck = [chance.gauss(0, 3) for _ in range(8)]
        values = [luck[game // 4] + chance.gauss(0, 1) for game in range(31)]
        return abs(fmean(values)) < interval(values, 4)

    assert fmean(covered() for _ in range(2000)) == pytest.approx(0.95, abs=0.015)


def test_a_stopped_match_resumes_without_playing_a_game_twice(tmp_path):
    def stop(played):
        if played == 4:
            raise KeyboardInterrupt

    journal, progress = tmp_path / "match.json", []
    with pytest.raises(KeyboardInterrupt):
        run(MATCH, journal=journal, on_progress=stop)
    assert run(MATCH, journal=journal, on_progress=progress.append) == run(MATCH)
    assert progress == [5, 6, 7, 8, 9, 10]
    assert run(replace(MATCH, games=2), journal=journal) == run(replace(MATCH, games=2))
    assert len(json.loads(journal.read_text())["games"]) == 10


def test_a_journal_of_version_1_opens(tmp_path):
    journal = Path(shutil.copy(ROOT / "tests/fixtures/v1/arena-journal.json", tmp_path))
    table = run(Match(("zero", "random"), 2, SHORT), journal=journal, on_progress=pytest.fail)
    assert [bot.mean_score for bot in table] == [24.5, 35.5]
    assert json.loads(journal.read_text())["version"] == 1
    longer = Match(("zero", "random"), 4, SHORT)
    assert run(longer, journal=journal) == run(longer)


def test_a_journal_of_version_1_is_not_lengthened_by_bots_that_play_otherwise(tmp_path):
    journal = tmp_path / "match.json"
    journal.write_text(
        (ROOT / "tests/fixtures/v1/arena-journal.json").read_text().replace("random", "beginner")
    )
    with pytest.raises(Problem, match="no longer play"):
        run(Match(("zero", "beginner"), 4, SHORT), journal=journal)


OWN_BOT = {
    "mine.py": "from parts import choosing\nclass Bot:\n    choose = staticmethod(choosing.pick)\n",
    "parts/choosing.py": "from .weights import PLACE\ndef pick(view): return view.legal_moves[PLACE]\n",
    "parts/weights.py": "PLACE = int(open('place.txt').read())\nUNUSED = 1\n",
    "place.txt": "0",
}


@pytest.mark.parametrize(
    ("file", "before", "after", "message"),
    [
        ("mine.py", "class Bot:", "# A remark.\nclass Bot:", ""),
        ("parts/weights.py", "UNUSED = 1", "UNUSED = 22", "The code of mine:Bot has changed"),
        ("place.txt", "0", "-1", "no longer play"),
    ],
)
def test_games_from_before_and_after_a_change_in_a_bot_are_not_mixed(tmp_path, file, before, after, message):
    (tmp_path / "parts").mkdir()
    for name, text in OWN_BOT.items():
        (tmp_path / name).write_text(text)
    command = [
        "arena",
        "zero",
        "mine:Bot",
        "--rules",
        '{"hands": [3, 2]}',
        "--jobs",
        1,
        "--resume",
        "games.json",
    ]
    assert "Cards in each round: 3, 2." in run_command(*command, "--games", 4, cwd=tmp_path).stdout
    (tmp_path / file).write_text(OWN_BOT[file].replace(before, after))
    again = run_command(*command, "--games", 6, cwd=tmp_path)
    assert message in again.stderr and again.returncode == bool(message)
    assert len(json.loads((tmp_path / "games.json").read_text())["games"]) == (4 if message else 6)


def test_a_bot_that_ignores_its_seed_can_be_resumed(beside_the_bots, tmp_path):
    match = Match(("zero", "bots_for_tests:Unseeded"), 4)
    run(match, journal=tmp_path / "match.json")
    run(replace(match, games=5), journal=tmp_path / "match.json")
    assert len(json.loads((tmp_path / "match.json").read_text())["games"]) == 5


def test_a_fingerprint_tells_the_bots_apart_and_covers_the_shipped_weights(monkeypatch):
    names = ("zero", "casual", "expert", "champion")
    before, read = list(map(fingerprint, names)), Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read(path) + b"!" * (path.suffix == ".npz"))
    assert [fingerprint(name) == each for name, each in zip(names, before, strict=True)] == [
        True,
        True,
        False,
        False,
    ]
    assert len(set(before)) == len(names)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:40], "damaged"),
        (lambda text: "my notes", "damaged"),
        (lambda text: text.replace("[[[", '[[["x",'), "damaged"),
        (lambda text: text.replace('"version":2', '"version":3'), "newer"),
        (lambda text: text.replace('"version":2', '"version":"2"'), "damaged"),
        (lambda text: text.replace('"house":null', '"house":{"bids":"uneven"}'), '"house" differs'),
        (lambda text: text.replace('"code":', '"coda":'), "damaged"),
        (lambda text: text.replace('"seed":4', '"seed":5'), '"seed" differs'),
    ],
)
def test_a_file_that_is_not_this_match_is_left_alone(tmp_path, damage, message):
    journal = tmp_path / "match.json"
    run(replace(MATCH, games=1), journal=journal)
    journal.write_text(text := damage(journal.read_text()))
    with pytest.raises(Problem, match=message):
        run(MATCH, journal=journal)
    assert journal.read_text() == text


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (
            "Raising",
            r"Game 1, seat 1: .*Raising failed in round 3: KeyError: 'out of ideas' \(bots_for_tests.py",
        ),
        ("Exiting", r"Game 1, .*Exiting failed in round 1"),
        ("Overbidding", "Overbidding made an illegal move .* 11 is not allowed"),
    ],
)
def test_a_failing_bot_is_named(beside_the_bots, bot, message):
    with pytest.raises(BotFailure, match=message) as failure:
        run(Match(("zero", f"bots_for_tests:{bot}"), 2, SHORT))
    assert from_record(failure.value.record).to_move == 1


def test_the_command_keeps_the_record_of_a_failure():
    failed = arena("zero", "bots_for_tests:Raising", "--games", 4, "--jobs", 2)
    assert (failed.returncode, failed.stdout, failed.stderr.count("\n")) == (1, "", 1)
    path = Path(failed.stderr.rpartition(" is in ")[2].strip())
    game = from_record(json.loads(path.read_text()))
    path.unlink()
    assert (game.round.number, game.to_move) == (3, 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["zero", "wizard"], "random, zero, beginner, casual, expert, champion"),
        (["zero", "no_such_module:bot"], "No module named 'no_such_module'"),
        (["zero", "bots_for_tests:missing"], "no attribute 'missing'"),
        (["zero"], "2 to 7 bots"),
        (["zero", "zero", "--games", 0], "from 1 to"),
        (["zero", "zero", "--plot", "chart.doc"], ".png"),
        (["zero", "zero", "--plot", "nowhere/chart.png"], "no folder nowhere"),
        (["zero", "bots_for_tests:Crashing", "--jobs", 2], "crashed"),
    ],
)
def test_bad_input_gets_one_line(arguments, message):
    failed = arena(*arguments)
    assert (failed.returncode, failed.stderr.count("\n")) == (1, 1)
    assert message in failed.stderr


def test_table_and_chart(tmp_path):
    shown = arena("casual", "random", "--games", 6, "--jobs", 1, "--plot", tmp_path / "chart.svg")
    assert "6 games" in shown.stdout
    assert "Rating" in shown.stdout
    assert "casual" in (tmp_path / "chart.svg").read_text()
