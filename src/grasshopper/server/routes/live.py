"""The socket that sends a seat's view after every change."""

import asyncio
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from grasshopper.errors import NoSeat, NotFound, Problem, TooMany
from grasshopper.server import access, limits
from grasshopper.server.failures import Malformed, TooSlow, error_json, status_of
from grasshopper.server.rendering import view_json
from grasshopper.server.wire.requests import Hello
from grasshopper.table.keys import digest
from grasshopper.table.room import Room

router = APIRouter()


@router.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket, code: str) -> None:
    line = _Line(socket)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with access.services(socket).limiter.socket(access.address_of(socket)):
                token_hash = await line.hello()
                room = await access.find_room(socket, code, token_hash)
                await room.refresh()
                await _Follower(line, room, token_hash).follow()
        except Problem as problem:
            await line.refuse(problem)


class _Line:
    """Sending never waits, because `connections.LiveProtocol` drops a client that has stopped reading."""

    def __init__(self, socket: WebSocket) -> None:
        self.socket = socket
        self.open = True

    async def hello(self) -> str | None:
        try:
            async with asyncio.timeout(limits.SECONDS_TO_ARRIVE):
                token = Hello.model_validate_json(await self.receive()).token
        except TimeoutError:
            raise TooSlow("server-too-slow") from None
        except ValidationError:
            raise Malformed("server-wrong-hello") from None
        return None if token is None else digest(token)

    async def receive(self) -> str | bytes:
        message = await self.socket.receive()
        if message["type"] == "websocket.disconnect":
            self.open = False
            raise WebSocketDisconnect
        return message.get("text") or message.get("bytes") or ""

    async def send(self, text: str) -> None:
        try:
            if self.open:
                await self.socket.scope["grasshopper.send"]({"type": "websocket.send", "text": text})
        except (OSError, RuntimeError):
            self.open = False

    async def refuse(self, problem: Problem) -> None:
        await self.send(error_json(self.socket, problem))
        if self.open:
            self.open = False
            with suppress(WebSocketDisconnect, RuntimeError):
                await self.socket.close(4000 + status_of(problem))


class _Follower:
    def __init__(self, line: _Line, room: Room, token_hash: str | None) -> None:
        self._line = line
        self._room = room
        self._token_hash = token_hash
        self._player = None if token_hash is None else room.table.holder(token_hash).id

    async def follow(self) -> None:
        room = self._room
        await self._make_room()
        if self._player is not None:
            room.presence.connect(self._player)
            await room.count_heads()
        room.listeners.append(self)
        try:
            await self.tell()
            await self._answer_pings()
        finally:
            room.listeners.remove(self)
            if self._player is not None:
                room.presence.disconnect(self._player, time.time())

    async def tell(self) -> None:
        table = self._room.table
        try:
            if self._room.gone:
                raise NotFound("table-not-found")
            seat = None if self._token_hash is None else table.seat_of(table.holder(self._token_hash).id)
        except (NotFound, NoSeat) as problem:
            await self._line.refuse(problem)
        else:
            await self._line.send(f'{{"view":{view_json(self._room, seat)}}}')

    async def _make_room(self) -> None:
        """A seat's oldest socket gives way, so that half-dead ones can never lock a player out."""
        followers = (each for each in self._room.listeners if isinstance(each, _Follower))
        alike = [each._line for each in followers if each._player == self._player and each._line.open]
        if self._player is not None and len(alike) >= limits.SOCKETS_PER_SEAT:
            await alike[0].refuse(TooMany("server-too-many-connections"))
        elif len(alike) >= limits.SPECTATORS_PER_TABLE and access.services(self._line.socket).limiter.enabled:
            raise TooMany("server-too-many-connections")

    async def _answer_pings(self) -> None:
        count, since = 0, time.monotonic()
        while True:
            await self._line.receive()
            if time.monotonic() - since > 10:
                count, since = 0, time.monotonic()
            count += 1
            if count > limits.MESSAGES_IN_TEN_SECONDS:
                raise TooMany("server-too-fast")
            await self._line.send('{"pong":true}')
