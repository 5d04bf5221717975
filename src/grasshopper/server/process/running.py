"""One server process, from its first connection to its graceful stop."""

import asyncio
import logging
import signal
import socket
from collections.abc import Callable
from contextlib import closing
from typing import Any

import uvicorn

from grasshopper.server import limits, push
from grasshopper.server.access import Context
from grasshopper.server.app import create_app
from grasshopper.server.metrics import Metrics
from grasshopper.server.process import tuning
from grasshopper.server.process.network import Address, is_loopback, listen_on
from grasshopper.server.process.protocols import LiveProtocol, RequestProtocol
from grasshopper.server.settings import EVERYWHERE, Settings
from grasshopper.service import Service
from grasshopper.service.clubs.registry import Clubs
from grasshopper.service.notifying import Notifier
from grasshopper.store import Database, SqlStore
from grasshopper.workers import Pools

log = logging.getLogger(__name__)
# How uvicorn runs here. The benchmarks' bare handler takes the same.
STACK: dict[str, Any] = {
    "http": RequestProtocol,
    "ws": LiveProtocol,
    "ws_max_size": limits.MESSAGE_BYTES,
    "ws_per_message_deflate": False,
    "ws_ping_interval": 15,
    "ws_ping_timeout": 15,
    "lifespan": "on",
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
    with closing(SqlStore(database)) as store, closing(Pools(settings.bot_workers)) as pools:
        server = _Server(store, pools, listener, settings, ready)
        tuning.tune_process()
        # After its stop uvicorn raises the signal again, which would skip closing the store.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
        server.run([listener])
    log.info("stopped")


class _Server(uvicorn.Server):
    def __init__(
        self,
        store: SqlStore,
        pools: Pools,
        listener: socket.socket,
        settings: Settings,
        ready: Callable[[Address], None],
    ) -> None:
        self._ready = ready
        address = Address(*listener.getsockname()[:2])
        service, limiter = Service(store, pools), limits.Limiter(settings.rate_limit)
        metrics, app = Metrics(service.rooms, store.threads), create_app(settings)
        clubs, sender, notifier = Clubs(store.clubs, service.rooms), None, None
        if push.is_available():
            sender = push.WebPush(store.values, settings.push_services, settings.public_url)
            notifier = Notifier(store.values, sender, clubs.token_hashes)
            service.rooms.observers.append(notifier.table_changed)
        self._context = app.state.context = Context(
            settings, service, clubs, sender, notifier, limiter, metrics, address, self._open_to_network
        )
        RequestProtocol.counts_addresses = settings.rate_limit and not settings.trusted_proxies
        proxies = list(settings.trusted_proxies)
        super().__init__(
            uvicorn.Config(app, proxy_headers=bool(proxies), forwarded_allow_ips=proxies, **STACK)
        )

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        tuning.collect_garbage()
        address = self._context.address
        log.info("serving", extra={"host": address.host, "port": address.port})
        self._ready(address)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        log.info("stopping")
        await super().shutdown()

    async def _open_to_network(self) -> None:
        """The same port on every interface. The connections that are open stay open."""
        before = self._context.address
        if not is_loopback(before.host):
            return
        self._context.address = Address(EVERYWHERE, before.port)
        self.servers.pop().close()
        try:
            listener = listen_on(EVERYWHERE, before.port)
        except Exception:
            self._context.address = before
            await self._accept_on(listen_on(before.host, before.port))
            raise
        await self._accept_on(listener)
        self._ready(self._context.address)

    async def _accept_on(self, listener: socket.socket) -> None:
        def protocol() -> asyncio.Protocol:
            return RequestProtocol(self.config, self.server_state, {})

        loop = asyncio.get_running_loop()
        self.servers.append(await loop.create_server(protocol, sock=listener, backlog=self.config.backlog))
