"""House rules in one cell, such as `hands=3-2-1 blind=no bids=uneven`.

It has no separator or quote, and begins with a letter, so that a spreadsheet leaves it alone.
"""

from dataclasses import fields
from typing import Any

from grasshopper.rules import Rules, Scoring

_SCORING = [each.name for each in fields(Scoring)]


def house_text(rules: Rules) -> str:
    house = rules.house()
    if "hands" in house:
        house |= {"hands": "-".join(map(str, rules.hands)), "blind": "yes" if rules.blind else "no"}
    house |= house.pop("scoring", {})
    return " ".join(f"{name}={value}" for name, value in house.items())


def house_in(text: str) -> dict[str, Any]:
    """For `Rules.from_plain`, which refuses what is wrong with it."""
    house: dict[str, Any] = {}
    numbers = {}
    for name, _, value in (word.partition("=") for word in text.lower().split()):
        if name in _SCORING:
            numbers[name] = _value(value)
        else:
            house[name] = list(map(_value, value.split("-"))) if name == "hands" else _value(value)
    return {"scoring": numbers} | house


def _value(text: str) -> object:
    return int(text) if text.isdecimal() and len(text) < 10 else {"yes": True, "no": False}.get(text, text)
