import pytest

from tests.support.client import client_of
from tests.support.fixtures import database, postgres
from tests.support.server import Server

__all__ = ["database", "postgres"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One for all the tests that only make tables of their own."""
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limit", "--log-level", "debug") as running:
        yield running


@pytest.fixture
def http(server):
    with client_of(server.url) as client:
        yield client
