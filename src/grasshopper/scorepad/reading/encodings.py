"""A CSV file's bytes as text. A sheet has too few accents to tell code pages apart, so the user is asked."""

import re
from math import inf

from charset_normalizer import from_bytes

from grasshopper.errors import Problem
from grasshopper.scorepad.reading.grid import short

WINDOWS = ("windows-1252", "windows-1250")
_DOCUMENTED = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", *WINDOWS]
_WORD = re.compile(r'[^ \t\r\n,;|"]+')
# No name is spelt like this, but `Jörg` from DOS reads `J”rg`, and `René` from a Mac `RenŽ`.
_GARBLED = re.compile(r"\w[^\x00-\x7f\w\s’‘´·–—°×]+[^\W\d]|[a-z][ŠŽŚŤŹŒŸ‚]|^[…†‡‚ˆ‰Ÿƒ¢¤][a-z]|^[À-ž]{4,}$")


def decoded(content: bytes, encoding: str | None = None) -> str:
    """`encoding` is for a file that is not Unicode, so that one option can serve a folder of both kinds."""
    # No threshold, since names in several scripts look like noise.
    matches = from_bytes(content, cp_isolation=_DOCUMENTED, threshold=inf, preemptive_behaviour=False)
    readings = {name: str(match) for match in matches for name in match.could_be_from_charset}
    # Nearly any bytes can be read as UTF-16, but a sheet in it has NULs, and reads as many digits.
    if b"\0" in content and readings:
        best = max(readings, key=lambda name: readings[name].count("1") / (len(readings[name]) + 1))
        if best.startswith("utf"):
            return readings[best]
    if "utf_8" in readings:
        return readings["utf_8"]
    if encoding is None:
        return _only_reading([readings[name] for name in ("cp1252", "cp1250") if name in readings])
    try:
        return content.decode(encoding)
    except (LookupError, ValueError):
        raise Problem("sheet-wrong-encoding", encoding=short(encoding)) from None


def _only_reading(texts: list[str]) -> str:
    words = list(zip(*map(_WORD.findall, texts), strict=True))
    if not texts or any(all(map(_GARBLED.search, spellings)) for spellings in set(words)):
        raise Problem("sheet-unknown-encoding")
    for west, *others in words:
        if others and others != [west]:
            raise Problem("sheet-unclear-encoding", west=short(west), central=short(others[0]))
    return texts[0]
