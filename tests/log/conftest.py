from asyncio import to_thread

import pytest
from typer.testing import CliRunner

from app.cli import app
from app.log import notices
from tests.support.databases import location, postgres, store  # noqa: F401


@pytest.fixture(autouse=True)
def quick_ticks(monkeypatch):
    monkeypatch.setattr(notices, "TICK_SECONDS", 0.05)
    for name in ("OMBUDS_KEY_FILE", "OMBUDS_DATA_DIR", "OMBUDS_DATABASE_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def ombuds():
    """Run a storage command in a thread, as each starts an event loop of its own."""

    def run(*words, at=None):
        if at is not None:
            data_dir, database_url = at
            words += (
                "--data-dir",
                data_dir,
                *(("--database-url", database_url) if database_url else ()),
            )
        return to_thread(CliRunner().invoke, app, list(map(str, words)), catch_exceptions=False)

    return run
