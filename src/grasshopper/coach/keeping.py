"""Names for kept results. A name says what was judged and by which judge, so none can go stale."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter

from grasshopper.coach import judge
from grasshopper.coach.review import RoundReview

# Raise it when the shape of a result, or the way in which it is reached, changes.
VERSION = 1
# In seconds, on a server. All of it can be worked out again.
LIFETIME = 365 * 24 * 3600
ROUND_REVIEW = TypeAdapter(RoundReview)


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:24]


def result_key(kind: str, subject: object) -> str:
    return f"coach-{kind}-{VERSION}-{judge.name()}-{subject}"


def round_keys(record: Mapping[str, Any], seat: int) -> list[str]:
    """One for each round of a record as `to_record` writes it. They stay the same when the game goes on."""
    so_far = digest([seat, record["players"], record["rules"], record["first_dealer"]])
    keys = []
    for round_ in record["rounds"]:
        so_far = digest([so_far, round_])
        keys.append(result_key("review", so_far))
    return keys
