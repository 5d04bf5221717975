"""The coach's cached results. A key says what was judged and by which judge, so none can go stale."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any, TypeVar

from grasshopper.bots.champion import fingerprint
from grasshopper.data import UNREADABLE, from_plain, to_json
from grasshopper.service.interfaces import Cache

T = TypeVar("T")
# Raise it when the shape of a result, or the coach's way of reaching it, changes.
VERSION = 4
# In seconds. All of it can be worked out again.
LIFETIME = 365 * 24 * 3600


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:24]


def result_key(kind: str, subject: object) -> str:
    return f"coach-{kind}-{VERSION}-{fingerprint()}-{subject}"


def round_keys(record: Mapping[str, Any], seat: int) -> list[str]:
    """One for each round of a record as `to_record` writes it. They stay the same when the game goes on."""
    so_far = digest([seat, record["players"], record["rules"], record["first_dealer"]])
    keys = []
    for round_ in record["rounds"]:
        so_far = digest([so_far, round_])
        keys.append(result_key("review", so_far))
    return keys


def parse(kind: type[T], text: str | None) -> T | None:
    """What is damaged counts as missing."""
    try:
        return None if text is None else from_plain(json.loads(text), kind)
    except UNREADABLE:
        return None


async def load(cache: Cache, key: str, kind: type[T]) -> T | None:
    return parse(kind, (await cache.get_many([key])).get(key))


async def save(cache: Cache, key: str, value: T) -> T:
    await cache.put(key, to_json(value), lifetime=LIFETIME)
    return value
