"""The game in researchers' tools, with the extra `research`. See docs/programmers/research.md."""

from collections.abc import Iterator
from contextlib import contextmanager

from grasshopper.errors import missing_extra


@contextmanager
def _needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(str(missing_extra("research")), name=error.name) from error
