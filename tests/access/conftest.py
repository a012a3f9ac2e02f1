import pytest

from tests.support.browser import chromium, devices  # noqa: F401
from tests.support.databases import location, store  # noqa: F401
from tests.support.live import TEST_FORMS
from tests.support.people import People
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    options = "--forms", TEST_FORMS, "--trusted-proxies", "127.0.0.1,::1"
    with Server(tmp_path_factory.mktemp("server") / "data", *options) as running:
        yield running
    assert "Traceback" not in running.output, running.output


@pytest.fixture
def people(store):  # noqa: F811
    return People(store)


@pytest.fixture
def access(people):
    return people.access
