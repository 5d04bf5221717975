"""One server process, from its first connection to its graceful stop."""

import asyncio
import logging
import os
import signal
import socket
import threading
from collections.abc import Callable
from contextlib import closing
from types import FrameType
from typing import Any

import uvicorn

from grasshopper.errors import Conflict, NotAllowed
from grasshopper.server import limits, push
from grasshopper.server.app import create_app
from grasshopper.server.context import Context
from grasshopper.server.metrics import Metrics
from grasshopper.server.process import chores, tuning
from grasshopper.server.process.network import Address, home_address, is_loopback, keep_accepting, listen_on
from grasshopper.server.process.protocols import LiveProtocol, RequestProtocol
from grasshopper.server.settings import EVERYWHERE, Settings
from grasshopper.service.hosted import HostedService, ServerInfo
from grasshopper.store import Database, Location, SqlStore
from grasshopper.workers import Pools

log = logging.getLogger(__name__)
_SECONDS_TO_STOP = 4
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
    "timeout_graceful_shutdown": 2,
}


def run(
    database: Database, listener: socket.socket, settings: Settings, ready: Callable[[Address], None]
) -> None:
    """Serve until SIGINT or SIGTERM. Requests under way are answered, and sockets are told to reconnect."""
    with closing(SqlStore(database)) as store, closing(Pools(settings.bot_workers)) as pools:
        server = _Server(database.location, store, pools, listener, settings, ready)
        tuning.tune_process()
        # After its stop uvicorn raises the signal again, which would skip closing the store.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        server.run([listener])
    log.info("stopped")


class _Server(uvicorn.Server):
    def __init__(
        self,
        location: Location,
        store: SqlStore,
        pools: Pools,
        listener: socket.socket,
        settings: Settings,
        ready: Callable[[Address], None],
    ) -> None:
        self._location = location
        self._ready = ready
        self._chores: list[asyncio.Task[None]] = []
        self._settings = settings
        self._address = Address(*listener.getsockname()[:2])
        sender = (
            push.WebPush(store.values, settings.push_services, settings.public_url)
            if push.is_available()
            else None
        )
        self._service = HostedService(store, pools, settings.rate_limit, settings.passphrase, self, sender)
        context = Context(
            self._service, Metrics(self._service, store.threads), limits.Sockets(settings.rate_limit)
        )
        app = create_app(settings, context)
        RequestProtocol.counts_addresses = settings.rate_limit and not settings.trusted_proxies
        proxies = list(settings.trusted_proxies)
        super().__init__(
            uvicorn.Config(app, proxy_headers=bool(proxies), forwarded_allow_ips=proxies, **STACK)
        )

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        keep_accepting(asyncio.get_running_loop())
        await super().startup(sockets)
        self._chores.append(asyncio.create_task(chores.compile_once()))
        if folder := self._settings.backup_folder(self._location.file):
            self._chores.append(asyncio.create_task(chores.back_up_daily(self._location, folder)))
        tuning.collect_garbage()
        address = self._address
        log.info("serving", extra={"host": address.host, "port": address.port})
        self._ready(address)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if not self.should_exit:
            # All that was answered is on disk, so whatever still hangs by then can be left.
            deadline = threading.Timer(_SECONDS_TO_STOP, os._exit, [0])
            deadline.daemon = True
            deadline.start()
        super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        log.info("stopping")
        self._service.cancel_jobs()
        for chore in self._chores:
            chore.cancel()
        await super().shutdown()

    def info(self, at_the_machine: bool) -> ServerInfo:
        url = self._settings.public_url or (self._address.home_url() if at_the_machine else None)
        may_invite = at_the_machine and self._settings.may_invite and is_loopback(self._address.host)
        return ServerInfo(url, url is not None or not at_the_machine, may_invite and url is None)

    async def open_to_home(self, at_the_machine: bool) -> None:
        """The same port on every interface. The connections that are open stay open."""
        if not (at_the_machine and self._settings.may_invite):
            raise NotAllowed("server-invite-elsewhere")
        if home_address() is None:
            raise Conflict("server-no-network")
        before = self._address
        if not is_loopback(before.host):
            return
        self._address = Address(EVERYWHERE, before.port)
        self.servers.pop().close()
        try:
            listener = listen_on(EVERYWHERE, before.port)
        except Exception:
            self._address = before
            await self._accept_on(listen_on(before.host, before.port))
            raise
        await self._accept_on(listener)
        self._ready(self._address)

    async def _accept_on(self, listener: socket.socket) -> None:
        def protocol() -> asyncio.Protocol:
            return RequestProtocol(self.config, self.server_state, {})

        loop = asyncio.get_running_loop()
        self.servers.append(await loop.create_server(protocol, sock=listener, backlog=self.config.backlog))
