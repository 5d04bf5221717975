"""uvicorn's protocols, with the limits that they lack. They are no faster than its own."""

import asyncio
import socket
from collections import Counter
from contextlib import suppress
from typing import ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from grasshopper.server import limits
from grasshopper.server.process.network import is_loopback


class RequestProtocol(HttpToolsProtocol):
    """Bounds the number of connections, and the size of the headers and the time that they take."""

    # Off behind a proxy, from which all connections come.
    counts_addresses: ClassVar[bool] = False
    _open: ClassVar[Counter[str]] = Counter()

    _counted: str | None = None
    _head_bytes: int | None = 0
    _header_timeout: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if self.counts_addresses and self.client and not is_loopback(self.client[0]):
            self._counted = limits.address_key(self.client[0])
            self._open[self._counted] += 1
        crowded = self._open[self._counted or ""] > limits.CONNECTIONS_PER_ADDRESS
        if crowded or len(self.connections) > limits.CONNECTIONS:
            transport.abort()
        else:
            self._await_headers()

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes and self._head_bytes > limits.HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too large.")
        elif self._head_bytes:
            self._await_headers()

    def on_headers_complete(self) -> None:
        # What was counted may include the start of the body.
        counted = self._head_bytes or 0
        if counted > limits.HEADER_BYTES and self._size_of_head() > limits.HEADER_BYTES:
            raise ValueError("the headers are too large")
        self._head_bytes = None
        self._stop_waiting()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._release()
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._release()
        super().connection_lost(exc)

    def _size_of_head(self) -> int:
        return len(self.url) + sum(len(name) + len(value) for name, value in self.headers)

    def _await_headers(self) -> None:
        if self._header_timeout is None:
            self._header_timeout = self.loop.call_later(limits.SECONDS_TO_ARRIVE, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._header_timeout is not None:
            self._header_timeout.cancel()
            self._header_timeout = None

    def _release(self) -> None:
        self._stop_waiting()
        address, self._counted = self._counted, None
        if address is not None:
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]


class LiveProtocol(WebSocketsSansIOProtocol):
    """Drops a client that has stopped reading, where uvicorn would make the sender wait for it."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(high=limits.UNREAD_BYTES)
        # Left alone, the system would hold megabytes more for each such client.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65_536)

    def pause_writing(self) -> None:
        self.transport.abort()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # Closing alone would wait for the unread bytes to leave.
        self.transport.abort()
