"""What a request can reach, and how it becomes a call of the service."""

import ipaddress
from dataclasses import dataclass
from functools import lru_cache, partial
from urllib.parse import unquote_to_bytes, urlsplit

from starlette.requests import HTTPConnection

from grasshopper.locales import pick_language
from grasshopper.server.limits import Sockets, address_key
from grasshopper.server.metrics import Metrics
from grasshopper.server.process.network import is_loopback
from grasshopper.service.call import Call
from grasshopper.service.hosted import HostedService
from grasshopper.table.keys import digest

_FORWARDING = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via")
_language = lru_cache(maxsize=256)(pick_language)


@dataclass
class Context:
    service: HostedService
    metrics: Metrics
    sockets: Sockets


def context(connection: HTTPConnection) -> Context:
    found: Context = connection.app.state.context
    return found


def language_of(connection: HTTPConnection) -> str:
    return _language(connection.headers.get("accept-language", "")[:200]) or "en"


def call_of(connection: HTTPConnection) -> Call:
    headers = connection.headers
    scheme, _, token = headers.get("authorization", "basic").partition(" ")
    passphrase = headers.get("x-grasshopper-passphrase")
    return Call(
        context(connection).service,
        # A proxy in front may ask for a password of its own, which browsers then send with everything.
        None if scheme.lower() == "basic" else digest(token.strip() if scheme.lower() == "bearer" else ""),
        language_of(connection),
        headers.get("idempotency-key"),
        address_key(_client(connection)),
        passphrase and unquote_to_bytes(passphrase.encode("latin-1")).decode(errors="replace"),
        partial(_is_at_the_machine, connection),
    )


def _is_at_the_machine(connection: HTTPConnection) -> bool:
    """The name counts too: a foreign page can point its name at loopback, but cannot be localhost."""
    try:
        name = urlsplit(f"//{connection.headers.get('host', '')}").hostname
    except ValueError:
        return False
    return is_from_own_network(connection) and is_loopback(name) and is_loopback(_client(connection))


def is_from_own_network(connection: HTTPConnection) -> bool:
    """Not through a proxy, behind which anybody could be."""
    try:
        address = ipaddress.ip_address(_client(connection))
    except ValueError:
        return False
    # Left alone, nginx adds no header, but speaks HTTP/1.0.
    is_forwarded = connection.scope["http_version"] == "1.0" or any(
        map(connection.headers.__contains__, _FORWARDING)
    )
    return (getattr(address, "ipv4_mapped", None) or address).is_private and not is_forwarded


def _client(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""
