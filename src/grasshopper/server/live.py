"""The socket that sends a seat's view after every change, and takes its moves."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from grasshopper.checking import checked, parse_body
from grasshopper.data import Data, to_json
from grasshopper.errors import Malformed, NoSeat, NotAllowed, NotFound, Problem, TooMany, TooSlow, described
from grasshopper.locales import pick_language
from grasshopper.server import limits
from grasshopper.server.context import call_of, context
from grasshopper.server.writing import answer_json
from grasshopper.service.callers import ONLOOKER, Onlooker, Seat
from grasshopper.service.operations.playing import NewMove, make_move
from grasshopper.table.keys import digest


class Hello(Data):
    """A socket's first message. After it, `{"ping": true}` is answered with `{"pong": true}`."""

    token: str | None = None
    language: str | None = None
    """For the wording of errors, in place of `Accept-Language`."""
    hidden: bool = False
    """The page is out of sight, so its player is notified. Send this field alone whenever that changes."""


class LiveMove(Data):
    """A move on the socket. It is answered with `moved`, after the new view."""

    move: NewMove
    language: str | None = None


async def live(socket: WebSocket) -> None:
    client = _Client(socket)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with context(socket).sockets.one_more(client.call.address):
                await client.follow()
        except Problem as problem:
            await client.refuse(problem)


class _Client:
    """Sending never waits, because `protocols.LiveProtocol` drops a client that has stopped reading."""

    _onlooker: Onlooker
    player: int | None = None
    hidden = False

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self.call = call_of(socket)
        self.call.path = socket.path_params
        self.open = True

    async def follow(self) -> None:
        await self._read_hello()
        self._onlooker = await ONLOOKER.admit(self.call)
        self.player = self._onlooker.player_id
        await self._limit_sockets()
        async with self._onlooker.room.followed_by(self, self.player):
            await self._answer_messages()

    async def tell(self) -> None:
        try:
            await self._send(f'{{"view":{answer_json(self._onlooker.view()).decode()}}}')
        except (NotFound, NoSeat, NotAllowed) as problem:
            await self.refuse(problem)

    async def refuse(self, problem: Problem) -> None:
        await self._send(to_json({"error": described(problem, self.call.language)}))
        if self.open:
            self.open = False
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._socket.close(4000 + problem.status)

    async def _read_hello(self) -> None:
        try:
            async with asyncio.timeout(limits.SECONDS_TO_ARRIVE):
                hello = checked(Hello, parse_body(await self._receive()))
        except TimeoutError:
            raise TooSlow("server-too-slow") from None
        except Problem:
            raise Malformed("server-wrong-hello") from None
        self.hidden = hello.hidden
        self.call.token_hash = None if hello.token is None else digest(hello.token)
        self.call.language = pick_language(hello.language or "") or self.call.language

    async def _limit_sockets(self) -> None:
        """A seat's oldest socket gives way, so that half-dead ones can never lock a player out."""
        clients = (each for each in self._onlooker.room.listeners if isinstance(each, _Client))
        alike = [each for each in clients if each.player == self.player and each.open]
        if self.player is not None and len(alike) >= limits.SOCKETS_PER_SEAT:
            await alike[0].refuse(TooMany("server-too-many-connections"))
        elif len(alike) >= limits.SPECTATORS_PER_TABLE and self.call.service.limiter.enabled:
            raise TooMany("server-too-many-connections")

    async def _answer_messages(self) -> None:
        count, since = 0, time.monotonic()
        while True:
            message, version = await self._receive(), self._onlooker.room.table.version
            if time.monotonic() - since > 10:
                count, since = 0, time.monotonic()
            if count >= limits.MESSAGES_IN_TEN_SECONDS:
                raise TooMany("server-too-fast")
            if b'"hidden"' in message:
                await self._note_sight(message)
            answer = {"moved": await self._move(message)} if b'"move"' in message else {"pong": True}
            await self._send(to_json(answer))
            # As on the route, a move that is made counts against no limit.
            count += self._onlooker.room.table.version == version

    async def _note_sight(self, message: bytes) -> None:
        with suppress(Problem):
            hidden, room = checked(Hello, parse_body(message)).hidden, self._onlooker.room
            if hidden != self.hidden and self.player is not None:
                self.hidden = hidden
                room.presence.hide(self.player, hidden)
                await room.update_attendance()

    async def _move(self, message: bytes) -> dict[str, Any]:
        move_id, call, room = None, self.call, self._onlooker.room
        try:
            sent = checked(LiveMove, parse_body(message))
            move_id, call.language = sent.move.id, pick_language(sent.language or "") or call.language
            if room.table.club:
                await call.service.refresh_club(room.table)
            await make_move(Seat(call, room), sent.move)
        except Problem as problem:
            return {"id": move_id, "status": problem.status, "error": described(problem, call.language)}
        return {"id": move_id}

    async def _receive(self) -> bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            self.open = False
            raise WebSocketDisconnect
        return message.get("bytes") or (message.get("text") or "").encode()

    async def _send(self, message: str) -> None:
        try:
            if self.open:
                await self._socket.send_text(message)
        except (OSError, RuntimeError, WebSocketDisconnect):
            self.open = False
