"""Listening sockets, and this machine's address on the home network."""

import asyncio
import errno
import ipaddress
import re
import socket
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from grasshopper.errors import Problem
from grasshopper.server.settings import EVERYWHERE, LOOPBACK

_BACKLOG = 4096
# Containers, virtual machines and VPNs have addresses that a phone in the same room cannot reach.
_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt", re.I)


class PortBusy(Problem):
    pass


def listen_on(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:
        # Windows denies access to a port that Hyper-V has reserved, or that a program holds exclusively.
        busy = (errno.EADDRINUSE, errno.EACCES) if sys.platform == "win32" else (errno.EADDRINUSE,)
        if getattr(error, "errno", None) in busy:
            raise PortBusy("server-port-busy", port=str(port)) from None
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise Problem("server-cannot-listen", host=host, port=str(port), cause=cause) from None


def keep_accepting(loop: asyncio.AbstractEventLoop) -> None:
    """Windows' loop closes the listening socket if one client resets while it is accepted: CPython 93821."""
    proactor: Any = getattr(loop, "_proactor", None)
    if proactor is None:
        return
    accept = proactor.accept

    async def next_client(listener: socket.socket) -> Any:
        while True:
            try:
                return await accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                # The cause may also be a lack of handles, which must not spin the loop.
                await asyncio.sleep(0.01)

    proactor.accept = lambda listener: loop.create_task(next_client(listener))


def is_loopback(host: str | None) -> bool:
    try:
        return ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"


def home_address() -> str | None:
    """Read from the list of interfaces: nothing is sent anywhere to find it out."""
    import psutil

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return likeliest_address(
        (name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    )


def likeliest_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface
        ip = ipaddress.ip_address(address)
        usual = address.startswith("192.168.")
        return ip.is_link_local, bool(_VIRTUAL.match(name)), not ip.is_private, not usual

    candidates = [each for each in interfaces if not is_loopback(each[1])]
    return min(candidates, key=unlikeliness)[1] if candidates else None


@dataclass(frozen=True)
class Address:
    """Where a server listens."""

    host: str
    port: int

    @property
    def everywhere(self) -> bool:
        return self.host in (EVERYWHERE, "::")

    @property
    def own_url(self) -> str:
        """For a browser on this machine."""
        return self._url({EVERYWHERE: LOOPBACK, "::": "::1"}.get(self.host, self.host))

    def home_url(self) -> str | None:
        """For the other devices at home, if they can reach the server."""
        host = home_address() if self.everywhere else self.host
        return None if host is None or is_loopback(host) else self._url(host)

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}/" if ":" in host else f"http://{host}:{self.port}/"
