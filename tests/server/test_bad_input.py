"""Malformed requests, limits and foreign pages."""

import socket
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from grasshopper.errors import TooMany
from grasshopper.locales import say
from grasshopper.server import limits
from grasshopper.service import rates
from grasshopper.service.operation import BODY_BYTES
from tests.support.client import Seat, client_of, company, error_of, ok, play
from tests.support.server import Server, wait_for


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"", 422, "server-not-json"),
        (b'{"name": ', 422, "server-not-json"),
        (b'["Ann"]', 422, "server-not-json"),
        (b'{"name": "\xff"}', 400, "server-not-json"),
        (b'{"name": "Ann", "clock": ' + b"9" * 5000 + b"}", 400, "server-not-json"),
        (b"{}", 422, "server-field-missing"),
        (b'{"name": 7}', 422, "server-field-wrong"),
        (b'{"name": " "}', 422, "name-empty"),
        (b'{"name": "' + b"n" * 41 + b'"}', 422, "name-too-long"),
        (b'{"name": "a\\u001b[2J"}', 422, "name-has-controls"),
        (b'{"name": "\\ud800"}', 422, "name-has-controls"),
        (b'{"name": "Ann", "bots": ["wizard"]}', 422, "server-field-not-among"),
        (b'{"name": "Ann", "bots": ["zero"' + b', "zero"' * 6 + b"]}", 422, "server-field-too-long"),
        (b'{"name": "Ann", "rules": {"max_hand": 11}}', 422, "rules-number"),
        (b'{"name": "Ann", "rules": {"max_hand": true}}', 422, "rules-number"),
        (b'{"name": "Ann", "first_dealer": 1}', 422, "table-no-such-dealer"),
        (b"[" * 9, 422, "file-too-deep"),
        (("[" * 4000).encode("utf-16"), 422, "file-too-deep"),
        (b" " * (BODY_BYTES + 1), 413, "server-body-too-large"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_malformed_body_gets_one_clear_error(http, body, status, code):
    answer = http.post("/api/tables", content=body)
    assert error_of(answer) == (status, code)
    assert "{" not in answer.json()["error"]["message"]


def test_a_body_of_unstated_length_is_bounded_too(http):
    assert error_of(http.post("/api/tables", content=iter([b" " * 10_000] * 3)))[0] == 413


def test_a_body_is_json_whatever_it_is_called(http):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert http.post("/api/tables", content='{"name": "Ann"}', headers=form).status_code == 201


@pytest.mark.parametrize("name", ["Győző", "花子", "ليلى", "👩‍👧", "<b>'; DROP TABLE events; --"])
def test_names_stay_text(http, name):
    host = Seat.host(http, name=name, bots=["zero"], start=True)
    assert host.view()["seats"][0]["name"] == host.record()["players"][0] == name


def test_errors_speak_the_callers_language(http):
    for wishes, language in (("hu-HU,en;q=0.8", "hu"), ("pt, de;q=0.5", "de"), ("ja", "en")):
        error = http.get("/api/tables/nowhere", headers={"Accept-Language": wishes}).json()["error"]
        assert error == {"code": "table-not-found", "message": say("table-not-found", language)}
    assert say("table-not-found", "hu") != say("table-not-found", "en")


def test_unknown_addresses_and_methods_are_errors_like_any_other(http):
    for path in ("/api/nothing", "/nothing", "/%2e%2e/__init__.py", "/%00"):
        assert error_of(http.get(path)) == (404, "server-no-such-route")
    assert error_of(http.put("/api/tables")) == (405, "server-wrong-method")


def test_a_foreign_page_is_refused(http, server):
    host = Seat.host(http)
    for origin in ("https://elsewhere.test", "null", "http://127.0.0.1:1"):
        answer = http.post("/api/tables", json={"name": "Ann"}, headers={"Origin": origin})
        assert error_of(answer) == (403, "server-foreign-origin")
        with pytest.raises(InvalidStatus, match="403"), host.live(origin=origin):
            pass
    with host.live(origin=server.url) as live:
        assert live.next()["view"]["seat"] == 0
    at_home = {"Host": "kitchen.test:8420", "Origin": "http://kitchen.test:8420"}
    answer = http.post("/api/tables", json={"name": "Ann"}, headers=at_home)
    assert (answer.status_code, answer.headers["cache-control"]) == (201, "no-store")
    for proxied in ({"Host": "kitchen.test"}, {"X-Forwarded-Host": "kitchen.test:8080"}):
        assert http.get("/api/server", headers=proxied | {"Origin": "http://kitchen.test:8080"}).is_success
    policy = http.get("/").headers["content-security-policy"]
    assert "default-src 'self'" in policy and "unsafe" not in policy


@pytest.mark.parametrize("end", [b"", b"\r\n\r\n"])
def test_overlong_headers_are_cut_off(server, end):
    with socket.create_connection(("127.0.0.1", server.port), 60) as line:
        line.sendall(b"GET /healthz HTTP/1.1\r\nX: " + b"x" * limits.HEADER_BYTES + end)
        assert line.recv(100).startswith(b"HTTP/1.1 400")


def test_a_sockets_messages_are_bounded(http):
    host = Seat.host(http)
    with host.live() as live:
        live.next()
        live.socket.send("x" * (limits.MESSAGE_BYTES + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            live.until(lambda view: False)
    with host.live() as live:
        live.next()
        with pytest.raises(ConnectionClosed):
            while True:
                live.socket.send("{}")
        assert live.refusal() == (4429, "server-too-fast")


def test_a_client_that_stops_reading_is_dropped_and_slows_nobody(tmp_path):
    def sockets():
        return next(
            line for line in http.get("/metrics").text.splitlines() if line.startswith("grasshopper_sockets")
        )

    with (
        Server(tmp_path, "--no-rate-limit") as server,
        client_of(server.url) as http,
        socket.socket() as stalled,
    ):
        seats = company(http, bots=["zero"] * 5)
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", server.port))
        handshake = (
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
        )
        request = f"GET /api/tables/{seats[0].code}/live HTTP/1.1\r\nHost: x\r\n"
        stalled.sendall(f"{request}{handshake}{'A' * 22}==\r\n\r\n".encode())
        assert b" 101 " in stalled.recv(1000)
        stalled.sendall(b"\x81\x82\0\0\0\0{}")
        wait_for(lambda: sockets().endswith(" 1.0"))
        for _ in range(40):
            for clock in range(3000, 3025):
                ok(seats[0].ask("PATCH", clock=clock))
            if sockets().endswith(" 0.0"):
                break
        assert sockets().endswith(" 0.0")
        assert play(seats)["phase"] == "finished"


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    """Behind a trusted proxy, so that each test can be an address of its own."""
    with Server(tmp_path_factory.mktemp("limited"), "--trusted-proxy", "127.0.0.1") as server:
        yield lambda address, **options: client_of(
            server.url, headers={"X-Forwarded-For": address}, **options
        )


def test_a_school_class_fits_behind_one_address(limited):
    with limited("192.0.2.1") as http, ExitStack() as stack:
        for _ in range(8):
            for pupil in company(http, 4):
                assert Seat(http, "typo").ask("GET").status_code == 404
                assert stack.enter_context(pupil.live()).next()["view"]["phase"] == "bidding"


def test_tables_per_address_are_limited(limited):
    with limited("2001:db8::1") as http, limited("2001:db8::2") as same_home, limited("192.0.2.2") as other:
        for _ in range(rates.NEW_TABLES.times):
            Seat.host(http)
        answer = same_home.post("/api/tables", json={"name": "Ann"})
        assert error_of(answer) == (429, "server-too-fast") and "retry-after" in answer.headers
        Seat.host(other)


def test_guessing_codes_is_limited_yet_seats_keep_working(limited):
    with limited("192.0.2.3") as http:
        host = Seat.host(http)
        assert {Seat(http, "BBBBBB").ask("GET").status_code for _ in range(rates.WRONG_CODES.times)} == {404}
        # A right guess must now look like a wrong one.
        for code in ("BBBBBB", host.code):
            for token in (None, "guess"):
                assert error_of(Seat(http, code, token).ask("GET")) == (429, "server-too-fast")
                assert error_of(Seat(http, code, token).ask("GET", "/record")) == (429, "server-too-fast")
        assert host.view()["seat"] == 0


def test_only_a_configured_proxy_is_believed(limited):
    untrusted = httpx.HTTPTransport(local_address="127.0.0.2", verify=False)
    with limited("192.0.2.4", transport=untrusted) as http:
        statuses = [
            http.get("/api/tables/typo", headers={"X-Forwarded-For": f"2001:db8:{number}::1"}).status_code
            for number in range(rates.WRONG_CODES.times + 1)
        ]
    assert statuses[-2:] == [404, 429]


def test_spectators_cannot_crowd_out_a_player(limited):
    with limited("192.0.2.6") as http, ExitStack() as stack:
        host = Seat.host(http)
        for _ in range(limits.SPECTATORS_PER_TABLE):
            assert "view" in stack.enter_context(host.spectator.live()).next()
        assert stack.enter_context(host.spectator.live()).refusal() == (4429, "server-too-many-connections")
        assert stack.enter_context(host.live()).next()["view"]["seat"] == 0


def test_sockets_are_counted_by_address_until_they_close():
    limiter = limits.Sockets(limited=True)
    with ExitStack() as stack:
        for address in ["one"] * limits.SOCKETS_PER_ADDRESS + ["other"]:
            stack.enter_context(limiter.one_more(address))
        with pytest.raises(TooMany):
            stack.enter_context(limiter.one_more("one"))
    with limiter.one_more("one"):
        pass


def test_reactions_are_limited_for_each_seat(limited):
    with limited("192.0.2.5") as http:
        ann, ben = company(http)
        wait_for(
            lambda: 429 in {ann.ask("POST", "/reactions", reaction="wow").status_code for _ in range(12)}
        )
        ok(ben.ask("POST", "/reactions", reaction="wow"))
