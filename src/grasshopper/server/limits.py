"""How much one connection or address may take up. Rates stand with the operations."""

import ipaddress
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from grasshopper.errors import TooMany

# Of all larger bodies that are being read or worked on.
UPLOAD_BYTES = 48_000_000
UPLOAD_BYTES_PER_ADDRESS = 12_000_000
WAITING_UPLOADS = 128
HEADER_BYTES = 32_768
MESSAGE_BYTES = 1_024
# For the headers, the body, and a socket's first message.
SECONDS_TO_ARRIVE = 20.0
MESSAGES_IN_TEN_SECONDS = 50
UNREAD_BYTES = 262_144
SOCKETS_PER_SEAT = 8
SPECTATORS_PER_TABLE = 200
SOCKETS_PER_ADDRESS = 1_000
CONNECTIONS_PER_ADDRESS = 1_000
CONNECTIONS = 20_000


class Sockets:
    """Counts the open ones by address."""

    def __init__(self, limited: bool) -> None:
        self._limited = limited
        self._open: Counter[str] = Counter()

    @contextmanager
    def one_more(self, address: str) -> Iterator[None]:
        if self._limited and self._open[address] >= SOCKETS_PER_ADDRESS:
            raise TooMany("server-too-many-connections")
        self._open[address] += 1
        try:
            yield
        finally:
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]


def address_key(host: str) -> str:
    """One IPv6 household has a whole /64 to choose from."""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
