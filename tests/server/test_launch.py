"""The family's command: its port, a second start, and opening to the home network.

Every connection here goes to loopback. A server that answers on 127.0.0.2 listens on every interface.
"""

import json
import re
import socket

import pytest

from grasshopper.errors import Problem
from grasshopper.server import settings
from grasshopper.server.process import launch
from grasshopper.server.process.network import Address, home_address, likeliest_address
from grasshopper.server.process.port_file import read_port_file, write_port_file
from tests.helpers import run_command
from tests.support.client import Seat, client_of, error_of
from tests.support.server import Server, wait_for


def listens_everywhere(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.2", port)) == 0


@pytest.fixture(scope="module")
def family(tmp_path_factory):
    with (
        Server(tmp_path_factory.mktemp("family"), family=True, fresh=True) as server,
        client_of(server.url) as http,
    ):
        yield server, http


def test_a_second_start_opens_the_game_that_is_running(family, monkeypatch, capsys):
    server, _ = family
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr(launch, "start_logging", lambda level: None)
    launch.open_game(database=str(server.database))
    assert opened == [f"{server.url}/"] and "already running" in capsys.readouterr().out
    with pytest.raises(Problem, match=server.url):
        launch.open_game(database=str(server.database), port=server.port + 1)


def test_a_second_server_on_one_file_and_a_busy_port_are_errors(family, tmp_path):
    server, _ = family
    for arguments, cause in (
        (("serve", "--port", 0, "--database", server.database), "Another Grasshopper is using"),
        (
            ("--no-browser", "--port", server.port, "--database", tmp_path / "new.db"),
            f"Port {server.port} is in use",
        ),
    ):
        done = run_command(*arguments)
        assert done.returncode == 1 and cause in done.stderr and len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.test", "Origin": "http://rebound.test"},
        {"X-Forwarded-For": "192.0.2.9"},
        {"Host": "["},
    ],
)
def test_only_the_machine_itself_can_invite(family, headers):
    server, http = family
    assert http.get("/api/server", headers=headers).json() == {
        "url": None,
        "reachable": True,
        "can_invite": False,
    }
    assert error_of(http.post("/api/invite", headers=headers)) == (403, "server-invite-elsewhere")
    assert not listens_everywhere(server.port)


def test_invite_opens_the_same_port_and_keeps_the_connections(tmp_path):
    with (
        Server(tmp_path, family=True) as server,
        client_of(server.url) as http,
        Seat.host(http).live() as live,
    ):
        assert http.get("/api/server").json() == {"url": None, "reachable": False, "can_invite": True}
        answer, home = http.post("/api/invite"), home_address()
        if home is None:
            assert error_of(answer) == (409, "server-no-network")
        else:
            url = f"http://{home}:{server.port}/"
            assert (
                answer.json()
                == http.post("/api/invite").json()
                == {"url": url, "reachable": True, "can_invite": False}
            )
        assert listens_everywhere(server.port) == (home is not None)
        live.next()
        live.socket.send("{}")
        assert live.next() == {"pong": True}
        assert server.stop() == 0


def test_when_its_port_is_held_it_takes_another_and_keeps_that(tmp_path):
    server = Server(tmp_path, family=True)
    server.command = [
        *server.command[:4],
        "--database",
        str(server.database),
        "--lan",
        "--public-url",
        "http://kitchen.test",
    ]
    write_port_file(server.database, None, server.port)
    try:
        with socket.create_server(("127.0.0.1", server.port)):
            server.start(wait=False)
            wait_for(lambda: "█" in server.output)
        port = read_port_file(server.database).port
        assert f"using port {server.port}, so Grasshopper takes port {port}" in server.output
        assert "join at http://kitchen.test/" in server.output and listens_everywhere(port)
        server.kill()
        server.start(wait=False)
        wait_for(lambda: server.output.count("running at") == 2)
        assert re.findall(r"running at \S+:(\d+)", server.output) == [str(port)] * 2
    finally:
        server.__exit__()


@pytest.mark.parametrize("content", ["", "[]", json.dumps({"port": "80", "running": 5}), '{"port": 70000}'])
def test_a_damaged_port_file_is_passed_over(tmp_path, content):
    (tmp_path / "games.db.port").write_text(content)
    assert read_port_file(tmp_path / "games.db") == read_port_file(tmp_path / "other.db")


def test_the_home_address_is_the_one_that_a_phone_can_reach():
    virtual = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("vboxnet0", "192.168.56.1"),
        ("en1", "169.254.1.1"),
    ]
    assert likeliest_address([*virtual, ("wlan0", "10.0.0.7")]) == "10.0.0.7"
    assert likeliest_address([("eth0", "10.8.0.2"), ("wlan0", "192.168.1.7")]) == "192.168.1.7"
    assert likeliest_address(virtual[:1]) is None
    assert (Address("::", 80).own_url, Address("127.0.0.1", 80).home_url()) == ("http://[::1]:80/", None)


def test_settings_are_read_kindly_and_refused_clearly():
    assert [settings.read_root_path(typed) for typed in ("", "/", "cards/", "/a/b")] == [
        "",
        "",
        "/cards",
        "/a/b",
    ]
    assert settings.read_public_url("https://Cards.test/x") == "https://cards.test/x/"
    for read, typed in (
        (settings.read_root_path, "/a b"),
        (settings.read_public_url, "cards.test"),
        (settings.read_public_url, "http://cards.test:port"),
        (settings.read_proxies, "127.0.0.1, *"),
    ):
        with pytest.raises(Problem, match="--"):
            read(typed)
