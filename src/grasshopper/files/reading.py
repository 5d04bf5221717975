"""Reading files as people save them, within stated limits."""

import json
import re
from itertools import accumulate
from pathlib import Path

from grasshopper.errors import Problem

MAX_FILE_BYTES = 1_000_000
MAX_NESTING = 16
_BETWEEN_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.?)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_DEEPER_BY = {"[": 1, "{": 1, "]": -1, "}": -1}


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


def json_text(content: bytes) -> str:
    """What `json.loads` will see in these bytes."""
    return content.decode(json.detect_encoding(content), "replace")


def parse_json(content: bytes) -> object:
    if not (text := json_text(content).strip()):
        raise Problem("file-empty")
    check_nesting(text)
    try:
        return json.loads(content, object_pairs_hook=_without_doubled_keys)
    except UnicodeDecodeError:
        raise Problem("file-not-unicode") from None
    except json.JSONDecodeError as error:
        raise Problem("file-not-json", line=error.lineno, column=error.colno) from None
    except Problem:
        raise
    except ValueError:
        raise Problem("file-number-too-long") from None


def check_nesting(text: str, limit: int = MAX_NESTING) -> None:
    brackets = _BETWEEN_BRACKETS.sub("", text)
    if max(accumulate(map(_DEEPER_BY.__getitem__, brackets)), default=0) > limit:
        raise Problem("file-too-deep", limit=limit)


def _without_doubled_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields and fields[key] != value:
            raise Problem("file-key-twice", key=key[:40])
        fields[key] = value
    return fields
