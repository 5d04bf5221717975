"""The socket that sends a seat's view after every change, and takes its moves."""

import asyncio
import time
from contextlib import suppress
from typing import Any

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from grasshopper.errors import NoSeat, NotAllowed, NotFound, Problem, TooMany, described
from grasshopper.locales import pick_language
from grasshopper.server import access, limits
from grasshopper.server.failures import Malformed, TooSlow, invalid, language_of
from grasshopper.server.wire.requests import Hello, LiveMove
from grasshopper.server.wire.views import view_json
from grasshopper.service.room import Room
from grasshopper.service.seats import Seat
from grasshopper.table.keys import digest

router = APIRouter()


@router.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket, code: str) -> None:
    client = _Client(socket)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with access.context(socket).limiter.socket(access.address_of(socket)):
                await client.follow(code)
        except Problem as problem:
            await client.refuse(problem)


class _Client:
    """Sending never waits, because `protocols.LiveProtocol` drops a client that has stopped reading."""

    _room: Room
    _token_hash: str | None = None
    player: int | None = None

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._language = language_of(socket)
        self.open = True

    async def follow(self, code: str) -> None:
        await self._read_hello()
        room, key = await access.find_place(self._socket, code, self._token_hash)
        self._room = room
        await room.refresh()
        self.player = None if key is None else room.table.holder(key).id
        await self._limit_sockets()
        async with room.followed_by(self, self.player):
            await self._answer_messages()

    async def tell(self) -> None:
        table, key = self._room.table, self._token_hash
        try:
            if table.club and not self._room.deleted:
                key = access.context(self._socket).clubs.known_key_at(table, key)
            await self._send({"view": orjson.Fragment(view_json(self._room.view(key)))})
        except (NotFound, NoSeat, NotAllowed) as problem:
            await self.refuse(problem)

    async def refuse(self, problem: Problem) -> None:
        await self._send({"error": described(problem, self._language)})
        if self.open:
            self.open = False
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._socket.close(4000 + problem.status)

    async def _read_hello(self) -> None:
        try:
            async with asyncio.timeout(limits.SECONDS_TO_ARRIVE):
                hello = Hello.model_validate_json(await self._receive())
        except TimeoutError:
            raise TooSlow("server-too-slow") from None
        except ValidationError:
            raise Malformed("server-wrong-hello") from None
        self._token_hash = None if hello.token is None else digest(hello.token)
        self._language = pick_language(hello.language or "") or self._language

    async def _limit_sockets(self) -> None:
        """A seat's oldest socket gives way, so that half-dead ones can never lock a player out."""
        clients = (each for each in self._room.listeners if isinstance(each, _Client))
        alike = [each for each in clients if each.player == self.player and each.open]
        if self.player is not None and len(alike) >= limits.SOCKETS_PER_SEAT:
            await alike[0].refuse(TooMany("server-too-many-connections"))
        elif len(alike) >= limits.SPECTATORS_PER_TABLE and access.context(self._socket).limiter.enabled:
            raise TooMany("server-too-many-connections")

    async def _answer_messages(self) -> None:
        count, since = 0, time.monotonic()
        while True:
            message, version = await self._receive(), self._room.table.version
            if time.monotonic() - since > 10:
                count, since = 0, time.monotonic()
            if count >= limits.MESSAGES_IN_TEN_SECONDS:
                raise TooMany("server-too-fast")
            await self._send({"moved": await self._move(message)} if '"move"' in message else {"pong": True})
            # As on the route, a move that is made counts against no limit.
            count += self._room.table.version == version

    async def _move(self, message: str) -> dict[str, Any]:
        move_id = None
        try:
            try:
                sent = LiveMove.model_validate_json(message)
            except ValidationError as error:
                raise invalid(error.errors()[0]) from None
            move_id, self._language = sent.move.id, pick_language(sent.language or "") or self._language
            table, key = self._room.table, self._token_hash
            if table.club:
                key = await access.context(self._socket).clubs.key_at(table, key)
            if key is None:
                raise NoSeat("table-token-needed")
            seat = Seat(access.service(self._socket).rooms, self._room, key)
            await seat.move(move_id, sent.move.version, sent.move.move)
        except Problem as problem:
            return {"id": move_id, "status": problem.status, "error": described(problem, self._language)}
        return {"id": move_id}

    async def _receive(self) -> str:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            self.open = False
            raise WebSocketDisconnect
        return message.get("text") or (message.get("bytes") or b"").decode(errors="replace")

    async def _send(self, message: object) -> None:
        try:
            if self.open:
                await self._socket.send_text(orjson.dumps(message).decode())
        except (OSError, RuntimeError, WebSocketDisconnect):
            self.open = False
