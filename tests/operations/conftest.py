import pytest

from app.cli.doctor import offer
from tests.support.browser import chromium, devices  # noqa: F401
from tests.support.databases import location, postgres  # noqa: F401
from tests.support.live import TEST_FORMS


@pytest.fixture(autouse=True)
def small_forms_for_the_doctor(monkeypatch):
    monkeypatch.setattr(offer, "FORMS_DIR", TEST_FORMS)
