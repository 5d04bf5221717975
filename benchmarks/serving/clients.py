"""Players for the load test: a WebSocket each, and moves on it or by the route. Only ever on loopback."""

import asyncio
import json
import random
import time
from dataclasses import dataclass, field
from typing import Any

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Response
from websockets.uri import parse_uri

HOST = "127.0.0.1"
SEATS = 4


class Http:
    """One connection that is kept open. A full client library would cost more than the server's answer."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: object = None, token: str | None = None) -> bytes:
        if self._streams is None or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection(HOST, self.port)
        reader, writer = self._streams
        content = "" if body is None else json.dumps(body)
        seat = f"Authorization: Bearer {token}\r\n" if token else ""
        about = f"Host: {HOST}\r\n{seat}Content-Type: application/json\r\nContent-Length: {len(content)}"
        writer.write(f"POST {path} HTTP/1.1\r\n{about}\r\n\r\n{content}".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.partition(b"content-length: ")[2].partition(b"\r")[0]))
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"refused: {answer!r}")
        return answer

    def close(self) -> None:
        if self._streams is not None:
            self._streams[1].close()


class _Socket(asyncio.Protocol):
    def __init__(self, table: "Table", token: str) -> None:
        self._table, self.token = table, token
        self._wire = ClientProtocol(parse_uri(f"ws://{HOST}:{table.port}/api/tables/{table.code}/live"))
        self.version = -1
        self.view = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport: Any = transport
        self._wire.send_request(self._wire.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._wire.receive_data(data)
        for event in self._wire.events_received():
            if isinstance(event, Response):
                self._wire.send_text(json.dumps({"token": self.token}).encode())
            elif isinstance(event, Frame) and event.data[:8] == b'{"moved"':
                self._answer.set_result(bytes(event.data))
            elif isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self.view = bytes(event.data)
                start = self.view.index(b'"version":') + len(b'"version":')
                self.version = int(self.view[start : self.view.index(b",", start)])
                self._table.heard()
        self._flush()

    async def move(self, body: object) -> None:
        self._answer: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self._wire.send_text(json.dumps({"move": body}).encode())
        self._flush()
        if b'"error"' in (answer := await self._answer):
            raise RuntimeError(f"refused: {answer!r}")

    def _flush(self) -> None:
        for data in self._wire.data_to_send():
            self.transport.write(data)


@dataclass
class Tally:
    # For each move: its round, and the seconds from sending it to the last player's update.
    moves: list[tuple[int, float]] = field(default_factory=list)
    games: int = 0
    view_bytes: int = 0
    errors: list[str] = field(default_factory=list)


class Table:
    """Four people. Each has a socket, and a connection of their own for requests."""

    moves_by_route = False

    def __init__(self, port: int, max_hand: int, seed: int) -> None:
        self.port, self._max_hand = port, max_hand
        self._chance = random.Random(seed)
        self._connections = [Http(port) for _ in range(SEATS)]
        self._sockets: list[_Socket] = []
        self._awaited: tuple[int, asyncio.Future[float]] | None = None

    async def open(self) -> None:
        line = self._connections[0]
        host = json.loads(
            await line.post("/api/tables", {"name": "0", "rules": {"max_hand": self._max_hand}})
        )
        path, tokens = f"/api/tables/{host['code']}", [host["token"]]
        for seat in range(1, SEATS):
            tokens.append(
                json.loads(await self._connections[seat].post(f"{path}/join", {"name": str(seat)}))["token"]
            )
        await line.post(f"{path}/start", token=tokens[0])
        await self.sit_down(host["code"], tokens)

    async def sit_down(self, code: str, tokens: list[str]) -> None:
        self._close_sockets()
        self.code = code
        self._sockets = [_Socket(self, token) for token in tokens]
        everybody = self._expect(0)
        for socket in self._sockets:
            await asyncio.get_running_loop().create_connection(lambda s=socket: s, HOST, self.port)  # type: ignore[misc]
        await everybody
        self._view = json.loads(self._sockets[0].view)["view"]

    async def move(self, tally: Tally) -> None:
        """One move. After the last of a game, the same four start the next."""
        seat, version = self._view["to_move"], self._view["version"]
        socket = self._sockets[seat]
        own = json.loads(b"{" + socket.view[socket.view.rindex(b'"legal_moves"') : -1])
        body = {"id": str(version), "version": version, "move": self._chance.choice(own["legal_moves"])}
        everybody, sent = self._expect(version + 1), time.perf_counter()
        if self.moves_by_route:
            await self._connections[seat].post(f"/api/tables/{self.code}/moves", body, socket.token)
        else:
            await socket.move(body)
        tally.moves.append((self._view["round"], await everybody - sent))
        tally.view_bytes += len(socket.view)
        self._view = json.loads(socket.view)["view"]
        if self._view["phase"] == "finished":
            tally.games += 1
            await self.open()

    def heard(self) -> None:
        if self._awaited and all(socket.version >= self._awaited[0] for socket in self._sockets):
            self._awaited[1].set_result(time.perf_counter())
            self._awaited = None

    def close(self) -> None:
        self._close_sockets()
        for line in self._connections:
            line.close()

    def _expect(self, version: int) -> "asyncio.Future[float]":
        self._awaited = version, asyncio.get_running_loop().create_future()
        return self._awaited[1]

    def _close_sockets(self) -> None:
        for socket in self._sockets:
            socket.transport.close()
