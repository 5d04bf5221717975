import pytest

from tests.support.device import tab
from tests.support.fixtures import database, postgres

__all__ = ["database", "postgres", "tab"]


@pytest.fixture
def anyio_backend():
    return "asyncio"
