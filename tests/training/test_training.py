"""Self-play: it matches the kernel's network, learns, repeats itself, and resumes."""

import csv
import shutil
from hashlib import sha256

import numpy as np
import pytest
import torch

from grasshopper.bots import weights
from grasshopper.bots.expert import Expert, ranked_actions
from grasshopper.errors import Problem
from grasshopper.kernel.ai import league
from grasshopper.kernel.ai.watching import describe
from grasshopper.kernel.engine.rng import stream
from grasshopper.kernel.engine.views import state_of
from grasshopper.kernel.layout import WEIGHT_SCALE
from grasshopper.training import checkpoint, plans
from grasshopper.training.model import Network, fixed_point, read_weights, score
from grasshopper.training.run import Run
from tests.helpers import ROOT, random_positions, run_command

FIXTURES = ROOT / "tests" / "fixtures"
FIXTURE = FIXTURES / "v1" / "training-checkpoint.npz"
FIRST_WEIGHTS = ROOT / "tests" / "training" / "first_weights.npz"
SECOND_WEIGHTS = ROOT / "benchmarks" / "second_weights.npz"


@pytest.fixture
def short_steps(monkeypatch):
    monkeypatch.setattr("grasshopper.training.run._SHARD", 128)


def play(network, planned, rows=1000):
    choices = league.empty_choices(rows)
    league.try_moves(fixed_point(np.stack([network] * 3)), planned, stream(1), stream(), choices)
    return choices


def lead_of_seat_0(first, others, games, rival=None):
    networks = [read_weights(each) for each in (weights.SHIPPED, rival or weights.SHIPPED)]
    leads = np.zeros(20 * games, np.float32)
    league.play_rounds(
        fixed_point(np.stack(networks)), plans.duels(len(leads), 4, first, others), stream(1), leads
    )
    return leads.sum() / games


def test_pytorch_and_the_kernel_compute_the_same_network():
    network = Network(seed=1)
    views = [game.view(game.to_move) for game in random_positions(4) if not game.finished]
    states = np.array([state_of(view) for view in views])
    choices = league.empty_choices(len(states))
    describe(states, choices)
    with torch.no_grad():
        network.matrices[-1] *= 30
        for bias in network.biases:
            bias += torch.linspace(-0.2, 0.2, len(bias))
        network.load(fixed_point(network.weights()) / np.float32(WEIGHT_SCALE))
        scores = score(network, choices)[0].numpy()
    fixed = fixed_point(network.weights())
    for state, actions, expected in zip(states, choices.actions, scores, strict=True):
        gaps, own = ranked_actions(fixed, state), expected[actions >= 0]
        assert np.allclose([gaps[action] for action in actions[actions >= 0]], own.max() - own, atol=0.02)


def test_a_moves_worth_is_its_lead_in_the_deal():
    # Bids of 0 and 1 against a 0: with the higher card, the lower, and an equal one, which wins if it leads.
    planned = plans.duels(1, 2, league.LEARNER, league.ZERO)
    worths = play(Network(0).weights(), planned, 200).worths
    assert np.isnan(worths[:, 2:]).all()
    assert {tuple(each) for each in worths[:, :2].tolist()} == {(-24, -9), (24, -1), (24, -9)}


def test_moves_meet_the_same_luck_of_a_random_opponent():
    planned = plans.duels(1, 2, league.LEARNER, league.RANDOM)
    worths = play(Network(0).weights(), planned, 200).worths
    # Only a bid that changes the lead can change who takes the trick, and then only between equal cards.
    by_the_others_bid = {(-24, -9), (24, -1), (1, 16), (9, -16)}
    assert np.mean([tuple(each) in by_the_others_bid for each in worths[:, :2].tolist()]) > 0.95


def test_the_shipped_weights_are_small_and_strong():
    assert weights.SHIPPED.stat().st_size < 5_000_000
    assert lead_of_seat_0(league.RIVAL, league.HEURISTIC, 400) > 40
    assert lead_of_seat_0(league.RIVAL, league.ZERO, 400) > 50
    new, old = (
        lead_of_seat_0(each, league.RIVAL, 4000, SECOND_WEIGHTS) for each in (league.LEARNER, league.RIVAL)
    )
    assert new > old + 0.5


def test_a_run_learns_and_a_resumed_one_is_the_same(tmp_path, short_steps):
    straight, resumed = Run(seed=3), Run(seed=3)
    straight.measure(games=100)
    for _ in range(7):
        straight.advance(8)
    checkpoint.save(straight, tmp_path / "run.npz")
    checkpoint.resume(resumed, tmp_path / "run.npz")
    for run in (straight, resumed):
        run.advance(8)
        run.measure(games=100)
    assert np.array_equal(straight.weights, resumed.weights)
    assert straight.curve == resumed.curve
    assert straight.curve[1].lead_over_thumb > straight.curve[0].lead_over_thumb + 50


def test_the_command_gives_the_weights_of_its_seed(tmp_path):
    run = Run(seed=2, against=read_weights(weights.SHIPPED))
    run.advance(1)
    done = run_command(
        "train", "--folder", tmp_path / "run", "--seed", 2, "--steps", 1, "--against-expert", "--jobs", 1
    )
    assert done.returncode == 0, done.stderr
    assert "Step 1 saved" in done.stderr
    assert np.array_equal(read_weights(tmp_path / "run" / "weights.npz"), np.rint(run.weights * 256) / 256)
    with (tmp_path / "run" / "curve.csv").open(newline="") as file:
        assert [row["step"] for row in csv.DictReader(file)] == ["1"]
    assert "<svg" in (tmp_path / "run" / "curve.svg").read_text()
    with pytest.raises(Problem, match="other opponents"):
        checkpoint.resume(Run(seed=2), tmp_path / "run" / "checkpoint.npz")


def test_a_checkpoint_of_version_1_resumes(short_steps):
    run = Run(seed=0)
    checkpoint.resume(run, FIXTURE)
    assert (run.step, run.curve[0].lead_over_zero) == (200, 40)
    run.advance(300)
    assert np.isfinite(run.weights).all()


def test_a_network_of_version_1_goes_on_from_what_it_had_learnt(tmp_path):
    with np.load(FIXTURE) as fixture, np.load(FIRST_WEIGHTS) as first:
        arrays = dict(fixture) | {"weights": first["weights"]}
    for layer, block in enumerate(np.split(arrays["weights"], [193, 322, 451])):
        columns = 75 if layer == 3 else 128
        arrays[f"{layer}-value"], arrays[f"{4 + layer}-value"] = block[1:, :columns], block[0, :columns]
    weights.write_arrays(tmp_path / "first.npz", **arrays)
    run = Run(seed=0)
    checkpoint.resume(run, tmp_path / "first.npz")
    assert np.array_equal(run.weights, read_weights(FIRST_WEIGHTS))
    planned = plans.mixed_league(200, np.random.default_rng(0))
    before, after = (play(each, planned) for each in (run.weights, run.network.weights()))
    assert np.array_equal(before.worths, after.worths, equal_nan=True)


def test_a_checkpoint_and_weights_of_version_2_open(short_steps):
    run = Run(seed=0)
    checkpoint.resume(run, FIXTURES / "v3" / "training-checkpoint.npz")
    assert (run.step, run.curve[0].lead_over_zero) == (200, 40)
    assert np.array_equal(read_weights(FIXTURES / "v3" / "weights.npz"), run.weights)
    assert run.weights[:2, :2].tolist() == [[0, 0.125], [0.25, 0.375]]
    run.advance(300)
    assert np.isfinite(run.weights).all()


@pytest.mark.parametrize("folder", ["v4", "v5"], ids=["version 3", "version 4"])
def test_a_later_checkpoint_and_weights_of_version_3_open(folder):
    run = Run(seed=0)
    checkpoint.resume(run, FIXTURES / folder / "training-checkpoint.npz")
    assert (run.step, run.curve[0].lead_over_zero) == (200, 40)
    assert np.array_equal(read_weights(FIXTURES / "v4" / "weights.npz"), run.weights)
    assert run.weights[384, :2].tolist() == [0.5, 0.625]


def test_a_run_goes_on_from_given_weights_and_plays_the_same_on_any_number_of_cores(tmp_path, short_steps):
    start = read_weights(SECOND_WEIGHTS)
    alone, shared = Run(seed=1, start=start), Run(seed=1, start=start, jobs=3)
    assert np.array_equal(alone.weights, start)
    for run in (shared, alone):
        run.advance(100)
    assert alone.rounds == shared.rounds
    assert np.allclose(alone.weights, shared.weights, atol=1e-3)
    assert not np.array_equal(alone.weights, start)
    checkpoint.save(alone, tmp_path / "run.npz")
    with pytest.raises(Problem, match="another seed"):
        checkpoint.resume(Run(seed=1), tmp_path / "run.npz")


def test_weights_of_version_1_play_as_they_did():
    expert = Expert(weights=weights.load(FIRST_WEIGHTS))
    games = (game for seats in (2, 4, 7) for game in random_positions(seats, "winner", 6, seed=seats))
    moves = [str(expert.choose(game.view(game.to_move))) for game in games if not game.finished]
    assert sha256(" ".join(moves).encode()).hexdigest()[:16] == "9f6a41c069cd7c22"


@pytest.mark.parametrize("keep", [0, 3, 2000])
def test_a_damaged_file_is_named(tmp_path, keep):
    path = tmp_path / "cut.npz"
    path.write_bytes(weights.SHIPPED.read_bytes()[:keep])
    with pytest.raises(Problem, match=r"cut\.npz is damaged"):
        weights.read(path)
    with pytest.raises(Problem, match=r"cut\.npz is damaged"):
        checkpoint.resume(Run(seed=0), path)


def test_files_of_another_kind_or_version_are_refused(tmp_path):
    path = tmp_path / "other.npz"
    for arrays in (
        {"version": 4, "weights": read_weights(weights.SHIPPED).astype("f2")},
        {"version": 1, "weights": [{"pickled": 1}]},
    ):
        weights.write_arrays(path, **arrays)
        with pytest.raises(Problem, match="does not hold weights"):
            weights.read(path)
    weights.write_arrays(path, version=5)
    with pytest.raises(Problem, match="newer Grasshopper"):
        checkpoint.resume(Run(seed=0), path)
    shutil.copy(weights.SHIPPED, path)
    with pytest.raises(Problem, match="damaged"):
        checkpoint.resume(Run(seed=0), path)
