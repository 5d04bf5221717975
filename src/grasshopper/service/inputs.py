"""Parts of the input that several operations share."""

from typing import Annotated, Literal

from annotated_types import Ge, Le, MaxLen

from grasshopper.data import Data
from grasshopper.history.people import Person
from grasshopper.rules import MAX_HAND, MAX_PLAYERS, Lead, Rules
from grasshopper.table.view import BotName

Short = Annotated[str, MaxLen(100)]
Small = Annotated[int, Ge(-1_000), Le(1_000)]
Count = Annotated[int, Ge(0)]
HandSize = Annotated[int, Ge(1), Le(MAX_HAND)]
ClockSeconds = Annotated[int, Ge(1), Le(14 * 24 * 3600)]
Bots = Annotated[list[BotName], MaxLen(MAX_PLAYERS - 1)]
Persons = Annotated[list[Person], MaxLen(2_000)]
Encoding = Literal[
    "windows-1250", "windows-1252", "windows-1251", "macintosh", "mac-latin2", "cp850", "cp852"
]
Order = Literal["bid/tricks", "tricks/bid"]
Points = Literal["check", "ignore"]


class ChosenRules(Data):
    lead: Lead = "bidder"
    max_hand: HandSize = MAX_HAND


def rules_of(chosen: ChosenRules | None) -> Rules:
    return Rules(**vars(chosen)) if chosen else Rules()
