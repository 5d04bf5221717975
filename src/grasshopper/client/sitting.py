"""Getting a seat, and what to do about it when that fails."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from grasshopper.client import connection
from grasshopper.client.connection import Link, Refused
from grasshopper.errors import Problem, Unavailable

T = TypeVar("T")
_TRIES = 3


def sit_down(link: Link, name: str, program: bool, join_id: str) -> Link:
    """The link to a seat. `join_id` is an idempotency key: the same one gets the same seat again."""
    try:
        # Looking first tells a server that is down from a join whose answer was lost.
        table = _retried(link.table)
        if link.token is None:
            return _joined(link, {"name": name, "id": join_id, "program": program})
        own = table["seats"][table["seat"]]
        if own.get("program", False) != program and table["phase"] != "finished":
            _retried(lambda: link.ask("PATCH", f"/players/{own['id']}", {"program": program}))
        return link
    except Unavailable as cause:
        raise Problem("join-try-later", cause=cause) from None
    except Refused as refusal:
        raise refusal.with_advice() from None


def _joined(link: Link, body: dict[str, str | bool]) -> Link:
    cause = Problem("join-interrupted")
    with suppress(KeyboardInterrupt):
        try:
            return replace(link, token=_retried(lambda: link.ask("POST", "/join", body))["token"])
        except Unavailable as silence:
            cause = silence
    raise Problem("join-answer-lost", cause=cause, id=body["id"])


def _retried(request: Callable[[], T]) -> T:
    for _ in range(_TRIES - 1):
        with suppress(Unavailable):
            return request()
        time.sleep(connection.SECONDS_BETWEEN_TRIES)
    return request()
