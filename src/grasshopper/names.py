"""Players' names: any script, but nothing that a terminal or a page would act on."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache

from grasshopper.errors import Problem

MAX_NAME_LENGTH = 40
# These reorder the text around them. Joiners stay, because emoji and Persian need them.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Unicode's default-ignorable characters outside the category Cf, and the empty Braille cell.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8"
    "\U000e0000-\U000e0fff]"
)
_TAG = re.compile("[\U000e0020-\U000e007f]")


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") or character in _DIRECTION_MARKS


def printable(text: str) -> str:
    """`text` with its control characters spelled out, safe to write to a terminal."""
    return "".join(ascii(each)[1:-1] if _is_control(each) else each for each in text)


def stored_name(name: str) -> str:
    """A name from a game that has been played, tidied. It may look blank, since that game must still open."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if len(name) > MAX_NAME_LENGTH:
        raise Problem("name-too-long", limit=MAX_NAME_LENGTH)
    if any(map(_is_control, name)):
        raise Problem("name-has-controls")
    if all(unicodedata.category(each) in ("Cf", "Zs") for each in name):
        raise Problem("name-empty")
    return name


def clean_name(typed: str) -> str:
    """The name without stray spaces, or a `Problem` that says why it will not do."""
    name = stored_name(typed)
    if not _visible(name).strip():
        raise Problem("name-empty")
    return name


def spelling_key(name: str) -> str:
    """Equal for two names that differ only in case, spacing or Unicode form."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def name_key(name: str) -> str:
    """Equal for two names that read the same: invisible characters make no difference either."""
    return spelling_key(_visible(name)) or spelling_key(name)


def keys_within_game(together: Iterable[Iterable[str]]) -> Callable[[str], str]:
    """Like `name_key`, but names that read the same and stand side by side in a group are two players."""
    alike: set[str] = set()
    for names in together:
        counts = Counter({spelling_key(name): name_key(name) for name in names}.values())
        alike.update(key for key, count in counts.items() if count > 1)
    return cache(lambda name: spelling_key(name) if name_key(name) in alike else name_key(name))


def _visible(name: str) -> str:
    if name.isascii():
        return name
    kept: list[str] = []
    for each, following in zip(name, f"{name[1:]} ", strict=True):
        # Joiners and tags that make one emoji of several do show.
        joins = each == "\u200d" and _is_symbol(following) and kept and _is_symbol(kept[-1])
        tags = _TAG.match(each) and kept and (kept[-1] == "\U0001f3f4" or _TAG.match(kept[-1]))
        if joins or tags or not (unicodedata.category(each) == "Cf" or _BLANK.match(each)):
            kept.append(each)
    return "".join(kept)


def _is_symbol(character: str) -> bool:
    return unicodedata.category(character)[0] == "S" and not character.isascii() and character != "\u2800"
