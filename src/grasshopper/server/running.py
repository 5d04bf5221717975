"""One server process, from its first connection to its graceful stop."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvicorn

from grasshopper.server import limits
from grasshopper.server.access import Services
from grasshopper.server.app import body_limits, create_app, shut_down_routes
from grasshopper.server.connections import LiveProtocol, RequestProtocol
from grasshopper.server.front import Front
from grasshopper.server.network import Address, is_loopback, listen_on
from grasshopper.server.settings import EVERYWHERE, Settings
from grasshopper.table.hall import Hall
from grasshopper.table.store import Database, Store
from grasshopper.table.thinking import Thinkers

log = logging.getLogger(__name__)
_SECONDS_BETWEEN_SIPS = 0.25
_SIPS_TO_A_FULL_COLLECTION = 2400
# How uvicorn runs here. The benchmarks' bare handler takes the same.
STACK: dict[str, Any] = {
    "http": RequestProtocol,
    "ws": LiveProtocol,
    "ws_max_size": limits.MESSAGE_BYTES,
    "ws_per_message_deflate": False,
    "ws_ping_interval": 15,
    "ws_ping_timeout": 15,
    "lifespan": "off",
    "log_config": None,
    "access_log": False,
    "server_header": False,
    "backlog": 4096,
    # Longer than nginx keeps a connection to reuse.
    "timeout_keep_alive": 75,
    "timeout_graceful_shutdown": 5,
}


def run(
    database: Database, listener: socket.socket, settings: Settings, ready: Callable[[Address], None]
) -> None:
    """Serve until SIGINT or SIGTERM. Requests under way are answered, and sockets are told to reconnect."""
    store, thinkers = Store(database), Thinkers(settings.bot_workers)
    try:
        server = _Server(Hall(store, thinkers), listener, settings, ready)
        tune_process()
        # After its stop uvicorn raises the signal again, which would skip the tidying up below.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
        server.run([listener])
    finally:
        shut_down_routes()
        thinkers.close()
        store.close()
    log.info("stopped")


def tune_process() -> None:
    # Thousands of sockets make a full collection a long pause, and little here is cyclic.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
    # The store's threads need the interpreter several times for one commit.
    sys.setswitchinterval(0.001)
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.CONNECTIONS + 500
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (max(soft, wanted if hard < 0 else min(hard, wanted)), hard)
        )


def collect_in_sips(turn: int = 1) -> None:
    """Left alone, the young objects pile up for a minute and are then searched in one long pause."""
    gc.collect(1 if turn % _SIPS_TO_A_FULL_COLLECTION else 2)
    asyncio.get_running_loop().call_later(_SECONDS_BETWEEN_SIPS, collect_in_sips, turn + 1)


class _Server(uvicorn.Server):
    def __init__(
        self, hall: Hall, listener: socket.socket, settings: Settings, ready: Callable[[Address], None]
    ) -> None:
        self._ready = ready
        address = Address(*listener.getsockname()[:2])
        self._services = Services(
            settings, hall, limits.Limiter(settings.rate_limit), address, self._open_to_network
        )
        RequestProtocol.counts_addresses = settings.rate_limit and not settings.trusted_proxies
        front = Front(create_app(settings.root_path), self._services, body_limits())
        proxies = list(settings.trusted_proxies)
        super().__init__(
            uvicorn.Config(front, proxy_headers=bool(proxies), forwarded_allow_ips=proxies, **STACK)
        )

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._services.hall.start()
        await super().startup(sockets)
        collect_in_sips()
        address = self._services.address
        log.info("serving", extra={"host": address.host, "port": address.port})
        self._ready(address)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        log.info("stopping")
        await super().shutdown()
        await self._services.hall.stop()

    async def _open_to_network(self) -> None:
        """The same port on every interface. The connections that are open stay open."""
        before = self._services.address
        if not is_loopback(before.host):
            return
        self._services.address = Address(EVERYWHERE, before.port)
        self.servers.pop().close()
        try:
            listener = listen_on(EVERYWHERE, before.port)
        except Exception:
            self._services.address = before
            await self._accept_on(listen_on(before.host, before.port))
            raise
        await self._accept_on(listener)
        self._ready(self._services.address)

    async def _accept_on(self, listener: socket.socket) -> None:
        def protocol() -> asyncio.Protocol:
            return RequestProtocol(self.config, self.server_state, {})

        loop = asyncio.get_running_loop()
        self.servers.append(await loop.create_server(protocol, sock=listener, backlog=self.config.backlog))
