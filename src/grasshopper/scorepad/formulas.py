"""Keeping a name such as `=1+1` from running as a formula, in a way that can be undone."""

import re

# Also after a separator, because Excel splits a line at its own locale's, whatever the quotes say.
_START = r"(^|[,;] ?)"
_SIGN = r"(?='*[=+\-@＝＋－＠])"
_UNGUARDED = re.compile(_START + _SIGN)
_GUARDED = re.compile(_START + "'" + _SIGN)


def guarded(text: str) -> str:
    return _UNGUARDED.sub(r"\1'", text)


def unguarded(text: str) -> str:
    return _GUARDED.sub(r"\1", text)
