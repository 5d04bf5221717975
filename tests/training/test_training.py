"""Self-play: it matches the kernel's network, learns, repeats itself, and resumes."""

import csv
import shutil
from hashlib import sha256

import numpy as np
import pytest
import torch

from grasshopper.bots import weights
from grasshopper.bots.expert import Expert
from grasshopper.errors import Problem
from grasshopper.kernel.ai import league
from grasshopper.kernel.engine.rng import stream
from grasshopper.kernel.layout import WEIGHT_SCALE
from grasshopper.training import checkpoint, plans
from grasshopper.training.model import Network, fixed_point, policy_and_forecast
from grasshopper.training.run import Run
from tests.helpers import ROOT, random_positions, run_command

FIXTURES = ROOT / "tests" / "fixtures"
FIXTURE = FIXTURES / "v1" / "training-checkpoint.npz"
FIRST_WEIGHTS = ROOT / "tests" / "training" / "first_weights.npz"
SECOND_WEIGHTS = ROOT / "benchmarks" / "second_weights.npz"


def floats_of(path):
    return np.reshape(weights.read(path), (-1, 128))


def play(network, planned, rows=4000):
    network = fixed_point(network)
    choices, points = league.empty_choices(rows), np.zeros((len(planned), 7), np.int64)
    rounds, written = league.play_league(network, network, planned, stream(1), choices, points)
    return choices, written, points[:rounds]


def lead_of_seat_0(first, others, games):
    points = play(floats_of(weights.SHIPPED), plans.duels(20 * games, 4, first, others))[2]
    return (points[:, 0].sum() - points[:, 1:].sum() / 3) / games


def test_pytorch_and_the_kernel_compute_the_same_network():
    network = Network(seed=1)
    with torch.no_grad():
        network.matrices[-1] *= 30
        for bias in network.biases:
            bias += torch.linspace(-0.2, 0.2, len(bias))
        network.load(fixed_point(network.weights()) / np.float32(WEIGHT_SCALE))
        choices, written, _ = play(network.weights(), plans.mixed_league(200, np.random.default_rng(0)))
        outputs, _ = network(torch.from_numpy(choices.inputs[:written]))
        log_chances, forecasts = policy_and_forecast(
            outputs, torch.from_numpy(choices.actions[:written]), torch.from_numpy(choices.moves[:written])
        )
    assert written > 1000
    picked = log_chances.numpy()[choices.picked[:written], np.arange(written)]
    assert np.allclose(np.exp(picked), choices.chances[:written], atol=0.01)
    assert np.allclose(forecasts, choices.forecasts[:written], atol=0.01)


def test_the_shipped_weights_are_small_and_strong():
    assert weights.SHIPPED.stat().st_size < 5_000_000
    assert lead_of_seat_0(league.RIVAL, league.HEURISTIC, 400) > 40
    assert lead_of_seat_0(league.RIVAL, league.ZERO, 400) > 50


def test_a_run_learns_and_a_resumed_one_is_the_same(tmp_path):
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
    run = Run(seed=2, against=floats_of(weights.SHIPPED))
    run.advance(1)
    done = run_command(
        "train", "--folder", tmp_path / "run", "--seed", 2, "--steps", 1, "--against-expert", "--jobs", 1
    )
    assert done.returncode == 0, done.stderr
    assert "Step 1 saved" in done.stderr
    assert np.array_equal(weights.load(tmp_path / "run" / "weights.npz"), fixed_point(run.weights))
    with (tmp_path / "run" / "curve.csv").open(newline="") as file:
        assert [row["step"] for row in csv.DictReader(file)] == ["1"]
    assert "<svg" in (tmp_path / "run" / "curve.svg").read_text()
    with pytest.raises(Problem, match="other opponents"):
        checkpoint.resume(Run(seed=2), tmp_path / "run" / "checkpoint.npz")


def test_a_checkpoint_of_version_1_resumes():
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
    assert np.array_equal(run.weights, floats_of(FIRST_WEIGHTS))
    planned = plans.mixed_league(200, np.random.default_rng(0))
    before, after = (play(each, planned)[0] for each in (run.weights, run.network.weights()))
    assert np.array_equal(before.chances, after.chances)
    assert np.array_equal(before.forecasts, after.forecasts)


def test_a_checkpoint_and_weights_of_version_2_open():
    run = Run(seed=0)
    checkpoint.resume(run, FIXTURES / "v3" / "training-checkpoint.npz")
    assert (run.step, run.curve[0].lead_over_zero) == (200, 40)
    assert np.array_equal(floats_of(FIXTURES / "v3" / "weights.npz"), run.weights)
    assert run.weights[:2, :2].tolist() == [[0, 0.125], [0.25, 0.375]]
    run.advance(300)
    assert np.isfinite(run.weights).all()


def test_a_checkpoint_and_weights_of_version_3_open():
    run = Run(seed=0)
    checkpoint.resume(run, FIXTURES / "v4" / "training-checkpoint.npz")
    assert (run.step, run.curve[0].lead_over_zero) == (200, 40)
    assert np.array_equal(floats_of(FIXTURES / "v4" / "weights.npz"), run.weights)
    assert run.weights[384, :2].tolist() == [0.5, 0.625]


def test_a_run_goes_on_from_given_weights_and_plays_the_same_on_any_number_of_cores(tmp_path):
    start = floats_of(SECOND_WEIGHTS)
    alone, shared = Run(seed=1, start=start), Run(seed=1, start=start, jobs=3)
    assert np.array_equal(alone.weights, start)
    for run in (shared, alone):
        run.advance(100)
    assert alone.rounds == shared.rounds
    assert np.allclose(alone.weights, shared.weights, atol=1e-3)
    assert not np.array_equal(alone.weights, start)
    learnt, kept = alone.weights - start, alone.result() - start
    assert np.allclose(kept, np.where(start == 0, 1, 0.75) * learnt, atol=1e-6)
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
        {"version": 4, "weights": floats_of(weights.SHIPPED).astype("f2")},
        {"version": 1, "weights": [{"pickled": 1}]},
    ):
        weights.write_arrays(path, **arrays)
        with pytest.raises(Problem, match="does not hold weights"):
            weights.read(path)
    weights.write_arrays(path, version=4)
    with pytest.raises(Problem, match="newer Grasshopper"):
        checkpoint.resume(Run(seed=0), path)
    shutil.copy(weights.SHIPPED, path)
    with pytest.raises(Problem, match="damaged"):
        checkpoint.resume(Run(seed=0), path)
