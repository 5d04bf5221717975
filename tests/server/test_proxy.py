"""Behind real nginx, with TLS and under a sub-path, set up as docs/hosts/server.md says."""

import re
import shlex

import httpx
import pytest

from tests.support.client import client_of, company, error_of, play
from tests.support.nginx import DOCS, Nginx
from tests.support.server import Server

PUBLIC = "https://cards.example.org/cards/"


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    """The server has the settings of the documented systemd unit."""
    lines = re.findall(r"^Environment=(.*)", DOCS.read_text(encoding="utf-8"), re.MULTILINE)
    settings = dict(pair.split("=") for line in lines for pair in shlex.split(line) if "/var/" not in pair)
    folder = tmp_path_factory.mktemp("hosted")
    with (
        Server(folder, env=settings | {"GRASSHOPPER_PUBLIC_URL": PUBLIC.rstrip("/")}) as server,
        Nginx(folder, [server.port]) as nginx,
        client_of(nginx.url, verify=nginx.tls) as http,
    ):
        yield server, nginx, http


def test_a_game_is_played_through_it(hosted):
    _, nginx, http = hosted
    origin = nginx.url.removesuffix("/cards")
    with client_of(nginx.url, verify=nginx.tls, headers={"Origin": origin}) as page:
        seats = company(page)
        with seats[1].live(ssl=nginx.tls, origin=origin) as live:
            last = play(seats)
            assert live.until(lambda view: view["phase"] == "finished")["totals"] == last["totals"]
    assert "/moves" in nginx.logs and not any(seat.token in nginx.logs for seat in seats)
    assert http.get("/api/server").json() == {"url": PUBLIC, "reachable": True, "can_invite": False}
    assert error_of(http.post("/api/invite")) == (403, "server-invite-elsewhere")


def test_the_metrics_are_for_the_machine_only(hosted):
    server, _, http = hosted
    assert http.get("/metrics").status_code == 404
    with client_of(server.url) as direct:
        assert "grasshopper_tables" in direct.get("/metrics").text
        for header in ("X-Forwarded-For", "Forwarded", "X-Real-IP"):
            assert direct.get("/metrics", headers={header: "10.0.0.1"}).status_code == 404


def test_a_proxy_may_also_strip_the_sub_path(hosted):
    with client_of(hosted[0].url) as direct:
        assert direct.get("/healthz").json() == direct.get("/cards/healthz").json() == {"status": "ok"}
        assert direct.get("/cards").headers["location"] == "/cards/"
        assert direct.get("/openapi.json").json()["servers"] == [{"url": "/cards"}]
        # Such a proxy often sends its own idea of the host as well.
        assert direct.get("/api/server", headers={"Origin": "https://cards.example.org"}).is_success


def test_clients_are_counted_by_their_own_address_whatever_they_claim(hosted):
    _, nginx, http = hosted
    elsewhere = httpx.HTTPTransport(local_address="127.0.0.2", verify=nginx.tls)
    with client_of(nginx.url, transport=elsewhere) as guesser:
        claims = ({"X-Forwarded-For": f"2001:db8:{number}::1"} for number in range(400))
        assert any(guesser.get("/api/tables/typo", headers=claim).status_code == 429 for claim in claims)
    assert http.get("/api/tables/typo").status_code == 404
