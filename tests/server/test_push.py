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


def test_each_turn_is_told_once_without_a_card_whatever_other_services_do(server, http, service):
    ann = Seat.host(http, name="<b>Ann</b>", max_hand=2, pace="slow")
    ben = ann.guest("Ben")
    for path in ("/201/ben", "/410/ben", "/307/ben", "/403/ben"):
        ok(subscribe(ben, service.url + path, "de"))
    ok(subscribe(ann, f"{service.url}/hangs/ann"))
    ok(ann.ask("POST", "/start"))
    play([ann, ben], until=lambda view: view["round"] == 2)
    heard(service, "/410/ben", 1)
    service.released.set()
    play([ann, ben])
    # Four bids, and the one card that is not a hand's last.
    told = heard(service, "/201/ben", 5)
    message = {"title": "Du bist dran, Ben!", "body": "Dein Spiel mit <b>Ann</b> wartet.", "code": ann.code}
    key = ok(http.get("/api/push"))["key"]
    assert told == [("/201/ben", key, message)] * 5 and len(heard(service, "/403/ben", 5)) == 5
    assert len(heard(service, "/410/ben", 1)) < 5 and not [
        each for each in service.heard if "redirected" in each[0]
    ]
    with client_of(server.restart().url) as later:
        assert ok(later.get("/api/push"))["key"] == key and "/ben" not in server.output


def test_a_members_subscription_serves_all_their_tables_and_dies_with_the_token(http, service):
    ann, bo = club_of(http, 2)
    ok(subscribe(bo, f"{service.url}/201/old"))
    play(seated([ann, bo], pace="slow"))
    heard(service, "/201/old", 2)
    bo.token = ok(ann.ask("POST", f"/members/{bo.id}/link"))["token"]
    ok(subscribe(bo, f"{service.url}/201/new"))
    play(seated([ann, bo], pace="slow"))
    assert len(heard(service, "/201/new", 2)) == len(heard(service, "/201/old", 2)) == 2


def test_a_host_that_is_not_listed_is_refused(http, service):
    unlisted = service.url.replace("http:", "https:") + "/201"
    assert error_of(subscribe(company(http)[0], unlisted)) == (422, "push-unknown-service")


def test_only_the_browsers_own_services_are_known():
    """This only reads addresses, and posts to none."""
    check = WebPush(None, (), None).service_of
    assert check("https://web.push.apple.com/x") == "https://web.push.apple.com"
    for start in (
        "http://fcm.googleapis.com",
        "https://fcm.googleapis.com.example.org",
        "https://fcm.googleapis.com@example.org",
        "https://example.org\\.push.apple.com",
        "https://fcm.googleapis.com:8443",
    ):
        with pytest.raises(Problem):
            check(f"{start}/x")
