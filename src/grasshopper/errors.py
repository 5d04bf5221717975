"""The error that people are meant to read."""

from functools import partial
from typing import Any

from grasshopper.locales import say
from grasshopper.rules import IllegalMove


class Problem(ValueError):
    """Bad input or a fault that has a plain explanation: the Fluent message `code`, filled with `details`.

    A detail may be another error, which is then told in the same language.
    """

    def __init__(self, code: str, /, **details: "str | int | float | Problem | IllegalMove") -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        return explain(self, "en")

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.code, **self.details), ()


def explain(error: Problem | IllegalMove, language: str | None = None) -> str:
    details = {
        name: explain(detail, language) if isinstance(detail, Problem | IllegalMove) else detail
        for name, detail in error.details.items()
    }
    return say(error.code, language, **details)


def missing_extra(extra: str) -> Problem:
    return Problem("missing-extra", extra=extra)
