import pytest

from grasshopper.site.writing import write_site
from tests.support.webspace import WebSpace


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www") / "cards"
    write_site(folder, relays=())
    return folder


@pytest.fixture
def space(site):
    """Name it before `open_page`, so that it outlasts the pages, which may still be fetching."""
    with WebSpace(site) as serving:
        yield serving
