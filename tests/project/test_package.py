"""Installed outside the checkout, from a wheel or from a git URL, `grasshopper` is the whole game."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import httpx
import pytest

from tests.helpers import ROOT
from tests.support.server import reserve_port, wait_for
from tools.installing import uv_environment

# These fetch, build and compile everything anew, while other tests share the cores.
pytestmark = pytest.mark.timeout(900)
OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, env=OUTSIDE, **options):
    done = subprocess.run(
        command, capture_output=True, text=True, env=env, timeout=600, check=False, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr


def install(programs, *what, **options):
    run(programs / "pip", "install", "--no-compile", "-c", ROOT / "constraints.txt", *what, **options)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--sdist", "--wheel", "--outdir", folder, ROOT)
    return folder


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The program folder of a new environment, which gets no extra."""
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", folder)
    return folder / "bin"


@pytest.fixture(scope="module")
def from_the_wheel(built, programs):
    # uv is quicker. The git URL is installed by pip.
    uv = [sys.executable, "-m", "uv", "pip", "install", "--python", programs / "python"]
    settings = uv_environment(Path(sys.executable))
    run(*uv, "-c", "constraints.txt", next(built.glob("*.whl")), cwd=ROOT, env=settings)
    return programs


def serves_the_whole_game(programs, folder, bot):
    # Under another path the kernel would be compiled once more, so it runs as plain Python.
    env = OUTSIDE | {"NUMBA_DISABLE_JIT": "1", "PYTHONWARNINGS": "ignore:overflow"}
    port, holder = reserve_port()
    with holder:
        log = folder / "log"
        command = [programs / "grasshopper", "--no-browser", "--port", str(port), "--database", "games.db"]
        with (
            log.open("w") as output,
            subprocess.Popen(command, cwd=folder, env=env, stdout=output) as server,
        ):
            try:
                wait_for(lambda: str(port) in log.read_text() or server.poll() is not None)
                with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60) as client:
                    check_pages(client)
                    play_a_game(client, bot)
            finally:
                server.terminate()


def check_pages(client):
    for page in ("/", "/pad.html"):
        files = re.findall(r'(?:src|href)="\./([^"]+)"', client.get(page).text)
        assert any(name.endswith(".js") for name in files)
        assert {client.get(name).status_code for name in files} == {200}


def play_a_game(client, bot):
    order = {"name": "Ada", "rules": {"max_hand": 2}, "bots": ["casual", bot]}
    ticket = client.post("/api/tables", json=order).json()
    client.headers["Authorization"] = f"Bearer {ticket['token']}"
    table = f"/api/tables/{ticket['code']}"
    client.post(f"{table}/start").raise_for_status()

    def finished():
        view = client.get(table).json()
        for move in view["legal_moves"][:1]:
            sent = {"id": f"move-{view['version']}", "version": view["version"], "move": move}
            client.post(f"{table}/moves", json=sent).raise_for_status()
        return view["phase"] == "finished"

    wait_for(finished, 600)
    assert len(client.get(f"{table}/record").json()["rounds"]) == 4


def test_from_a_wheel(from_the_wheel, tmp_path):
    serves_the_whole_game(from_the_wheel, tmp_path, "expert")


def test_the_site_is_written_from_a_wheel_with_no_other_program(from_the_wheel, tmp_path):
    run(
        from_the_wheel / "grasshopper",
        "site",
        "www",
        "--no-relay",
        cwd=tmp_path,
        env=OUTSIDE | {"PATH": str(from_the_wheel)},
    )
    assert (tmp_path / "www" / "index.html").is_file() and len(list(tmp_path.glob("www/engine/*.bin"))) > 10


@pytest.mark.parametrize(
    ("arguments", "extra"),
    [
        (["grasshopper", "serve", "--database", "postgresql://127.0.0.1:1/games"], "postgres"),
        (["grasshopper", "arena", "zero", "zero", "--games", "2", "--scheduler", "127.0.0.1:1"], "cluster"),
        (["grasshopper", "train"], "train"),
        (["python", "-c", "import grasshopper.adapters.pettingzoo"], "research"),
        (["python", "-c", "import grasshopper.adapters.openspiel"], "research"),
    ],
)
def test_a_missing_extra_says_what_to_install(from_the_wheel, tmp_path, arguments, extra):
    command = [from_the_wheel / arguments[0], *arguments[1:]]
    done = subprocess.run(command, cwd=tmp_path, env=OUTSIDE, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert f'pip install ".[{extra}]"' in done.stderr


def test_from_a_git_url_on_a_machine_without_node(built, programs, tmp_path):
    with tarfile.open(next(built.glob("*.tar.gz"))) as sources:
        sources.extractall(tmp_path / "sources", filter="data")
    (repository,) = (tmp_path / "sources").iterdir()
    assert not (repository / "src" / "grasshopper" / "static").exists()
    git = [
        "git",
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    ]
    for step in (["init"], ["add", "."], ["commit", "-m", "Everything"]):
        run(*git, *step, cwd=repository)

    bare_path = tmp_path / "bin"
    bare_path.mkdir()
    for name in ("git", "sh"):
        (bare_path / name).symlink_to(shutil.which(name))
    run(programs / "pip", "uninstall", "--yes", "grasshopper-game")
    install(programs, f"git+{repository.as_uri()}", env=OUTSIDE | {"PATH": str(bare_path)})
    serves_the_whole_game(programs, tmp_path, "zero")
