"""Things outside the project that some tests need."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SHARED_DATA = Path(os.environ.get("OMBUDS_TEST_DATA", ROOT.parent / "shared" / "data"))


def missing(what):
    """Skip on a developer's machine, but fail in CI, where everything must run."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is not installed")
    pytest.skip(f"{what} IS NOT INSTALLED, so this test did not run")


def program(name):
    return shutil.which(name) or missing(name)


def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    return found or missing("Chromium (put it on PATH or set CHROMIUM)")


def public_data(relative):
    path = SHARED_DATA / relative
    if not path.exists():
        pytest.skip(f"the public test data {relative} is absent", allow_module_level=True)
    return path
