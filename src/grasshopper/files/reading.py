"""Reading files as people save them, within stated limits."""

import codecs
import json
import re
from itertools import accumulate
from pathlib import Path

from grasshopper.errors import Problem

MAX_FILE_BYTES = 1_000_000
MAX_NESTING = 16
_BETWEEN_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.?)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_DEEPER_BY = {"[": 1, "{": 1, "]": -1, "}": -1}
# UTF-32's mark begins with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except FileNotFoundError:
        raise Problem("file-missing", path=str(path)) from None
    except OSError as error:
        raise Problem("file-unreadable", path=str(path), cause=error.strerror or str(error)) from None
    if len(content) > limit:
        raise Problem("file-too-large", limit=limit)
    return content


def unicode_text(content: bytes) -> str | None:
    """The text, if it is UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None)
    if encoding is None and b"\0" in content:
        encoding = "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"
    try:
        return content.decode(encoding or "utf-8").lstrip("\ufeff")
    except UnicodeDecodeError:
        return None


def parse_json(content: bytes) -> object:
    text = unicode_text(content)
    if text is None:
        raise Problem("file-not-unicode")
    if not text.strip():
        raise Problem("file-empty")
    check_nesting(text)
    try:
        return json.loads(text, object_pairs_hook=_without_doubled_keys)
    except json.JSONDecodeError as error:
        raise Problem("file-not-json", line=error.lineno, column=error.colno) from None
    except Problem:
        raise
    except ValueError:
        raise Problem("file-number-too-long") from None


def check_nesting(json_text: str, limit: int = MAX_NESTING) -> None:
    brackets = _BETWEEN_BRACKETS.sub("", json_text)
    if max(accumulate(map(_DEEPER_BY.__getitem__, brackets)), default=0) > limit:
        raise Problem("file-too-deep", limit=limit)


def _without_doubled_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields and fields[key] != value:
            raise Problem("file-key-twice", key=key[:40])
        fields[key] = value
    return fields
