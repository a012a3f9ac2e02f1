import pytest

from tests.support.browser import chromium, devices
from tests.support.live import TEST_FORMS
from tests.support.server import Server

__all__ = ["chromium", "devices"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With the short permit form on offer too."""
    with Server(tmp_path_factory.mktemp("staff") / "data", "--forms", TEST_FORMS) as running:
        yield running
    assert "Traceback" not in running.output, running.output
