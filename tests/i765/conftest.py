import pytest

from tests.support.live import Watched


@pytest.fixture
async def filing(service):
    return await Watched.start(service, "i-765", checking=False)
