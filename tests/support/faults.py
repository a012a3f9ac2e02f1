"""How hard the fault tests try, and how they wait."""

import os
import time

import pytest

LONG = bool(os.environ.get("OMBUDS_TEST_LONG"))
# The long mode may take hours.
patient = pytest.mark.timeout(0 if LONG else 300)


def rounds(name, quick, long):
    """OMBUDS_TEST_LONG=1 chooses the long run, and OMBUDS_TEST_<name> any other size."""
    return int(os.environ.get(f"OMBUDS_TEST_{name}") or (long if LONG else quick))


def eventually(check, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found
