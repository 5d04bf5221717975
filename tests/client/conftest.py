import subprocess

import pytest

from tests.client.hosting import BOTS
from tests.helpers import GRASSHOPPER
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def start(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    started = []

    def start(*arguments, **streams):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [*GRASSHOPPER, *arguments]
        started.append(
            subprocess.Popen(command, cwd=tmp_path, encoding="utf-8", bufsize=1, **pipes | streams)
        )
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()
