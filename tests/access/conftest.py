import pytest

from tests.support.browser import chromium, devices  # noqa: F401
from tests.support.databases import location, store  # noqa: F401
from tests.support.people import People


@pytest.fixture
def people(store):  # noqa: F811
    return People(store)


@pytest.fixture
def access(people):
    return people.access
