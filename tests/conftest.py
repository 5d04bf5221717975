"""Settings for every test: seeded property tests, English, and a data folder of the test run's own."""

import gc
import os
import signal
from collections import Counter

import pytest
from hypothesis import settings

from tests.support.server import Server

Server.forks = True
# Each keeps one core busy for long, so at the end of a run it would leave the others idle.
FIRST = ("test_package.py", "test_docs.py", "test_training.py", "test_casual.py")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


def pytest_configure():
    # A shell's background jobs ignore Ctrl-C, and so would every program that a test starts and interrupts.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    doubled = [name for name, count in Counter(item.nodeid for item in items).items() if count > 1]
    assert not doubled, "parallel workers would run only one test of each id"
    items.sort(key=lambda item: item.path.name not in FIRST)


def pytest_collection_finish():
    # Else every full collection searches all of PyTorch, Numba and Dask for garbage.
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_users_data(tmp_path_factory):
    os.environ["GRASSHOPPER_LANGUAGE"] = "en"
    os.environ["GRASSHOPPER_PRECOMPILE"] = "0"
    os.environ["GRASSHOPPER_BACKUPS"] = "off"
    # PyTorch's threads wait for each other by spinning, which takes minutes when the cores are busy.
    os.environ["OMP_NUM_THREADS"] = "1"
    os.environ["GRASSHOPPER_DATA"] = str(tmp_path_factory.mktemp("data"))
