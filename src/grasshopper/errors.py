"""The errors that people are meant to read. The subclasses say what kind of refusal one is."""

from functools import partial
from typing import Any


class Problem(ValueError):
    """Bad input or a fault that has a plain explanation: the Fluent message `code`, filled with `details`.

    A detail may be another problem, which is then told in the same language.
    """

    def __init__(self, code: str, /, **details: "str | int | float | Problem") -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        return explain(self, "en")

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.code, **self.details), ()


class NotFound(Problem):
    pass


class NoSeat(Problem):
    """The token is missing, wrong or no longer valid."""


class NotAllowed(Problem):
    """Somebody else could do this, but not this player."""


class Conflict(Problem):
    """Not as the table stands now."""


class TooMany(Problem):
    """Past a limit of rate or number."""


class Unavailable(Problem):
    """Nothing is wrong with the request, and it can be sent again later."""


def explain(error: Problem, language: str | None = None) -> str:
    # Imported late, because the rules raise problems too and may not read files.
    from grasshopper.locales import say

    details = {
        name: explain(detail, language) if isinstance(detail, Problem) else detail
        for name, detail in error.details.items()
    }
    return say(error.code, language, **details)


def missing_extra(extra: str) -> Problem:
    return Problem("missing-extra", extra=extra)
