"""What a record may say of how its game was played, beside the cards. The coach goes by it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any

from annotated_types import MaxLen, Predicate

from grasshopper import bots
from grasshopper.checking import checked
from grasshopper.errors import Problem
from grasshopper.table.view import MovePlace

# As text, since JavaScript would round the number.
Seed = Annotated[str, MaxLen(19), Predicate(lambda text: text.isascii() and text.isdigit())]


def circumstances_in(record: Mapping[str, Any]) -> dict[str, Any]:
    """`bots`, `bot_seed` and `stood_in`, where they say something. Other programs may use those names too."""
    found: dict[str, Any] = {}
    levels = record.get("bots")
    if isinstance(levels, list) and len(levels) == len(record["players"]) and any(levels):
        # Anything else would name a program to run.
        found["bots"] = [level if level in bots.NAMES else None for level in levels]
    with suppress(Problem):
        found["bot_seed"] = checked(Seed, record.get("bot_seed"))
    with suppress(Problem):
        if places := checked(list[MovePlace], record.get("stood_in")):
            found["stood_in"] = list(map(vars, places))
    return found
