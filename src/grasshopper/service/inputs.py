"""Parts of the input that several operations share."""

from typing import Annotated, Literal

from annotated_types import Ge, Le, MaxLen

from grasshopper.files.reading import parse_json
from grasshopper.history.people import Person
from grasshopper.record import rules_of
from grasshopper.rules import MAX_PLAYERS, Rules
from grasshopper.table.view import BotName

Short = Annotated[str, MaxLen(100)]
Small = Annotated[int, Ge(-1_000), Le(1_000)]
Count = Annotated[int, Ge(0)]
ClockSeconds = Annotated[int, Ge(1), Le(14 * 24 * 3600)]
Bots = Annotated[list[BotName], MaxLen(MAX_PLAYERS - 1)]
Persons = Annotated[list[Person], MaxLen(2_000)]
Encoding = Literal[
    "windows-1250", "windows-1252", "windows-1251", "macintosh", "mac-latin2", "cp850", "cp852"
]
Order = Literal["bid/tricks", "tricks/bid"]
Points = Literal["check", "ignore"]


def rules_in(query: str | None) -> Rules | None:
    """From the JSON object in a query parameter."""
    return None if query is None else rules_of(parse_json(query.encode(errors="replace")))
