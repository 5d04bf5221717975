"""Which encoding a CSV file is in. A sheet has too few accents for statistics, so spelling decides."""

import codecs
import re
import unicodedata

from grasshopper.errors import Problem
from grasshopper.files.reading import unicode_text
from grasshopper.scorepad.reading.grid import short
from grasshopper.scorepad.reading.words import CENTRAL_HEADINGS, WESTERN_HEADINGS

_WORD = re.compile(rb"[A-Za-z\x80-\x9f\xa1-\xff]+")
_VOWEL = "[aeiouyáéíóúýäöüâîôë]"
_CONSONANT = "[b-df-hj-np-tv-xzç]"
# One byte is è in Windows-1252 and č in Windows-1250; others are õ and ő, û and ű, ø and ř, ñ and ń.
# Each pattern holds spellings that are at home in its code page and not in the other.
_WESTERN = re.compile(
    rf"(?:^|{_CONSONANT})[èøæòïù]$|{_CONSONANT}[èøæòï]{_CONSONANT}|^[èøæ]{_CONSONANT}{{2}}|^ève$|^øy|ì$"
    rf"|(?:i|o|gu|qu)è[cglmnrtv]+es?$|[àåÿ]|ñ{_VOWEL}|[aeou]ï|õe|ã[oe]|[ao]û|brûl|[fs]lût|œ[ui]"
    rf"|ê(?:s$|[lmntv]e)|ðu?r|rð|^þ|[eou]ø"
)
_CENTRAL = re.compile(rf"[őűłąęśźżťľşţăěůď]|{_VOWEL}[čřňć]|[čřđ]{_VOWEL}|ň{_VOWEL}|ń(?:$|{_CONSONANT})|^v?lč")
# What the Mac's and DOS's code pages, or other alphabets, look like when they are read as Windows'.
_GARBLED = re.compile(
    r"[^\W\d_][^\w\s'’‘´`·–—°×]+[^\W\d_]|[a-z][ŠŽŚŤŹŒŸ]|^[…†‡‚ˆ‰Ÿƒ¢¤¥][a-z]|^[^\x00-\x7f]{4,}$|[ÃÅ][^\w]|\ufffd"
)


def decoded(content: bytes, encoding: str | None = None) -> str:
    if encoding is not None:
        try:
            return content.decode(encoding).lstrip("\ufeff")
        except (LookupError, ValueError):
            raise Problem("sheet-wrong-encoding", encoding=short(encoding)) from None
    # UTF-16 is half NULs. A few are only padding, left by an export with fixed widths.
    if content.count(0) * 20 < len(content) and not content.startswith((codecs.BOM_LE, codecs.BOM_BE)):
        content = content.replace(b"\0", b"")
    # Old programs end a file with Ctrl-Z.
    text = unicode_text(content)
    return (text if text is not None else content.decode(_code_page(content), "replace")).rstrip("\x1a")


def _code_page(content: bytes) -> str:
    words = list(dict.fromkeys(_WORD.findall(content)))
    votes = {"cp1252": 0, "cp1250": 0}
    unclear = None
    for word in words:
        if word.isascii():
            continue
        west, central = (word.decode(page, "replace") for page in votes)
        if _GARBLED.search(west) and _GARBLED.search(central):
            raise Problem("sheet-unknown-encoding", row=_row_of(word, content), found=short(west))
        if west == central or not _has_letters(word):
            continue
        if _WESTERN.search(west.lower()):
            votes["cp1252"] += 1
        elif _CENTRAL.search(central.lower()):
            votes["cp1250"] += 1
        unclear = unclear or word
    if unclear is None:
        return "cp1252"
    if votes["cp1250"] == votes["cp1252"]:
        # The names do not tell, so the language of the headings does.
        spoken = {word.decode("cp1250", "replace").lower() for word in words}
        votes["cp1250"] += bool(spoken & CENTRAL_HEADINGS)
        votes["cp1252"] += bool(spoken & WESTERN_HEADINGS)
    if votes["cp1250"] == votes["cp1252"]:
        west, central = (short(unclear.decode(page, "replace")) for page in votes)
        raise Problem("sheet-unclear-encoding", row=_row_of(unclear, content), west=west, central=central)
    return max(votes, key=votes.__getitem__)


def _has_letters(word: bytes) -> bool:
    """False for a lone sign such as £ or ½, which is in no name."""
    return any(unicodedata.category(each) in ("Ll", "Lu") for each in word.decode("cp1252", "replace"))


def _row_of(word: bytes, content: bytes) -> int:
    return len(content[: content.index(word) + 1].splitlines())
