"""How much one client may ask for. Each process counts for itself."""

import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from grasshopper.errors import TooMany

if TYPE_CHECKING:
    from limits import RateLimitItem
    from limits.strategies import RateLimiter

BODY_BYTES = 16_384
# Of all larger bodies that are being read or worked on.
UPLOAD_BYTES = 48_000_000
UPLOAD_BYTES_PER_ADDRESS = 12_000_000
WAITING_UPLOADS = 128
HEADER_BYTES = 32_768
MESSAGE_BYTES = 1_024
NESTING = 8
# For the headers, the body, and a socket's first message.
SECONDS_TO_ARRIVE = 20.0
MESSAGES_IN_TEN_SECONDS = 50
UNREAD_BYTES = 262_144
SOCKETS_PER_SEAT = 8
SPECTATORS_PER_TABLE = 200
SOCKETS_PER_ADDRESS = 1_000
CONNECTIONS_PER_ADDRESS = 1_000
CONNECTIONS = 20_000


class Rate(NamedTuple):
    name: str
    times: int
    seconds: int


NEW_TABLES = Rate("tables", 300, 3600)
WRONG_CODES = Rate("codes", 300, 600)
# Everything that changes a table, except moves.
CHANGES = Rate("changes", 1200, 60)
WRONG_PASSPHRASES = Rate("passphrases", 60, 600)
REACTIONS = Rate("reactions", 10, 10)


class Limiter:
    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self._sockets: Counter[str] = Counter()

    def hit(self, rate: Rate, key: str) -> None:
        if self.enabled and not self._windows.hit(_item(rate), key):
            self._refuse(rate, key)

    def check(self, rate: Rate, key: str) -> None:
        """Refuse if the allowance is used up, without using any of it."""
        if self.enabled and not self._windows.test(_item(rate), key):
            self._refuse(rate, key)

    def _refuse(self, rate: Rate, key: str) -> None:
        seconds = self._windows.get_window_stats(_item(rate), key).reset_time - time.time()
        if seconds <= rate.seconds:
            raise TooMany("server-too-fast").until(seconds)
        # The machine's clock has been set back.
        self._windows.clear(_item(rate), key)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self.enabled and self._sockets[address] >= SOCKETS_PER_ADDRESS:
            raise TooMany("server-too-many-connections")
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    @cached_property
    def _windows(self) -> "RateLimiter":
        from limits.storage import MemoryStorage
        from limits.strategies import FixedWindowRateLimiter

        return FixedWindowRateLimiter(MemoryStorage())


def address_key(host: str) -> str:
    """One IPv6 household has a whole /64 to choose from."""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _item(rate: Rate) -> "RateLimitItem":
    from limits import RateLimitItemPerSecond

    return RateLimitItemPerSecond(rate.times, rate.seconds, namespace=rate.name)
