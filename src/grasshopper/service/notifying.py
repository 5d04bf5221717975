"""Telling a closed phone that it is its turn. A subscription is filed under its token's hash."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol

from grasshopper.locales import say
from grasshopper.service.interfaces import Cache
from grasshopper.service.room import Room
from grasshopper.service.tasks import Tasks
from grasshopper.table.state import Player, Table

# A page subscribes again at each start.
_LIFETIME = 365 * 24 * 3600
_MOST_FOR_A_TOKEN = 8
_MOST_UNDER_WAY = 1_000
Subscription = dict[str, Any]


class Sender(Protocol):
    async def public_key(self) -> str: ...

    def service_of(self, endpoint: str) -> str:
        """Refuses an address that is no known push service's."""

    async def send(self, subscription: Subscription, message: str) -> bool:
        """False if the subscription is gone for good."""


class Notifier:
    def __init__(
        self,
        values: Cache,
        sender: Sender,
        tasks: Tasks,
        token_hashes: Callable[[Table, Player], Awaitable[Sequence[str]]],
    ) -> None:
        self._values = values
        self.sender = sender
        self._token_hashes = token_hashes
        self._tasks = tasks
        self._lock = asyncio.Lock()

    async def subscribe(self, token_hash: str, subscription: Subscription, language: str) -> None:
        self.sender.service_of(subscription["endpoint"])
        await self._file(token_hash, subscription["endpoint"], [subscription | {"language": language}])

    async def unsubscribe(self, token_hash: str, endpoint: str) -> None:
        await self._file(token_hash, endpoint, [])

    def table_changed(self, room: Room, before: Table | None) -> None:
        """Only the process that stored the change is here, so a turn is told once. No move waits for it."""
        table, player = room.table, room.table.awaited
        if player is None or player.id in room.attendance.attending or table.awaited_bot:
            return
        is_new = before is None or before.version != table.version
        if is_new and len(self._tasks) < _MOST_UNDER_WAY:
            self._tasks.spawn(self._notify(table, player))

    async def _notify(self, table: Table, player: Player) -> None:
        hashes = {_key(each): each for each in await self._token_hashes(table, player)}
        stored = await self._values.get_many(list(hashes))
        # One phone may hold several of a member's tokens.
        phones = {
            each["endpoint"]: (hashes[key], each) for key, text in stored.items() for each in json.loads(text)
        }
        await asyncio.gather(*(self._tell(table, player, *phone) for phone in phones.values()))

    async def _tell(self, table: Table, player: Player, token_hash: str, subscription: Subscription) -> None:
        language, others = (
            subscription["language"],
            ", ".join(each.name for each in table.players if each is not player),
        )
        message = {
            "title": say("push-your-turn", language, name=player.name),
            "body": say("push-game-with", language, names=others),
            "code": table.code,
        }
        if not await self.sender.send(subscription, json.dumps(message)):
            await self.unsubscribe(token_hash, subscription["endpoint"])

    async def _file(self, token_hash: str, endpoint: str, new: list[Subscription]) -> None:
        async with self._lock:
            key = _key(token_hash)
            stored = json.loads((await self._values.get_many([key])).get(key, "[]"))
            kept = [*(each for each in stored if each["endpoint"] != endpoint), *new]
            await self._values.put(key, json.dumps(kept[-_MOST_FOR_A_TOKEN:]), lifetime=_LIFETIME)


def _key(token_hash: str) -> str:
    return f"push-{token_hash}"
