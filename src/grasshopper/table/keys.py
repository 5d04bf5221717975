"""A table's code, which is said aloud, and a seat's token, which is a secret."""

import hashlib
import re
import secrets

# No vowels, so that no code spells a word; no digits, L or Q, so that no two characters look alike.
CODE_LETTERS = "BCDFGHJKMNPRSTVWXZ"
CODE_LENGTH = 6
_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")
_SEPARATORS = re.compile(r"[\s-]")


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def tidy_code(typed: str) -> str:
    return _SEPARATORS.sub("", typed).upper()


def read_code(typed: str, prefix: str = "") -> str | None:
    """The code as it is stored, if `typed` can be one."""
    code = tidy_code(typed)
    return code if code.startswith(prefix) and _CODE.fullmatch(code, len(prefix)) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_for(table_id: str, secret: str) -> str:
    """The same each time, so that a join whose answer was lost can be sent again."""
    return digest(f"{table_id} {secret}")[:40]


def digest(token: str) -> str:
    """What is stored in place of a token. Tokens are long and random, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
