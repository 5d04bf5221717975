"""Subscribing to notifications, for one table's seat or for all of a member's tables."""

import re
from dataclasses import asdict
from typing import Annotated

from annotated_types import MaxLen, Predicate

from grasshopper.data import Data
from grasshopper.errors import Conflict
from grasshopper.locales import pick_language
from grasshopper.service.call import Call
from grasshopper.service.callers import ANYBODY, SEAT, Seat
from grasshopper.service.club_callers import MEMBER, ClubCaller, hosted
from grasshopper.service.inputs import Short
from grasshopper.service.operation import operation


class PushInfo(Data):
    key: str | None
    """The server's public key, in Base64 for addresses. Null if it cannot push."""


@operation("GET", "push", who=ANYBODY)
async def push_info(call: Call) -> PushInfo:
    notifier = hosted(call).notifier
    return PushInfo(await notifier.sender.public_key() if notifier else None)


class PushKeys(Data):
    p256dh: Annotated[str, Predicate(lambda key: bool(re.fullmatch(r"[\w-]{87}=?", key)))]
    auth: Annotated[str, Predicate(lambda key: bool(re.fullmatch(r"[\w-]{22}={0,2}", key)))]


class PushAddress(Data):
    endpoint: Annotated[str, MaxLen(2_000)]


class PushSubscription(PushAddress):
    keys: PushKeys


class Subscribing(Data):
    subscription: PushSubscription
    language: Short = "en"


async def _subscribe(caller: Seat | ClubCaller, body: Subscribing) -> None:
    notifier, language = hosted(caller.call).notifier, pick_language(body.language) or "en"
    if notifier is None:
        raise Conflict("push-not-here")
    notifier.sender.service_of(body.subscription.endpoint)
    await notifier.subscriptions.add(
        caller.call.token_hash or "", asdict(body.subscription) | {"language": language}
    )


async def _unsubscribe(caller: Seat | ClubCaller, body: PushAddress) -> None:
    if notifier := hosted(caller.call).notifier:
        await notifier.subscriptions.remove(caller.call.token_hash or "", body.endpoint)


subscribe_seat = operation("PUT", "tables/{code}/push", who=SEAT)(_subscribe)
unsubscribe_seat = operation("DELETE", "tables/{code}/push", who=SEAT)(_unsubscribe)
subscribe_member = operation("PUT", "clubs/{club}/push", who=MEMBER)(_subscribe)
unsubscribe_member = operation("DELETE", "clubs/{club}/push", who=MEMBER)(_unsubscribe)
