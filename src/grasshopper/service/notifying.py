"""Telling people what waits for them, once, as soon as they are not looking at that table."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Sequence
from weakref import WeakKeyDictionary

from grasshopper.locales import say
from grasshopper.service.room import Room
from grasshopper.service.rooms import Rooms
from grasshopper.service.subscriptions import Push, Sender, Subscription, Subscriptions
from grasshopper.service.tasks import Tasks
from grasshopper.table.keys import digest
from grasshopper.table.state import Player, Table
from grasshopper.table.waiting import Notice, Wait, duty_of, news_for

# News that nobody was told by then is stale.
_NEWS_SECONDS = 120
# Somebody with no subscription may get one meanwhile, through any process.
_LOOK_AGAIN_SECONDS = 15
# Between tries at a push service that is busy or down.
RETRY_SECONDS = (2, 4, 8, 15, 30, 60, 120, 300, 600)
_MOST_UNDER_WAY = 1_000
_LIVE_SECONDS, _SLOW_SECONDS = 600, 7 * 24 * 3600


class Notifier:
    def __init__(
        self,
        rooms: Rooms,
        subscriptions: Subscriptions,
        sender: Sender,
        tasks: Tasks,
        token_hashes: Callable[[Table, Player], Awaitable[Sequence[str]]],
    ) -> None:
        self.subscriptions = subscriptions
        self.sender = sender
        self._rooms = rooms
        self._tasks = tasks
        self._token_hashes = token_hashes
        # By player and kind of notice: the id of the last one, and when to look at it again.
        self._handled: WeakKeyDictionary[Room, dict[tuple[int, bool], tuple[str, float]]] = (
            WeakKeyDictionary()
        )

    async def tick(self) -> None:
        now = time.time()
        for room in self._rooms.loaded.values():
            table, looking = room.table, room.attendance.attending
            has_news = table.news is not None and now - table.news.at < _NEWS_SECONDS
            for player in table.people if has_news or table.proposal else filter(None, [table.awaited]):
                if (has_news or player.id not in looking) and not (player.bot or room.deleted):
                    self._consider(room, player, has_news, now)

    def _consider(self, room: Room, player: Player, has_news: bool, now: float) -> None:
        table, handled = room.table, self._handled.setdefault(room, {})
        duty, news = duty_of(table, player, now), news_for(table, player) if has_news else None
        is_looking = player.id in room.attendance.attending
        if news and (is_looking or duty):
            # They have seen it, or hear of it with their turn.
            handled[player.id, False] = news.id, float("inf")
        notice, key = duty or news, (player.id, duty is not None)
        last, again_at = handled.get(key, ("", 0))
        if (
            notice
            and not is_looking
            and (last != notice.id or now >= again_at)
            and len(self._tasks.running) < _MOST_UNDER_WAY
        ):
            handled[key] = notice.id, now + _LOOK_AGAIN_SECONDS
            self._tasks.spawn(self._notify(room, player, notice, key))

    async def _notify(self, room: Room, player: Player, notice: Notice[Wait], key: tuple[int, bool]) -> None:
        phones = await self.subscriptions.of(await self._token_hashes(room.table, player))
        if not phones:
            return
        is_ours = await self.subscriptions.claim(f"{room.table.id} {player.id} {notice.id}")
        if self._handled[room][key][0] == notice.id:
            self._handled[room][key] = notice.id, float("inf")
        if is_ours:
            await asyncio.gather(*(self._tell(room, player.id, notice, *phone) for phone in phones))

    async def _tell(
        self, room: Room, player_id: int, notice: Notice[Wait], token_hash: str, phone: Subscription
    ) -> None:
        for pause in (0, *RETRY_SECONDS):
            await asyncio.sleep(pause)
            table, now = room.table, time.time()
            player = table.player(player_id)
            if room.deleted or notice.id not in (
                each.id for each in (duty_of(table, player, now), news_for(table, player)) if each
            ):
                return
            outcome = await self.sender.send(phone, _push(table, player, notice, phone["language"], now))
            if outcome == "gone":
                await self.subscriptions.remove(token_hash, phone["endpoint"])
            if outcome != "later":
                return


def _push(table: Table, player: Player, notice: Notice[Wait], language: str, now: float) -> Push:
    """It holds names, and never a card."""
    others = ", ".join(each.name for each in table.players if each is not player)
    # A rematch's lobby is where to go next.
    code = table.rematch if notice.kind == "rematch" and table.rematch else table.code
    message = {
        "title": say(f"push-{notice.kind}", language, name=player.name),
        "body": say("push-game-with", language, names=others),
        "code": code,
        "kind": notice.kind,
    }
    seconds = _LIVE_SECONDS if table.pace == "live" else _SLOW_SECONDS
    if table.deadline and notice.kind in ("turn", "clock"):
        seconds = min(seconds, max(1, round(table.deadline - now)))
    is_urgent = table.pace == "live" or notice.kind == "clock"
    return Push(
        json.dumps(message), digest(f"topic {table.id}")[:32], seconds, "high" if is_urgent else "normal"
    )
