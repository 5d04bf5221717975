"""Every word that people read, as Fluent files: `<language>/<area>.ftl`. The browser reads the same ones."""

import os
import re
import reprlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("en", "hu", "de", "fr", "it")
FOLDER = Path(__file__).parent
_BROWSER_ONLY = "web"
_VARIABLES = ("GRASSHOPPER_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def pick_language(wishes: str) -> str | None:
    """The first language spoken here in a list such as `de_AT.UTF-8:fr` or `hu-HU,en;q=0.8`."""
    codes = re.findall(r"(?:^|[,:])\s*([a-z]+)", wishes.lower())
    return next((code for code in codes if code in LANGUAGES), None)


def system_language() -> str:
    """The language of the user's locale, unless `GRASSHOPPER_LANGUAGE` names another."""
    wishes = next(filter(None, map(os.environ.get, _VARIABLES)), None)
    if wishes is None:
        import locale

        # Windows sets no variable, and names its locales in English.
        name = (locale.getlocale()[0] or "").partition("_")[0]
        wishes = locale.normalize(name.lower())
    return pick_language(wishes) or "en"


def say(message: str, language: str | None = None, /, **details: str | int | float) -> str:
    """The message with this id, in `language` or else the system's."""
    return formatter(
        message, language or system_language(), {name: _fit(value) for name, value in details.items()}
    )


def source(language: str) -> str:
    """The messages that Python says, as one Fluent text."""
    paths = sorted((FOLDER / language).glob("*.ftl"))
    return "\n".join(
        path.read_text(encoding="utf-8") for path in paths if not path.name.startswith(_BROWSER_ONLY)
    )


def _format(message: str, language: str, details: dict[str, str | int | float]) -> str:
    bundle = _bundle(language)
    if not bundle.has_message(message):
        bundle = _bundle("en")
    pattern = bundle.get_message(message).value
    assert pattern is not None
    return str(bundle.format_pattern(pattern, details)[0])


# In a browser, Fluent's JavaScript is handed in, since the Python one needs 30 MB of locale data.
formatter: Callable[[str, str, dict[str, str | int | float]], str] = _format


def _fit(value: str | int | float) -> str | int | float:
    """Fluent's number formatting fails on the huge numbers that bad input brings, so they go in as text."""
    return value if isinstance(value, str) or abs(value) < 10**15 else reprlib.repr(value)


@cache
def _bundle(language: str) -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource

    # Terminals draw Unicode's isolation marks as boxes.
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(source(language)))
    return bundle
