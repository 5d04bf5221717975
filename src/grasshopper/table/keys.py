"""A table's code, which is said aloud, and a seat's token, which is a secret.

They follow from a request's secret, so that one whose answer was lost gets the same ones again.
"""

import hashlib
import re
import secrets
from uuid import UUID

# No vowels, so that no code spells a word; no digits, L or Q, so that no two characters look alike.
CODE_LETTERS = "BCDFGHJKMNPRSTVWXZ"
CODE_LENGTH = 6
_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")
_SEPARATORS = re.compile(r"[\s-]")


def new_code(length: int = CODE_LENGTH) -> str:
    return code_for(new_token(), length)


def code_for(secret: str, length: int = CODE_LENGTH) -> str:
    number, letters = int(digest(f"code {secret}"), 16), len(CODE_LETTERS)
    return "".join(CODE_LETTERS[number // letters**place % letters] for place in range(length))


def id_for(secret: str) -> str:
    return str(UUID(digest(f"id {secret}")[:32], version=4))


def tidy_code(typed: str) -> str:
    return _SEPARATORS.sub("", typed).upper()


def read_code(typed: str, prefix: str = "") -> str | None:
    """The code as it is stored, if `typed` can be one."""
    code = tidy_code(typed)
    return code if code.startswith(prefix) and _CODE.fullmatch(code, len(prefix)) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_for(scope: str, secret: str) -> str:
    return digest(f"{scope} {secret}")[:40]


def digest(token: str) -> str:
    """What is stored in place of a token. Tokens are long and random, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
