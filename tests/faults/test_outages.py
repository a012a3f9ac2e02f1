"""One real server on each database lives through every fault here, without a restart."""

import asyncio
import resource
import sqlite3
from contextlib import closing, contextmanager

import httpx
import psycopg
import pytest

from tests.faults.load import Writer
from tests.support.client import Client
from tests.support.databases import Cluster, Location
from tests.support.faults import closing_code, eventually, figure, server_at


class Site:
    def __init__(self, server, cluster=None):
        self.server, self.cluster = server, cluster

    def sql(self, sqlite, postgresql=None):
        if self.cluster:
            with psycopg.connect(self.cluster.url(), autocommit=True) as database:
                database.execute(postgresql or sqlite)
        else:
            with closing(sqlite3.connect(self.server.data_dir / "ombuds.db")) as database:
                database.executescript(sqlite)

    @contextmanager
    def refusing_events(self, error, condition="true"):
        trigger = "CREATE TRIGGER refuse BEFORE INSERT ON events FOR EACH ROW"
        self.sql(
            f"{trigger} WHEN {condition} BEGIN SELECT abs(-9223372036854775808); END",
            "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql "
            f"AS 'BEGIN RAISE {error}; END'; "
            f"{trigger} WHEN ({condition}) EXECUTE FUNCTION refuse()",
        )
        yield
        self.sql("DROP TRIGGER refuse", "DROP FUNCTION refuse CASCADE")

    @contextmanager
    def disk_full(self):
        if self.cluster:
            with self.refusing_events("disk_full"):
                yield
        else:
            pid, size = self.server.process.pid, len(self.server.output) + 20_000
            before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, before[1]))
            yield
            resource.prlimit(pid, resource.RLIMIT_FSIZE, before)


@pytest.fixture(scope="module", params=["postgresql", "sqlite"])
def site(request, tmp_path_factory):
    cluster = Cluster() if request.param == "postgresql" else None
    location = Location(tmp_path_factory.mktemp("outages") / "data", cluster and cluster.url())
    try:
        with server_at(location) as server:
            yield Site(server, cluster)
    finally:
        if cluster:
            cluster.remove()
    assert "Traceback" not in server.output, server.output


def check_refuses_then_recovers(site, outage):
    applicant = Client.start(site.server.url, "permit")
    applicant.answer("name", "Before")
    change = {"id": "change", "path": "name", "value": "After", "expected": "Before"}
    with applicant.socket() as watcher, applicant.socket() as page:
        seq = watcher.view["seq"]
        with outage:
            reply = applicant.send("answer", **change)
            assert reply.status_code == 503
            for error in (reply.json()["error"], page.send("answer", **change)["error"]):
                assert (error["code"], error["retryable"]) == ("UNAVAILABLE", True)
            starting = httpx.post(f"{site.server.url}/api/filings", json={"form": "permit"})
            assert starting.status_code == 503
            assert watcher.sync()["seq"] == seq
        assert applicant.do("answer", **change)["seq"] == seq + 1
        assert watcher.sync()["committed"]["person.name"] == "After"
        assert watcher.view == applicant.view()


def test_a_full_disk_is_a_clear_error_until_there_is_room(site):
    check_refuses_then_recovers(site, site.disk_full())
    assert "Changes cannot be stored" in site.server.output
    assert figure(site.server, "append_failures_total") >= 2


@pytest.mark.parametrize("site", ["postgresql"], indirect=True)
def test_the_server_outlives_a_database_crash(site):
    @contextmanager
    def crash():
        site.cluster.stop("immediate")
        assert httpx.get(f"{site.server.url}/healthz").status_code == 503
        yield
        eventually(lambda: figure(site.server, "database_up") == 0)
        site.cluster.start()

    check_refuses_then_recovers(site, crash())
    eventually(lambda: figure(site.server, "database_up") == 1)


async def test_a_command_that_the_database_refuses_fails_alone(site):
    bad, *others = [Writer(site.server.url) for _ in range(9)]
    before = figure(site.server, "commits_total"), figure(site.server, "appends_total")
    writing = [asyncio.create_task(writer.write(until=60)) for writer in others]
    with site.refusing_events("check_violation", f"NEW.filing_id = '{bad.client.id}'"):
        while not all(task.done() for task in writing):
            reply = await asyncio.to_thread(bad.client.send, **bad.command(1))
            assert reply.json()["error"]["code"] == "UNAVAILABLE"
    await asyncio.gather(*writing)
    commits = figure(site.server, "commits_total") - before[0]
    assert commits < figure(site.server, "appends_total") - before[1] == 8 * 60
    assert bad.client.view()["seq"] == bad.first_seq
    assert bad.client.do(**bad.command(1))["seq"] == bad.first_seq + 1
    for writer in others:
        writer.check()


def test_a_corrupt_filing_is_refused_and_harms_no_other(site):
    def start(token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        made = httpx.post(address, json={"form": "permit"}, headers=headers).json()
        return Client(site.server.url, made["id"], made["token"])

    address = f"{site.server.url}/api/filings"
    corrupt = start()
    sound = start(corrupt.token)
    site.sql(f"UPDATE events SET at = at + 1 WHERE filing_id = '{corrupt.id}'")

    for reply in (corrupt.request("GET"), corrupt.send("save"), corrupt.request("GET", "/tools")):
        assert (reply.status_code, reply.json()["error"]["code"]) == (422, "HISTORY_DAMAGED")
    sound.answer("name", "Ana")
    assert len(httpx.get(address, headers=sound.headers).json()["filings"]) == 2

    site.sql(f"UPDATE events SET at = at - 1 WHERE filing_id = '{corrupt.id}'")
    corrupt.answer("name", "It was kept, and can be mended")


def test_a_reader_that_stalls_is_cut_off_while_the_others_go_on(site):
    applicant, value = Client.start(site.server.url, "permit"), None
    with applicant.socket() as stalled, applicant.socket() as page:
        for number in range(2000):
            value, before = f"{number}{'x' * 9000}", value
            assert "error" not in page.send("answer", path="name", value=value, expected=before)
            page.messages.clear()
            if number % 20 == 0 and figure(site.server, "sockets_closed_total", reason="STALLED"):
                break
        # Without a goodbye, if it takes too long to start reading again.
        assert closing_code(stalled) in (4408, 1006)
        assert stalled.view["seq"] < page.view["seq"]
        with applicant.socket() as returned:
            assert returned.view == page.view == applicant.view()
