import pytest

from tests.support.assist import Session
from tests.support.live import forms


@pytest.fixture
def stall():
    """The market stall permit, with its locked sections opened."""
    session = Session(forms()["permit"])
    session.answer(trade="food")
    return session
