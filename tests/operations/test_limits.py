"""Each test is a different client, named as a trusted proxy would name it."""

import asyncio
import gc
import json
from contextlib import ExitStack, suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from app.access.attempts import MAX_FAILED_TRIES
from app.filing import limits, proposing
from app.live import filings, open_filing
from app.live.requests import MAX_MESSAGE_BYTES
from app.web import throttle
from app.web.throttle import Allowance
from tests.support.client import Client
from tests.support.databases import Location
from tests.support.faults import closing_code, eventually, figure, mcp_notices, server_at
from tests.support.live import AGENT, Watched
from tests.support.people import call, enrol

LIMITS = {"commands-per-second": 20, "filings-per-hour": 5, "sockets-per-client": 3, "sockets": 5}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    options = [word for name, limit in LIMITS.items() for word in (f"--max-{name}", limit)]
    location = Location(tmp_path_factory.mktemp("limits") / "data", None)
    with server_at(location, "--trusted-proxies", "127.0.0.1", *options) as running:
        yield running
    assert "Traceback" not in running.output


def start(server, address):
    headers = {"X-Forwarded-For": address}
    return call(server, "POST", "/api/filings", json={"form": "permit"}, headers=headers)


def client_at(server, address):
    made = start(server, address).json()
    client = Client(server.url, made["id"], made["token"])
    client.headers["X-Forwarded-For"] = address
    return client


def test_new_filings_are_counted_by_the_address_that_the_proxy_saw(server):
    forged = [f"198.51.100.{number}, 192.0.2.1" for number in range(6)]
    *started, refused = [start(server, address) for address in forged]
    assert [reply.status_code for reply in started] == [201] * 5
    assert refused.status_code == 429
    assert "The limit is 5 an hour" in refused.json()["error"]["message"]
    assert 0 < int(refused.headers["retry-after"]) <= 720
    assert refused.headers["cache-control"] == "no-store"
    assert start(server, "192.0.2.2").status_code == 201


def test_one_ipv6_network_is_one_client(server):
    statuses = [start(server, f"2001:db8::{number}").status_code for number in range(1, 7)]
    assert statuses == [201] * 5 + [429]
    assert start(server, "2001:db8:0:1::1").status_code == 201


def test_another_site_cannot_use_up_a_visitors_allowance(server):
    headers = {"X-Forwarded-For": "192.0.2.3", "Origin": "https://elsewhere.example"}
    for _ in range(6):
        assert call(server, "POST", "/api/filings", headers=headers).status_code == 403
    assert start(server, "192.0.2.3").status_code == 201


def test_code_guesses_run_out_for_one_client_only(server):
    def guess(address):
        headers = {"X-Forwarded-For": address}
        return call(server, "POST", "/api/join", json={"code": "AAAA-AAAA"}, headers=headers)

    # The count starts again every ten minutes, perhaps while this runs.
    guesses = (guess("192.0.2.4") for _ in range(2 * MAX_FAILED_TRIES + 1))
    refused = next(reply for reply in guesses if reply.status_code == 429)
    assert refused.json()["error"]["code"] == "TOO_MANY_TRIES"
    assert guess("192.0.2.5").status_code == 404


def test_sockets_are_limited_for_each_client_and_in_all(server):
    one, two = client_at(server, "192.0.2.6"), client_at(server, "192.0.2.7")
    staff = one.headers | {"Authorization": f"Bearer {enrol(server).token}"}
    caseload = f"ws://localhost:{server.port}/api/staff/caseload"
    with ExitStack() as sockets:
        sockets.enter_context(connect(caseload, additional_headers=staff))
        agent = one.agent()
        agent.headers["X-Forwarded-For"] = "192.0.2.6"
        sockets.enter_context(mcp_notices(agent))
        held = [sockets.enter_context(client.socket()) for client in (one, two, two)]
        for client, status, cause in ((one, 429, "limit is 3"), (two, 503, "Too many people")):
            with pytest.raises(InvalidStatus) as refused, client.socket():
                pass
            assert refused.value.response.status_code == status
            assert cause in json.loads(refused.value.response.body)["error"]["message"]
        one.answer("name", "Requests still work")

        held[0].connection.close()
        eventually(lambda: figure(server, "sockets") == 4)
        assert sockets.enter_context(one.socket()).view == one.view()
    eventually(lambda: figure(server, "sockets") == 0)


def test_a_socket_that_runs_ahead_is_slowed_and_never_refused(server):
    before = figure(server, "limited_total", limit="commands", action="slowed")
    with client_at(server, "192.0.2.8").socket() as socket:
        sent = [socket.post("ping") for _ in range(230)]
        assert all("error" not in socket.result(each) for each in sent)
    assert figure(server, "limited_total", limit="commands", action="slowed") > before


async def test_a_flood_of_requests_is_refused_while_others_are_served(server):
    async def ask(address):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        head = f"Host: localhost:{server.port}\r\nX-Forwarded-For: {address}\r\nConnection: close"
        writer.write(f"GET /api/site HTTP/1.1\r\n{head}\r\n\r\n".encode())
        reply = await reader.read()
        writer.close()
        return int(reply.split()[1])

    *flood, other = await asyncio.gather(*map(ask, ["192.0.2.9"] * 500 + ["192.0.2.10"]))
    assert flood.count(200) >= 200
    assert set(flood) == {200, 429}
    assert other == 200


def test_an_oversized_message_is_refused_however_it_comes(server):
    client = client_at(server, "192.0.2.11")
    unsized = (b" " * 50_000 for _ in range(6))
    for body in (b" " * (MAX_MESSAGE_BYTES + 1), unsized):
        reply = client.request("POST", "/commands", content=body)
        assert (reply.status_code, reply.json()["error"]["code"]) == (413, "TOO_LARGE")
    reply = client.send("answer", path="name", value="x" * (limits.MAX_VALUE_LENGTH + 1))
    assert "The limit is 10" in reply.json()["error"]["message"]
    with client.socket() as socket:
        refused = socket.send("answer", path="name", value="x" * MAX_MESSAGE_BYTES)
        assert refused["error"]["code"] == "TOO_LARGE"
        with suppress(ConnectionClosed):
            socket.post("answer", path="name", value="x" * 4 * MAX_MESSAGE_BYTES)
        assert closing_code(socket) in (1009, 1006)


def test_a_request_that_is_cut_short_is_no_failure(server):
    def half():
        yield b'{"form"'
        raise TimeoutError

    with pytest.raises((TimeoutError, httpx.HTTPError)):
        headers = {"X-Forwarded-For": "192.0.2.12"}
        httpx.post(f"{server.url}/api/filings", content=half(), headers=headers)
    eventually(lambda: figure(server, "requests_total", route="/api/filings", status="400"))
    assert "Traceback" not in server.output


def test_an_allowance_refills_steadily_and_forgets_idle_clients(monkeypatch):
    now = 0
    monkeypatch.setattr(throttle, "monotonic", lambda: now)
    allowance = Allowance(per_second=2, burst_seconds=5)
    assert [allowance.take("a", patience=0) for _ in range(12)] == [0] * 10 + [0.5, 0.5]
    now = 1
    assert [allowance.take("a") for _ in range(4)] == [0, 0, 0.5, 1]
    for now in range(100, 40_000):
        assert allowance.take(str(now)) == 0
    assert len(allowance._clear_at) < 11_000


async def test_a_full_filing_takes_no_more_changes_but_can_be_finished(permit, monkeypatch):
    await permit.answer(trade="books", name="Ana")
    monkeypatch.setattr(open_filing, "MAX_EVENTS", permit.view["seq"])
    refused = await permit.refused("answer", path="name", value="Bea", expected="Ana")
    assert refused["code"] == "LIMIT_REACHED"
    await permit.certify()


async def test_rows_and_waiting_proposals_are_limited(permit, monkeypatch):
    monkeypatch.setattr(proposing, "MAX_OPEN_PROPOSALS", 1)
    await permit.answer(trade="books", hasHelpers=True)
    for _ in range(4):
        await permit.do("add_row", path="helpers")
    await permit.do("propose", AGENT, path="name", value="Ana")
    for refused in (
        await permit.refused("add_row", path="helpers"),
        await permit.refused("propose", AGENT, path="born", value="2000-01-01"),
    ):
        assert refused["code"] == "LIMIT_REACHED"


async def test_idle_filings_leave_memory_and_come_back_whole(service, permit, monkeypatch):
    monkeypatch.setattr(filings, "MAX_IDLE_FILINGS", 3)
    ids = []
    for number in range(12):
        other = await Watched.start(service, checking=False)
        await other.answer(name=f"Person {number}")
        ids.append(other.filing.id)
    gc.collect()
    assert set(service.filings.in_memory) == {permit.filing.id, *ids[-3:]}
    assert await service.filings.open(permit.filing.id) is permit.filing
    assert (await service.filings.open(ids[0])).case.ledger.answers["person.name"] == "Person 0"
