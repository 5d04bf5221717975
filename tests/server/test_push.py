"""Web Push, against a stand-in service on loopback that checks the signature and decrypts the message."""

import pytest

from grasshopper.errors import Problem
from grasshopper.server.push import WebPush
from tests.support.client import Seat, client_of, company, error_of, ok, play
from tests.support.clubs import club_of, seated
from tests.support.push import push_service, subscription_at
from tests.support.server import Server, wait_for


@pytest.fixture(scope="module")
def service():
    with push_service() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    with Server(tmp_path_factory.mktemp("push"), "--push-host", service.url) as running:
        yield running


def subscribe(who, endpoint, language="en"):
    return who.ask("PUT", "/push", subscription=subscription_at(endpoint), language=language)


def heard(service, path, count):
    def found():
        messages = [each for each in service.heard if each[0] == path]
        return len(messages) >= count and messages

    return wait_for(found)


def kinds(service, path, count):
    return [message["kind"] for *_, message in heard(service, path, count)]


def test_a_turn_is_told_as_the_services_want_it_whatever_others_do(server, http, service):
    ann = Seat.host(http, name="<b>Ann</b>", pace="slow", first_dealer=0)
    ben = ann.guest("Ben")
    for path in ("/201/ben", "/410/ben", "/307/ben", "/403/ben", "/hangs/ben", "/429,201/ben"):
        ok(subscribe(ben, service.url + path, "de"))
    ok(ann.ask("POST", "/start"))
    key = ok(http.get("/api/push"))["key"]
    message = {
        "title": "Du bist dran, Ben!",
        "body": "Dein Spiel mit <b>Ann</b>",
        "code": ann.code,
        "kind": "turn",
    }
    assert heard(service, "/201/ben", 1) == [("/201/ben", key, message)]
    assert kinds(service, "/429,201/ben", 2) == ["turn"] * 2
    service.released.set()
    ok(ben.move(ben.view()))
    ok(ann.move(ann.view()))
    play([ann, ben], until=lambda view: view["round"] == 2 and view["seat"] == 1)
    assert kinds(service, "/201/ben", 2) == ["turn"] * 2
    sent = [headers for path, headers in service.headers if path == "/201/ben"]
    assert len({(each["Authorization"], each["Topic"]) for each in sent}) == 1
    assert (sent[0]["Urgency"], sent[0]["TTL"]) == ("normal", str(7 * 24 * 3600))
    assert len(heard(service, "/410/ben", 1)) == 1 and not any(
        "redirected" in each[0] for each in service.heard
    )
    with client_of(server.restart().url) as later:
        assert ok(later.get("/api/push"))["key"] == key and "/ben" not in server.output


def test_a_turn_that_came_with_the_page_open_is_told_once_that_is_hidden(http, service):
    ann = Seat.host(http, first_dealer=0)
    ben = ann.guest("Ben")
    ok(subscribe(ben, f"{service.url}/201/hidden"))
    with ben.live() as live:
        ok(ann.ask("POST", "/start"))
        live.until(lambda view: view["legal_moves"])
        live.socket.send('{"hidden": true}')
        assert kinds(service, "/201/hidden", 1) == ["turn"] and not ann.view()["seats"][1]["away"]
    assert [each["Urgency"] for path, each in service.headers if path == "/201/hidden"] == ["high"]


def test_a_members_subscription_serves_all_their_tables_and_dies_with_the_token(http, service):
    ann, bo = club_of(http, 2)
    for name in ("old", "new"):
        ok(subscribe(bo, f"{service.url}/201/{name}"))
        seats = seated([ann, bo], pace="slow")
        assert heard(service, f"/201/{name}", 1)[0][2]["code"] == seats[0].code
        ok(seats[0].ask("DELETE"))
        bo.token = ok(ann.ask("POST", f"/members/{bo.id}/link"))["token"]
    assert len(heard(service, "/201/old", 1)) == 1


def test_a_host_that_is_not_listed_is_refused(http, service):
    unlisted = service.url.replace("http:", "https:") + "/201"
    assert error_of(subscribe(company(http)[0], unlisted)) == (422, "push-unknown-service")


def test_only_the_browsers_own_services_are_known():
    """This only reads addresses, and posts to none."""
    check = WebPush(None, (), None).service_of
    assert check("https://web.push.apple.com/x") == "https://web.push.apple.com"
    assert check("https://jmt17.google.com/fcm/send/x") == "https://jmt17.google.com"
    for start in (
        "http://fcm.googleapis.com",
        "https://fcm.googleapis.com.example.org",
        "https://fcm.googleapis.com@example.org",
        "https://example.org\\.push.apple.com",
        "https://fcm.googleapis.com:8443",
    ):
        with pytest.raises(Problem):
            check(f"{start}/x")
