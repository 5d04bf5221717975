"""The logs of one kind that a process has in memory. Any other is loaded when it is asked for."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from grasshopper.errors import Damaged
from grasshopper.service.log import Log

log = logging.getLogger(__name__)
Loaded = TypeVar("Loaded", bound=Log[Any, Any, Any])
_MOST_AT_LEISURE = 2_000
_IDLE_SECONDS_IF_CROWDED = 15.0


class Registry(ABC, Generic[Loaded]):
    noun: str
    idle_seconds: float

    def __init__(self) -> None:
        self.loaded: dict[str, Loaded] = {}
        # Each as far as it can be read. The next request tries again, since it may have been restored.
        self.damaged: dict[str, Loaded] = {}
        self._loading: dict[str, asyncio.Task[Loaded]] = {}

    def drop_idle(self) -> None:
        latest_first = sorted(self.loaded.items(), key=lambda each: each[1].last_used, reverse=True)
        now = time.monotonic()
        for place, (name, each) in enumerate(latest_first):
            allowed = self.idle_seconds if place < _MOST_AT_LEISURE else _IDLE_SECONDS_IF_CROWDED
            if each.deleted or now - each.last_used > allowed:
                del self.loaded[name]

    async def _get(self, name: str) -> Loaded:
        found = self.loaded.get(name)
        if found is None or found.deleted:
            if name not in self._loading:
                self._loading[name] = asyncio.create_task(self._load(name))
            found = await asyncio.shield(self._loading[name])
        found.last_used = time.monotonic()
        return found

    @abstractmethod
    async def _unread(self, name: str) -> Loaded:
        """The log of this name, before its first entry."""

    async def _keep(self, name: str, read: Loaded) -> Loaded:
        if name not in self.loaded or self.loaded[name].deleted:
            self.loaded[name] = read
        return self.loaded[name]

    async def _load(self, name: str) -> Loaded:
        try:
            known_damage = self.damaged.pop(name, None)
            found = await self._unread(name)
            try:
                await found.refresh()
            except Damaged:
                if known_damage is None:
                    log.error(f"{self.noun} damaged", extra={self.noun: found.name.id})
                self.damaged[name] = found
                raise found.kind.damaged() from None
            return await self._keep(name, found)
        finally:
            del self._loading[name]
