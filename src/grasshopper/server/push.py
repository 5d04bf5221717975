"""Web Push, by pywebpush. A browser names the address to post to, so only known services are believed."""

import asyncio
import logging
import re
import time
from base64 import urlsafe_b64encode
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from grasshopper.errors import Problem
from grasshopper.service.subscriptions import Outcome, Push, Subscription
from grasshopper.store.values import SqlValues
from grasshopper.workers import in_daemon_thread

log = logging.getLogger(__name__)
# Matched as text, so that no two parsers of addresses can disagree about the host.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::\d+)?)/[!-\[\]-~]*")
_KNOWN = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com"
    r"|[a-z0-9.-]+\.(push\.services\.mozilla|push\.apple|notify\.windows)\.com)"
)
_TIMEOUT_SECONDS = 10
_AT_ONCE_FOR_A_SERVICE = 8
# RFC 8292 allows 24 hours, which a clock that is a little fast would exceed.
_TOKEN_SECONDS = 12 * 3600
_TOKEN_RENEWED_BEFORE = 3600
# A service wants to know who is sending, and a server without --public-url has no name.
_NO_CONTACT = "mailto:grasshopper@example.org"
_KEY = "push-server-key"


def is_available() -> bool:
    return find_spec("pywebpush") is not None


class WebPush:
    """`listed` holds the further services that the owner allows, such as `https://push.example.org`."""

    def __init__(self, values: SqlValues, listed: Sequence[str], public_url: str | None) -> None:
        self._values = values
        self._listed = listed
        self._contact = f"https://{urlsplit(public_url).hostname}" if public_url else _NO_CONTACT
        self._vapid: Any = None
        self._tokens: dict[str, tuple[int, dict[str, str]]] = {}
        self._places: dict[str, asyncio.Semaphore] = {}

    def service_of(self, endpoint: str) -> str:
        found = _ENDPOINT.fullmatch(endpoint)
        if not found or not (found[1] in self._listed or _KNOWN.fullmatch(found[1])):
            raise Problem("push-unknown-service")
        return found[1]

    async def public_key(self) -> str:
        from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

        point = (await self._keys()).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return urlsafe_b64encode(point).decode().rstrip("=")

    async def send(self, subscription: Subscription, push: Push) -> Outcome:
        # Each service has its own places, so that one which hangs holds up no other.
        service, keys = self.service_of(subscription["endpoint"]), await self._keys()
        headers = self._authorisation(service, keys)
        kind = service if service in self._listed else service.rsplit(".", 2)[-2]
        async with self._places.setdefault(kind, asyncio.Semaphore(_AT_ONCE_FOR_A_SERVICE)):
            status = await in_daemon_thread(lambda: _post(subscription, push, headers))
        if status >= 300 or not status:
            log.warning("push failed", extra={"status": status})
        return "gone" if status in (404, 410) else "later" if status in (0, 429) or status >= 500 else "done"

    def _authorisation(self, service: str, keys: Any) -> dict[str, str]:
        """Reused, so that the service need not check a new signature each time."""
        now, (expiry, headers) = int(time.time()), self._tokens.get(service, (0, {}))
        if not _TOKEN_RENEWED_BEFORE < expiry - now <= _TOKEN_SECONDS:
            expiry = now + _TOKEN_SECONDS
            headers = keys.sign({"aud": service, "sub": self._contact, "exp": expiry})
            self._tokens = dict(list(self._tokens.items())[-100:]) | {service: (expiry, headers)}
        return headers

    async def _keys(self) -> Any:
        if self._vapid is None:
            vapid = await in_daemon_thread(_new_keys)
            self._vapid = type(vapid).from_pem(
                (await self._values.put_first(_KEY, vapid.private_pem().decode())).encode()
            )
        return self._vapid


def _post(subscription: Subscription, push: Push, authorisation: dict[str, str]) -> int:
    """The answer's status, or 0 if none came."""
    import requests
    from pywebpush import WebPusher

    about = {
        "Content-Encoding": "aes128gcm",
        "TTL": str(push.seconds_kept),
        "Topic": push.topic,
        "Urgency": push.urgency,
    }
    # The errors' texts hold the subscription's address, which is a secret.
    with suppress(Exception):
        body = WebPusher(subscription).encode(push.message.encode())["body"]
        with requests.post(
            subscription["endpoint"],
            body,
            headers=authorisation | about,
            timeout=_TIMEOUT_SECONDS,
            allow_redirects=False,
            stream=True,
        ) as answer:
            return int(answer.status_code)
    return 0


def _new_keys() -> Any:
    from py_vapid import Vapid02

    vapid = Vapid02()
    vapid.generate_keys()
    return vapid
