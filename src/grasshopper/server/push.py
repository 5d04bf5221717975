"""Web Push, by pywebpush. A browser names the address to post to, so only known services are believed."""

import asyncio
import logging
import re
from base64 import urlsafe_b64encode
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from grasshopper.errors import Problem
from grasshopper.service.notifying import Subscription
from grasshopper.store.values import SqlValues
from grasshopper.workers import in_daemon_thread

log = logging.getLogger(__name__)
# Matched as text, so that no two parsers of addresses can disagree about the host.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::\d+)?)/[!-\[\]-~]*")
_KNOWN = re.compile(
    r"https://(fcm\.googleapis\.com|[a-z0-9.-]+\.(push\.services\.mozilla|push\.apple|notify\.windows)\.com)"
)
_TIMEOUT_SECONDS = 10
_AT_ONCE_FOR_A_SERVICE = 8
_KEPT_SECONDS = 3 * 24 * 3600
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

    async def send(self, subscription: Subscription, message: str) -> bool:
        # Each service has its own places, so that one which hangs holds up no other.
        service, keys = self.service_of(subscription["endpoint"]), await self._keys()
        kind = service if service in self._listed else service.rsplit(".", 2)[-2]
        async with self._places.setdefault(kind, asyncio.Semaphore(_AT_ONCE_FOR_A_SERVICE)):
            status = await in_daemon_thread(lambda: self._post(subscription, message, service, keys))
        if status >= 300 or not status:
            log.warning("push failed", extra={"status": status})
        return status not in (404, 410)

    async def _keys(self) -> Any:
        if self._vapid is None:
            vapid = await in_daemon_thread(_new_keys)
            self._vapid = type(vapid).from_pem(
                (await self._values.put_first(_KEY, vapid.private_pem().decode())).encode()
            )
        return self._vapid

    def _post(self, subscription: Subscription, message: str, service: str, keys: Any) -> int:
        """The answer's status, or 0 if none came."""
        import requests
        from pywebpush import WebPusher

        # The errors' texts hold the subscription's address, which is a secret.
        with suppress(Exception):
            body = WebPusher(subscription).encode(message.encode())["body"]
            headers = keys.sign({"aud": service, "sub": self._contact}) | {
                "Content-Encoding": "aes128gcm",
                "TTL": str(_KEPT_SECONDS),
            }
            with requests.post(
                subscription["endpoint"],
                body,
                headers=headers,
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
