"""Subscribing to "your turn", for one table's seat or for all of a member's tables."""

from fastapi import APIRouter, Request

from grasshopper.errors import Conflict
from grasshopper.locales import pick_language
from grasshopper.server.access import NEEDS_TOKEN, context, seat_at, token_hash_of
from grasshopper.server.limits import CHANGES
from grasshopper.server.routes.clubs import Visiting
from grasshopper.server.wire.clubs import PushAddress, PushInfo, Subscribing

router = APIRouter(prefix="/api")


@router.get("/push")
async def push_info(request: Request) -> PushInfo:
    sender = context(request).push
    return PushInfo(key=await sender.public_key() if sender else None)


async def _subscribe(request: Request, body: Subscribing) -> None:
    sender, notifier = context(request).push, context(request).notifier
    if sender is None or notifier is None:
        raise Conflict("push-not-here")
    sender.service_of(body.subscription.endpoint)
    await notifier.subscribe(
        token_hash_of(request) or "", body.subscription.model_dump(), pick_language(body.language) or "en"
    )


async def _unsubscribe(request: Request, body: PushAddress) -> None:
    if notifier := context(request).notifier:
        await notifier.unsubscribe(token_hash_of(request) or "", body.endpoint)


@router.put("/tables/{code}/push", status_code=204, openapi_extra=NEEDS_TOKEN)
async def subscribe_seat(request: Request, code: str, body: Subscribing) -> None:
    await seat_at(request, code, CHANGES)
    await _subscribe(request, body)


@router.delete("/tables/{code}/push", status_code=204, openapi_extra=NEEDS_TOKEN)
async def unsubscribe_seat(request: Request, code: str, body: PushAddress) -> None:
    await seat_at(request, code, CHANGES)
    await _unsubscribe(request, body)


@router.put("/clubs/{club}/push", status_code=204, openapi_extra=NEEDS_TOKEN)
async def subscribe_member(request: Request, _visit: Visiting, body: Subscribing) -> None:
    await _subscribe(request, body)


@router.delete("/clubs/{club}/push", status_code=204, openapi_extra=NEEDS_TOKEN)
async def unsubscribe_member(request: Request, _visit: Visiting, body: PushAddress) -> None:
    await _unsubscribe(request, body)
