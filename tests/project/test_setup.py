"""The parts of `./play` and `./test` that decide what to do."""

import os
import sys
from importlib.util import find_spec

import pytest

from tests.support import forking
from tools import checking, environment, programs, web
from tools.steps import SetupFailed, Stamp, run_step


def test_a_stamp_notices_a_changed_or_a_new_source(tmp_path):
    def stamp():
        return Stamp(tmp_path / "stamp", tmp_path.glob("*.txt"))

    (tmp_path / "a.txt").write_text("one")
    assert not stamp().fresh
    stamp().renew()
    assert stamp().fresh
    (tmp_path / "a.txt").write_text("two")
    assert not stamp().fresh
    stamp().renew()
    (tmp_path / "b.txt").touch()
    assert not stamp().fresh


def test_what_needs_pytorch_is_left_to_pip_since_uv_would_fetch_cuda():
    needs = environment.requirements()
    assert "sb3-contrib" in needs["train"]
    assert [name for name in needs["game"] + needs["checks"] if name.startswith(("torch", "sb3"))] == []


def test_a_failed_step_shows_its_output():
    with pytest.raises(SetupFailed, match=r"(?s)no network.*This step failed: Fetching"):
        run_step("Fetching", [sys.executable, "-c", "raise SystemExit('no network')"])


def test_every_check_runs_and_only_a_failed_one_shows_its_output(capfd):
    def saying(text, status):
        return [sys.executable, "-c", f"print({text!r}); raise SystemExit({status})"]

    checkers = {"strict": saying("a complaint", 1), "lenient": saying("small talk", 0)}
    failed = checking.run_checks(checkers, {"kernel": saying("", 1)}, saying("dots", 1), dict(os.environ))
    printed = "".join(capfd.readouterr())
    assert sorted(failed) == ["kernel", "pytest", "strict"]
    assert "a complaint" in printed and "dots" in printed and "small talk" not in printed


def test_what_forked_servers_import_ahead_exists():
    """Python passes over a name that does not, and every server would start slowly again."""
    assert [name for name in forking.IMPORTED if not find_spec(name)] == []


@pytest.fixture
def put_on_path(tmp_path, monkeypatch):
    """Makes a PATH that holds only the programs asked for, each printing a line."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def put(name, prints=""):
        (tmp_path / name).write_text(f"#!/bin/sh\necho {prints}\n")
        (tmp_path / name).chmod(0o755)

    return put


@pytest.mark.parametrize(
    ("node", "npm", "usable"),
    [
        ("v18.20.0", "11.0.0", False),
        ("v20.19.0", "11.0.0", True),
        ("v22.1.0", "11.0.0", False),
        ("v24.0.0", "10.9.0", False),
    ],
)
def test_an_old_node_is_passed_over(put_on_path, node, npm, usable):
    put_on_path("node", node)
    put_on_path("npm", npm)
    assert (web.system_npm() is not None) is usable


def test_without_the_right_to_install_the_exact_command_is_printed(put_on_path, monkeypatch):
    put_on_path("apt-get")
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(sys, "platform", "linux")
    with pytest.raises(SetupFailed, match=r"sudo apt-get install -y --no-install-recommends chromium$"):
        programs.install_missing((programs.CHROMIUM,))
