"""The shape of a record's fields, with a message for each way in which it can be wrong."""

import reprlib
from collections.abc import Mapping, Sequence
from typing import Any

from grasshopper.errors import Problem
from grasshopper.rules import Card, card_named


def quoted(value: object) -> str:
    return reprlib.repr(value)


def required(fields: Mapping[str, Any], name: str) -> Any:
    if name not in fields:
        raise Problem("record-field-missing", field=name)
    return fields[name]


def as_fields(value: object, field: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise Problem("record-needs-object", field=field, found=quoted(value))
    return value


def as_list(value: object, field: str) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise Problem("record-needs-list", field=field, found=quoted(value))
    return value


def by_seat(value: object, field: str, seats: int) -> Sequence[Any]:
    entries = as_list(value, field)
    if len(entries) != seats:
        raise Problem("record-needs-seats", field=field, seats=seats, found=len(entries))
    return entries


def whole(value: object) -> object:
    """Some JSON writers spell 2 as 2.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def as_number(value: object, field: str, lowest: int, highest: int) -> int:
    number = whole(value)
    if type(number) is not int or not lowest <= number <= highest:
        raise Problem("record-needs-number", field=field, lowest=lowest, highest=highest, found=quoted(value))
    return number


def as_card(value: object) -> Card:
    card = card_named(value) if isinstance(value, str) else None
    if card is None:
        raise Problem("record-no-card", found=quoted(value))
    return card
