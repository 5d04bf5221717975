"""The errors that people are meant to read. The subclasses say what kind of refusal one is."""

from functools import partial
from typing import Any, Self


class Problem(ValueError):
    """Bad input or a fault that has a plain explanation: the Fluent message `code`, filled with `details`.

    A detail may be another problem, which is then told in the same language.
    """

    # As HTTP numbers the kinds of refusal. Every way in answers with it.
    status = 422
    # Seconds until the same request may succeed, where that is known.
    retry_after: float | None = None

    def __init__(self, code: str, /, **details: "str | int | float | Problem") -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        return explain(self, "en")

    def until(self, seconds: float) -> Self:
        self.retry_after = seconds
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.code, **self.details), ()


class Malformed(Problem):
    status = 400


class NotFound(Problem):
    status = 404


class NoSeat(Problem):
    """The token is missing, wrong or no longer valid."""

    status = 401


class NotAllowed(Problem):
    """Somebody else could do this, but not this player."""

    status = 403


class WrongMethod(Problem):
    status = 405


class TooSlow(Problem):
    status = 408


class Conflict(Problem):
    """Not as the table stands now."""

    status = 409


class Damaged(Problem):
    """What was stored cannot be read, and asking again will not help."""

    status = 410


class TooLarge(Problem):
    status = 413


class TooMany(Problem):
    """Past a limit of rate or number."""

    status = 429


class OwnFault(Problem):
    status = 500


class Unavailable(Problem):
    """Nothing is wrong with the request, and it can be sent again later."""

    status = 503


def explain(error: Problem, language: str | None = None) -> str:
    # Imported late, because the rules raise problems too and may not read files.
    from grasshopper.locales import say

    details = {
        name: explain(detail, language) if isinstance(detail, Problem) else detail
        for name, detail in error.details.items()
    }
    return say(error.code, language, **details)


def described(error: Problem, language: str) -> dict[str, str]:
    # A broken rule is worded to follow a colon.
    told = Problem("table-illegal-move", rule=error) if error.code.startswith("illegal-") else error
    return {"code": error.code, "message": explain(told, language)}


def missing_extra(extra: str) -> Problem:
    return Problem("missing-extra", extra=extra)
