"""Players' names: any script, but nothing that a terminal or a page would act on."""

import unicodedata

from grasshopper.errors import Problem

MAX_NAME_LENGTH = 40
# These reorder the text around them. Joiners stay, because emoji and Persian need them.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") or character in _DIRECTION_MARKS


def printable(text: str) -> str:
    """`text` with its control characters spelled out, safe to write to a terminal."""
    return "".join(ascii(each)[1:-1] if _is_control(each) else each for each in text)


def clean_name(typed: str) -> str:
    """The name without stray spaces, or a `Problem` that says why it will not do."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > MAX_NAME_LENGTH:
        raise Problem("name-too-long", limit=MAX_NAME_LENGTH)
    if any(map(_is_control, name)):
        raise Problem("name-has-controls")
    if all(unicodedata.category(each) in ("Cf", "Zs") for each in name):
        raise Problem("name-empty")
    return name


def name_key(name: str) -> str:
    """Equal for two names that differ only in case, spacing or Unicode form."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()
