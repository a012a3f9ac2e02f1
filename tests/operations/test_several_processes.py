"""Two real servers on one PostgreSQL, with every party on whichever it happens to reach."""

import asyncio
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx
import psycopg
import pytest

from app.log import notices
from tests.support.client import Client
from tests.support.databases import Location
from tests.support.faults import closing_code, eventually, figure, server_at
from tests.support.live import AGENT, CASEWORKER, Clock, serving
from tests.support.people import enrol


@pytest.fixture(scope="module")
def location(postgres, tmp_path_factory):
    return Location(tmp_path_factory.mktemp("pair") / "data", postgres.new_database())


@pytest.fixture(scope="module")
def pair(location):
    servers = [server_at(location), server_at(location)]
    with ExitStack() as running, ThreadPoolExecutor() as threads:
        list(threads.map(running.enter_context, servers))
        yield servers
    assert not any("Traceback" in server.output for server in servers)


@pytest.fixture
def applicant(pair):
    return Client.start(pair[0].url, "permit")


def at(server, client):
    return Client(server.url, client.id, client.token)


def test_a_write_is_read_at_once_from_the_other_and_reaches_its_watchers(pair, applicant):
    there = at(pair[1], applicant)
    with there.socket() as phone:
        for number in range(20):
            applicant.answer("name", f"Ana {number}", f"Ana {number - 1}" if number else None)
            assert there.view()["committed"]["person.name"] == f"Ana {number}"
        assert phone.until(lambda view: view["committed"].get("person.name") == "Ana 19")
        assert phone.view == applicant.view()


def test_racing_writers_neither_lose_nor_repeat_a_command(pair, applicant):
    def comment(client):
        fields = {"path": "name", "text": "Hello"}
        return [client.do("comment", id=number, **fields)["seq"] for number in range(60)]

    def count_up(client):
        won = 0
        for _ in range(40):
            seen = client.view()["committed"].get("person.name")
            value = f"{int((seen or '0').split()[0]) + 1} {client.url}"
            reply = client.send("answer", path="name", value=value, expected=seen)
            assert reply.status_code in (200, 409)
            won += reply.status_code == 200
        return won

    both = [applicant, at(pair[1], applicant)]
    with ThreadPoolExecutor() as threads:
        counted, commented = threads.map(count_up, both), threads.map(comment, both)
        wins, (first, second) = sum(counted), commented
    view = applicant.view()
    assert int(view["committed"]["person.name"].split()[0]) == wins
    assert first == second == [remark["id"] for remark in view["comments"]]
    assert view == both[1].view()
    assert sum(figure(server, "append_collisions_total") for server in pair)


def test_tool_lists_and_a_waiting_request_cross_over(pair, applicant):
    with at(pair[1], applicant.agent()).socket("toolset=guided") as agent:
        assert "set-person" not in agent.tools
        applicant.fill({"trade": "books", "name": "Ana"})
        while "request-certification" not in agent.tools:
            agent.receive()
        assert "set-person" in agent.tools

        with applicant.socket() as page:
            seq = page.view["seq"]
            call = agent.post("tool", name="request-certification")
            page.until(lambda view: view["seq"] > seq)
            applicant.certify()
        assert agent.result(call)["output"]["status"] == "certified"


def test_presence_and_revocations_cross_over(pair, applicant):
    def watching():
        return maria.id in [each["id"] for each in applicant.get("/access")["watching"]]

    maria = enrol(pair[0])
    caseworker, agent = at(pair[1], maria.share(applicant)), at(pair[1], applicant.agent())
    with caseworker.socket() as desk, agent.socket() as bot, at(pair[1], applicant).socket() as own:
        eventually(watching)
        with caseworker.socket():
            pass
        assert watching()

        grant = applicant.get("/access")["agents"][0]["id"]
        applicant.request("DELETE", f"/grants/{grant}").raise_for_status()
        assert closing_code(bot) == 4401
        assert agent.request("GET").status_code == 401

        desk.connection.close()
        eventually(lambda: not watching())
        with caseworker.socket() as desk:
            applicant.request("DELETE", f"/shares/{maria.id}").raise_for_status()
            assert closing_code(desk) == 4401
        assert caseworker.request("GET").status_code == 404

        applicant.request("DELETE").raise_for_status()
        assert closing_code(own) in (4401, 4410)


def test_an_older_mcp_clients_session_works_in_either(pair, applicant):
    headers = applicant.agent().headers | {"Accept": "application/json, text/event-stream"}

    def ask(server, method, **params):
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return httpx.post(f"{server.url}/mcp", json=message, headers=headers, timeout=60)

    about = {"name": "test", "version": "1"}
    hello = ask(
        pair[0], "initialize", protocolVersion="2025-11-25", capabilities={}, clientInfo=about
    )
    headers |= {"mcp-session-id": hello.headers["mcp-session-id"]}
    headers |= {"mcp-protocol-version": "2025-11-25"}
    with httpx.stream("GET", f"{pair[1].url}/mcp", headers=headers, timeout=60) as stream:
        called = ask(pair[1], "tools/call", name="set-purpose", arguments={"trade": "food"})
        assert not called.json()["result"]["isError"]
        lines = stream.iter_lines()
        assert any("notifications/tools/list_changed" in line for line in lines)
        here, there = (ask(server, "tools/list").json()["result"]["tools"] for server in pair)
        assert here == there and "set-food" in [tool["name"] for tool in here]
        applicant.request("DELETE").raise_for_status()
        assert not any(line.startswith("event") for line in lines)


@contextmanager
def deafened(server, location):
    """Stop the server, and end every connection that listens, so that it hears nothing."""
    server.process.send_signal(signal.SIGSTOP)
    try:
        with psycopg.connect(location.database_url, autocommit=True) as database:
            # Only a listening connection keeps an advisory lock.
            ended = database.execute(
                "SELECT pg_terminate_backend(pid, 30000) FROM pg_locks WHERE locktype = 'advisory' "
                "AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
            )
            assert ended.fetchall() == [(True,), (True,)]
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


def test_a_lost_notice_only_delays(pair, applicant, location):
    erased, agent = Client.start(pair[0].url, "permit"), at(pair[1], applicant.agent())
    applicant.fill({"trade": "books", "name": "Ana"})
    with (
        at(pair[1], applicant).socket() as phone,
        at(pair[1], erased).socket() as other,
        agent.socket() as bot,
    ):
        seq = phone.view["seq"]
        call = phone.post("tool", name="request-certification", via="panel")
        phone.until(lambda view: view["seq"] > seq)
        grant = applicant.get("/access")["agents"][0]["id"]
        with deafened(pair[1], location):
            applicant.request("DELETE", f"/grants/{grant}").raise_for_status()
            applicant.do("decline_certification", reason="Not yet")
            erased.request("DELETE").raise_for_status()
        assert phone.result(call)["output"]["status"] == "declined"
        assert phone.view == applicant.view()
        assert closing_code(bot) == 4401
        assert closing_code(other) in (4401, 4410)


async def test_presence_outlives_a_lost_notice_but_not_its_process(postgres, tmp_path, monkeypatch):
    async def until(*roles):
        async with asyncio.timeout(30):
            while sorted(viewer.role for viewer in there.presence.of("filing")) != list(roles):
                await asyncio.sleep(0.01)

    async def lose(_):
        lost.set()

    monkeypatch.setattr(notices, "TICK_SECONDS", 0.05)
    place, clock, lost = (tmp_path, postgres.new_database()), Clock(), asyncio.Event()
    async with serving(*place, clock) as there:
        async with serving(*place, clock) as here:
            here.presence.arrive("filing", AGENT)
            await until("agent")
            with monkeypatch.context() as patch:
                patch.setattr(here.store.database, "send", lose)
                here.presence.leave("filing", AGENT)
                here.presence.arrive("filing", CASEWORKER)
                await lost.wait()
            await until("caseworker")
        await asyncio.sleep(0.2)
        clock.now += 31_000
        await until()
