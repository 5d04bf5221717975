"""Revisions as version vectors: how many of each author's changes a copy has seen.

So any two copies can be compared with no history between them, and a link stays short.
"""

import json
import re
from collections.abc import Callable, Iterable
from functools import reduce
from typing import TypeVar

Copy = TypeVar("Copy")
MAX_LENGTH = 2_000
_REVISION = re.compile(r"[0-9a-z]{1,16}:[1-9][0-9]{0,8}( [0-9a-z]{1,16}:[1-9][0-9]{0,8})*")


def is_revision(text: str) -> bool:
    return len(text) <= MAX_LENGTH and bool(_REVISION.fullmatch(text))


def root(content: object) -> str:
    """For what has no revision. Its author is its own FNV-1a hash, so that equal copies get equal roots."""
    text = json.dumps(content, separators=(",", ":"), ensure_ascii=False).encode()
    return f"{reduce(lambda so_far, byte: (so_far ^ byte) * 16777619 & 0xFFFFFFFF, text, 2166136261):08x}:1"


def joined(*revisions: str) -> str:
    """The earliest revision that has seen all of these."""
    seen: dict[str, int] = {}
    for revision in revisions:
        seen |= {author: max(count, seen.get(author, 0)) for author, count in _counts(revision).items()}
    return " ".join(f"{author}:{seen[author]}" for author in sorted(seen))


def after(revisions: Iterable[str], author: str) -> str:
    """Of a change that `author` makes, knowing all of these."""
    known = joined(*revisions)
    return joined(known, f"{author}:{_counts(known).get(author, 0) + 1}")


def has_seen(one: str, other: str) -> bool:
    """Whether `one` is `other`, or descends from it."""
    seen = _counts(one)
    return all(seen.get(author, 0) >= count for author, count in _counts(other).items())


def changes(revision: str) -> int:
    return sum(_counts(revision).values())


def heads(copies: Iterable[Copy], revision_of: Callable[[Copy], str]) -> list[Copy]:
    """The merge: the copies from which no other descends. Neither order nor repetition matters."""
    kept: list[Copy] = []
    for copy in copies:
        own = revision_of(copy)
        if not any(each == copy or _descends(revision_of(each), own) for each in kept):
            kept = [*(each for each in kept if not _descends(own, revision_of(each))), copy]
    return kept


def _descends(one: str, other: str) -> bool:
    return has_seen(one, other) and not has_seen(other, one)


def _counts(revision: str) -> dict[str, int]:
    return {author: int(count) for author, _, count in (each.partition(":") for each in revision.split())}
