"""Where a person's phones can be reached. A subscription is filed under its token's hash."""

import asyncio
import json
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Protocol

from grasshopper.service.interfaces import Cache
from grasshopper.table.keys import digest, new_token

# A page subscribes again at each start.
_LIFETIME = 365 * 24 * 3600
_CLAIM_LIFETIME = 30 * 24 * 3600
_MOST_FOR_A_TOKEN = 8
Subscription = dict[str, Any]
# `later`: the service is busy or down. `gone`: the subscription has ended.
Outcome = Literal["done", "later", "gone"]


class Push(NamedTuple):
    message: str
    # A message replaces one of its topic that is still waiting at the service.
    topic: str
    seconds_kept: int
    urgency: Literal["normal", "high"]


class Sender(Protocol):
    async def public_key(self) -> str: ...

    def service_of(self, endpoint: str) -> str:
        """Refuses an address that is no known push service's."""

    async def send(self, subscription: Subscription, push: Push) -> Outcome: ...


class Values(Cache, Protocol):
    async def put_first(self, key: str, value: str, *, lifetime: float | None = None) -> str:
        """Gives the value that is stored: this one, or that of whoever came first."""


class Subscriptions:
    def __init__(self, values: Values) -> None:
        self._values = values
        self._lock = asyncio.Lock()

    async def add(self, token_hash: str, subscription: Subscription) -> None:
        await self._file(token_hash, subscription["endpoint"], [subscription])

    async def remove(self, token_hash: str, endpoint: str) -> None:
        await self._file(token_hash, endpoint, [])

    async def of(self, token_hashes: Sequence[str]) -> list[tuple[str, Subscription]]:
        """Each phone once, though it may hold several of a member's tokens."""
        hashes = {_key(each): each for each in token_hashes}
        stored = await self._values.get_many(list(hashes))
        phones = {each["endpoint"]: (hashes[key], each) for key in stored for each in json.loads(stored[key])}
        return list(phones.values())

    async def claim(self, notice: str) -> bool:
        """True for the one process that is to send it."""
        own = new_token()
        return (
            await self._values.put_first(f"told-{digest(notice)[:32]}", own, lifetime=_CLAIM_LIFETIME) == own
        )

    async def _file(self, token_hash: str, endpoint: str, new: list[Subscription]) -> None:
        async with self._lock:
            key = _key(token_hash)
            stored = json.loads((await self._values.get_many([key])).get(key, "[]"))
            kept = [*(each for each in stored if each["endpoint"] != endpoint), *new]
            await self._values.put(key, json.dumps(kept[-_MOST_FOR_A_TOKEN:]), lifetime=_LIFETIME)


def _key(token_hash: str) -> str:
    return f"push-{token_hash}"
