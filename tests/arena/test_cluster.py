import socket
import sys
from pathlib import Path

import pytest
from distributed import LocalCluster

from grasshopper import Rules
from grasshopper.arena import BotFailure, Match, executors, run
from grasshopper.errors import Problem
from tests.helpers import run_command

MATCH = Match(("casual", "bots_for_tests:killing_one_worker", "random"), 20, Rules(max_hand=3), seed=9)


def local_cluster(**options):
    return LocalCluster(host="127.0.0.1", scheduler_port=0, dashboard_address="127.0.0.1:0", **options)


def test_a_cluster_gives_the_local_result_even_when_a_worker_is_killed(tmp_path, monkeypatch):
    monkeypatch.chdir(Path(__file__).parent)
    local, fatal = run(MATCH), tmp_path / "fatal"
    with local_cluster(n_workers=2, threads_per_worker=1, env={"FATAL_FILE": str(fatal)}) as cluster:
        address = cluster.scheduler_address
        assert run(MATCH, scheduler=address) == local

        fatal.touch()
        assert run(MATCH, scheduler=address) == local
        assert not fatal.exists()

        with pytest.raises(BotFailure, match=r"Game 1, .*Raising failed") as failure:
            run(Match(("zero", "bots_for_tests:Raising"), 4), scheduler=address)
        assert len(failure.value.record["rounds"]) == 3


def test_a_scheduler_without_workers_is_reported(monkeypatch):
    monkeypatch.setattr(executors, "_FIRST_WORKER_SECONDS", 0.2)
    with local_cluster(n_workers=0) as cluster, pytest.raises(Problem, match="has no workers"):
        run(Match(("zero", "zero"), 2), scheduler=cluster.scheduler_address)


def test_an_unreachable_scheduler_gets_one_line_without_a_password():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        failed = run_command("arena", "zero", "zero", "--scheduler", f"tcp://ada:sesame@{address}")
    assert (failed.returncode, failed.stderr.count("\n")) == (1, 1)
    assert f"No Dask scheduler answers at tcp://{address}" in failed.stderr
    assert "sesame" not in failed.stderr


def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(Problem, match=r"\.\[cluster\]"):
        run(Match(("zero", "zero"), 2), scheduler="tcp://127.0.0.1:0")
