"""A push service on loopback that checks the signature and decrypts the message."""

import json
import os
import threading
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


@contextmanager
def push_service():
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as running:
        running.url = f"http://127.0.0.1:{running.server_port}"
        running.heard, running.released = [], threading.Event()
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
