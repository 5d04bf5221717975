"""The cache of compiled code heals, and needs no room."""

import errno
import os

import pytest

from grasshopper.files.folders import remove_unused_siblings
from grasshopper.kernel import compiling


def successor(number):
    return number + 1


def hits():
    function = compiling.compiled(successor)
    assert function(1) == 2
    return len(function.stats.cache_hits)


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(compiling, "code_folder", lambda: tmp_path)


@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
def test_what_is_emptied_cut_or_holed_is_compiled_again(tmp_path, files):
    assert hits() == 0
    (file,) = tmp_path.rglob(files)
    whole = file.read_bytes()
    for damaged in (b"", whole[: len(whole) // 2], whole[:100] + bytes(200) + whole[300:]):
        file.write_bytes(damaged)
        assert (hits(), hits()) == (0, 1)


def test_a_full_disk_costs_only_time(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "replace", full)
    assert (hits(), hits()) == (0, 0)


def test_the_caches_of_other_versions_go_once_they_are_unused(tmp_path):
    for name in ("ours", "old", "in use"):
        (tmp_path / name).mkdir()
    for name in ("ours", "old"):
        os.utime(tmp_path / name, (0, 0))
    remove_unused_siblings(tmp_path / "ours")
    assert {each.name for each in tmp_path.iterdir()} == {"ours", "in use"}
