"""What deleting and expiry leave in a real server's data folder."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from app.access.durations import DAY, HOUR
from app.log.keys import ServerKeys, key_path
from app.log.store import _key_purpose
from tests.support.client import Client
from tests.support.live import TEST_FORMS
from tests.support.logs import folder_bytes
from tests.support.needs import ROOT
from tests.support.people import call, enrol
from tests.support.server import Server

# The real server, with quick rounds of upkeep and a clock that runs ahead by what a file says.
HURRIED = """
import os, pathlib, time
import app.live.upkeep
from app.cli import main

real, ahead = time.time_ns, pathlib.Path(os.environ["AHEAD"])
time.time_ns = lambda: real() + ahead.stat().st_mtime_ns
app.live.upkeep.ROUND_SECONDS = 0.01
main()
"""


class Site(Server):
    def __init__(self, folder):
        self._ahead = folder / "ahead"
        self._ahead.touch()
        self.skip_to(0)
        command = [sys.executable, "-c", HURRIED, "serve"]
        env = {"AHEAD": str(self._ahead)}
        super().__init__(folder / "data", "--forms", TEST_FORMS, command=command, env=env)

    def skip_to(self, milliseconds):
        os.utime(self._ahead, ns=(0, milliseconds * 1_000_000))

    def filing(self, name):
        """A filing, and what must not outlast it: its answer and its key, sealed and bare."""
        client = Client.start(self.url, "permit")
        client.answer("name", name)
        sealed = self.stored_key(client)
        key = ServerKeys.load(key_path(self.data_dir)).unseal(_key_purpose(client.id), sealed)
        assert sealed in folder_bytes(self.data_dir)
        return client, [name.encode(), sealed[12:52], sealed[52:], key]

    def stored_key(self, client):
        (database,) = self.data_dir.glob("*.db")
        with closing(sqlite3.connect(database)) as db:
            query = "SELECT wrapped FROM filing_keys WHERE filing_id = ?"
            return db.execute(query, [client.id]).fetchone()[0]

    def holds_any(self, secrets):
        everything = folder_bytes(self.data_dir) + self.output.encode()
        return any(secret in everything for secret in secrets)

    def verify(self):
        command = [sys.executable, "-m", "app", "verify", "--data-dir", self.data_dir]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path) as running:
        yield running
    assert "Traceback" not in running.output, running.output


def test_deleting_leaves_no_key_no_answer_and_no_way_in(site):
    (other, _), (client, secrets) = site.filing("Tamarind"), site.filing("Zebrawood")
    caseworker, agent = enrol(site).share(client, "Mr Zebrawood"), client.agent()
    agent.do("propose", path="trade", value="books")
    caseworker.do("comment", path="name", text="Is Zebrawood spelled right?")
    recovery = call(site, "POST", "/api/account/recovery-code", client.token).json()["code"]

    assert client.request("DELETE").status_code == 204
    assert not site.holds_any(secrets)
    assert [each.request("GET").status_code for each in (client, agent, caseworker)] == [
        401,
        401,
        404,
    ]
    assert call(site, "POST", "/api/join", json={"code": recovery}).status_code == 404
    assert "1 erased" in site.verify()
    assert other.view()["committed"] == {"person.name": "Tamarind"}


def test_each_filing_is_erased_when_its_time_is_up(site):
    filings = [site.filing(name) for name in ("Temporarywood", "Savedwood", "Sharedwood")]
    filings[1][0].do("save")
    enrol(site).share(filings[2][0])
    for lifetime in (24 * HOUR, 180 * DAY, 1095 * DAY):
        site.skip_to(lifetime)
        (client, secrets), *filings = filings
        deadline = time.monotonic() + 30
        while site.holds_any(secrets):
            assert time.monotonic() < deadline, "not erased"
            time.sleep(0.05)
        assert client.request("GET").is_error
        assert all(any(site.stored_key(kept)) for kept, _ in filings)
    assert "3 erased" in site.verify()
