"""Web Push, against a stand-in service on loopback that checks the signature and decrypts the message."""

import json
import os
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import pytest
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils

from grasshopper.errors import Problem
from grasshopper.server.push import WebPush
from tests.support.client import Seat, client_of, company, error_of, ok, play
from tests.support.clubs import club_of, seated
from tests.support.server import Server, wait_for

PHONE, SECRET = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)


def unpadded(text):
    return urlsafe_b64decode(text + "==")


class StandIn(BaseHTTPRequestHandler):
    """The path's first part is the status to answer with, or `hangs`."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        parts = dict(
            each.split("=", 1) for each in self.headers["Authorization"].removeprefix("vapid ").split(",")
        )
        signed, _, signature = parts["t"].rpartition(".")
        r, s = (int.from_bytes(unpadded(signature)[at : at + 32]) for at in (0, 32))
        sender = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), unpadded(parts["k"]))
        sender.verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
        assert json.loads(unpadded(signed.split(".")[1]))["aud"] == self.server.url
        message = json.loads(http_ece.decrypt(body, private_key=PHONE, auth_secret=SECRET))
        self.server.heard.append((self.path, parts["k"], message))
        if "hangs" in self.path:
            self.server.released.wait(60)
            return
        self.send_response(int(self.path.split("/")[1]))
        self.send_header("Location", "/201/redirected")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def service():
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as running:
        running.url, running.heard, running.released = (
            f"http://127.0.0.1:{running.server_port}",
            [],
            threading.Event(),
        )
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.released.set()
        running.shutdown()


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    with Server(tmp_path_factory.mktemp("push"), "--push-host", service.url) as running:
        yield running


def subscribe(who, endpoint, language="en"):
    point = PHONE.public_key().public_bytes(
        serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    )
    keys = {
        name: urlsafe_b64encode(value).decode().rstrip("=")
        for name, value in (("p256dh", point), ("auth", SECRET))
    }
    return who.ask("PUT", "/push", subscription={"endpoint": endpoint, "keys": keys}, language=language)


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
