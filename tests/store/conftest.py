import pytest

from tests.support.fixtures import database, postgres

__all__ = ["database", "postgres"]


@pytest.fixture
def anyio_backend():
    return "asyncio"
