"""How hard the fault tests try, and how they start and watch a server."""

import os
import re
import time
from contextlib import contextmanager

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed

from tests.support.live import TEST_FORMS
from tests.support.server import Server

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


def metrics(server):
    """The text that a server started with `--metrics-port 0` gives Prometheus."""
    return httpx.get(re.findall(r"Metrics are at (\S+)", server.output)[-1], timeout=60).text


def figure(server, name, **labels):
    families = text_string_to_metric_families(metrics(server))
    samples = (sample for family in families for sample in family.samples)
    named = (sample for sample in samples if sample.name == f"ombuds_{name}")
    return sum(sample.value for sample in named if labels.items() <= sample.labels.items())


def closing_code(follower):
    """Read to the end of a socket."""
    with pytest.raises(ConnectionClosed):
        while True:
            follower.receive()
    return follower.connection.close_code


@contextmanager
def mcp_notices(agent):
    """An MCP client's open stream of notices."""
    version, method = "2026-07-28", "subscriptions/listen"
    about = {"protocolVersion": version, "clientCapabilities": {}}
    asked = {
        "notifications": {"toolsListChanged": True},
        "_meta": {f"io.modelcontextprotocol/{name}": value for name, value in about.items()},
    }
    body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": asked}
    headers = agent.headers | {"mcp-protocol-version": version, "mcp-method": method}
    with httpx.stream("POST", f"{agent.url}/mcp", headers=headers, json=body, timeout=60) as stream:
        yield stream.raise_for_status()


def server_at(location, *arguments, **options):
    database = ("--database-url", location.database_url) if location.database_url else ()
    usual = ("--forms", TEST_FORMS, "--metrics-port", 0)
    return Server(location.data_dir, *usual, *database, *arguments, **options)
