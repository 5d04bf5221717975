"""A game's day, as it is typed in five countries and as Excel saves it again."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import pairwise

from grasshopper.scorepad.reading.words import column_of, key

_MONTHS = (
    "january január januar jänner janvier gennaio",
    "february február februar février febbraio",
    "march március märz mrz mars marzo",
    "april április avril aprile",
    "may május mai maggio",
    "june június juni juin giugno",
    "july július juli juillet luglio",
    "august augusztus août agosto",
    "september szeptember septembre settembre",
    "october október oktober octobre ottobre",
    "november novembre",
    "december dezember décembre dicembre",
)
_CLOCK = re.compile(
    r"(?<!\d)(\d{1,2}):(\d\d)(?::(\d\d))?(?:\.\d+)? ?([ap]m)?(?: ?(?:z|[+-]\d\d:?\d\d))?", re.I
)
# Excel counts days from here, and shows that count when a cell has lost its format.
_EXCEL_EPOCH = datetime(1899, 12, 30)
_EXCEL_DAY = re.compile(r"[3-7]\d{4}(?:[.,]\d+)?")
# A date within a title.
_IN_TEXT = re.compile(
    r"(?<![\d./-])(?:\d{4}([./-]) ?\d\d?\1 ?\d\d?|\d\d?([./-]) ?\d\d?\2 ?(?:\d{4}|\d\d)"
    r"|\d\d?(?:\.|st|nd|rd|th|er|°)?[ -](?:of )?[^\W\d_]{3,}\.?,?[ -]\d{4}|\d{4}\.? [^\W\d_]{3,}\.? \d\d?"
    r"|\b[^\W\d_]{3,}\.? \d\d?(?:st|nd|rd|th)?,? \d{4})(?!\d)"
)


def moment_of(text: object) -> datetime | None:
    """An ISO 8601 date or time, if that is what this is."""
    try:
        moment = datetime.fromisoformat(text.strip().upper()) if isinstance(text, str) else None
    except ValueError:
        return None
    return moment if moment and 1900 < moment.year < 3000 else None


def possible_moments(day: str | None, exact: str | None, other_days: Iterable[str]) -> list[datetime]:
    """None, one, or two where nothing tells the order of day and month.

    The pad writes the exact moment beside the day. It holds unless somebody has changed the day.
    """
    moment = moment_of(exact)
    readings = _readings(day or "")
    if moment and (day is None or any(each.date() == moment.date() for each in readings.values())):
        return [moment]
    if len(set(readings.values())) > 1:
        orders = {next(iter(each)) for each in map(_readings, other_days) if len(each) == 1} & set(readings)
        if len(orders) == 1:
            return [readings[orders.pop()]]
    return list(dict.fromkeys(readings.values()))


def date_in(cells: Sequence[str]) -> str | None:
    """The date in a row above a table: within a title, or beside the word for it."""
    filled = [cell[:200] for cell in cells if cell][:20]
    for text in (*filled, ", ".join(filled)):
        for found in _IN_TEXT.finditer(text):
            if _readings(found[0]):
                return found[0]
    beside = (value for label, value in pairwise(filled) if column_of(label) == "date")
    return next((value for value in beside if value[:1].isdigit()), None)


def _readings(text: str) -> dict[str, datetime]:
    """What this could mean, by the order of day, month and year."""
    if moment := moment_of(text):
        return {"iso": moment}
    if _EXCEL_DAY.fullmatch(text):
        return {"excel": _EXCEL_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))}
    time = timedelta()
    if clock := _CLOCK.search(text := text[:80]):
        hour = int(clock[1]) % 12 + 12 * (clock[4].lower() == "pm") if clock[4] else int(clock[1])
        time = timedelta(hours=hour, minutes=int(clock[2]), seconds=int(clock[3] or 0))
        text = text.replace(clock[0], " ")
    numbers = re.findall(r"\d+", text)
    month = _month(text)
    if len(numbers) != (2 if month else 3):
        return {}
    if len(numbers[0]) == 4:
        orders = ["yd" if month else "ymd"]
    elif month:
        orders = ["dy"]
    else:
        # Only slashes and hyphens are written month first anywhere.
        orders = ["dmy"] if "." in text else ["dmy", "mdy"]
    readings = {}
    for order in orders:
        parts = {"m": month} | dict(zip(order, map(int, numbers), strict=True))
        with suppress(ValueError, OverflowError):
            year = parts["y"] + (2000 if parts["y"] < 100 else 0)
            if 1900 < year < 3000:
                readings[order + "." * ("." in text)] = datetime(year, parts["m"], parts["d"]) + time
    return readings


def _month(text: str) -> int:
    """0 if none is named. The last word wins, because the French Tuesday, "mar.", looks like March."""
    for word in reversed([key(word) for word in re.findall(r"[^\W\d_]{3,}", text)]):
        for number, names in enumerate(_MONTHS, 1):
            if any(key(name).startswith(word) for name in names.split()):
                return number
    return 0
