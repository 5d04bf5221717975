"""A push service on loopback that checks the signature and decrypts the message."""

import json
import os
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils

PHONE, SECRET = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)


def unpadded(text):
    return urlsafe_b64decode(text + "==")


class StandIn(BaseHTTPRequestHandler):
    """The path's first part is the status to answer with, one for each try with commas, or `hangs`."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        parts = dict(
            each.split("=", 1) for each in self.headers["Authorization"].removeprefix("vapid ").split(",")
        )
        signed, _, signature = parts["t"].rpartition(".")
        r, s = (int.from_bytes(unpadded(signature)[at : at + 32]) for at in (0, 32))
        sender = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), unpadded(parts["k"]))
        sender.verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
        claims = json.loads(unpadded(signed.split(".")[1]))
        assert claims["aud"] == self.server.url and 0 < claims["exp"] - time.time() <= 12 * 3600
        message = json.loads(http_ece.decrypt(body, private_key=PHONE, auth_secret=SECRET))
        self.server.heard.append((self.path, parts["k"], message))
        self.server.headers.append((self.path, dict(self.headers)))
        if "hangs" in self.path:
            self.server.released.wait(60)
            return
        statuses, tries = (
            self.path.split("/")[1].split(","),
            [each[0] for each in self.server.heard].count(self.path),
        )
        self.send_response(int(statuses[min(tries, len(statuses)) - 1]))
        self.send_header("Location", "/201/redirected")
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def push_service():
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as running:
        running.url = f"http://127.0.0.1:{running.server_port}"
        running.heard, running.headers, running.released = [], [], threading.Event()
        threading.Thread(target=running.serve_forever, daemon=True).start()
        try:
            yield running
        finally:
            running.released.set()
            running.shutdown()


def subscription_at(endpoint):
    point = PHONE.public_key().public_bytes(
        serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    )
    keys = {
        name: urlsafe_b64encode(value).decode().rstrip("=")
        for name, value in (("p256dh", point), ("auth", SECRET))
    }
    return {"endpoint": endpoint, "keys": keys}
