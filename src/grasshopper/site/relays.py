"""The MQTT brokers through which the phones of a site with no server meet."""

import re
from collections.abc import Iterable

from grasshopper.errors import Problem

# Their operators offer them for any application, and promise nothing.
DEFAULT_RELAYS = ("wss://test.mosquitto.org:8081/mqtt", "wss://async-mqtt.redboltz.net:10443/mqtt")
# Nothing that could end an attribute or a directive of the page's policy, which cannot name IPv6 addresses.
_ADDRESS = re.compile(
    r"(?P<scheme>wss?)://(?:[\w.~%-]+:[\w.~%-]+@)?(?P<host>[a-zA-Z0-9-]+(?:\.[a-zA-Z0-9-]+)*)"
    r"(?P<port>:[1-9]\d{0,4})?(?:/[\w.~%/-]*)?",
    re.ASCII,
)
_LOOPBACK = re.compile(r"localhost|127(\.\d{1,3}){3}")


def origin_of(address: str) -> str:
    """As a Content-Security-Policy names it."""
    found = _ADDRESS.fullmatch(address)
    is_safe = found and (found["scheme"] == "wss" or _LOOPBACK.fullmatch(found["host"]))
    if not (found and is_safe) or int((found["port"] or ":0")[1:]) > 65_535:
        raise Problem("site-wrong-relay", address=address)
    return f"{found['scheme']}://{found['host']}{found['port'] or ''}"


def checked_relays(addresses: Iterable[str]) -> tuple[str, ...]:
    return tuple(address for address in dict.fromkeys(addresses) if origin_of(address))
