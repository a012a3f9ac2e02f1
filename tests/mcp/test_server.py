import asyncio
import subprocess
import sys

import httpx
import pytest
from mcp import MCPError

from tests.support.applicants import stem_opt
from tests.support.client import Client
from tests.support.mcp import VERSIONS, connected, names, output_of
from tests.support.server import Server

ACCEPT = {"Accept": "application/json, text/event-stream"}
HELLO = {
    "protocolVersion": VERSIONS["legacy"],
    "capabilities": {},
    "clientInfo": {"name": "test", "version": "1"},
}
MODERN = {
    "io.modelcontextprotocol/protocolVersion": VERSIONS["auto"],
    "io.modelcontextprotocol/clientCapabilities": {},
}
both_versions = pytest.mark.parametrize("mode", VERSIONS)


@pytest.fixture
def applicant(server):
    return Client.start(server.url)


@pytest.fixture
def ready(applicant):
    applicant.fill(stem_opt())
    return applicant


def message(method, params=None):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params or {}}


def post(client, method, params=None, query="", **headers):
    headers = client.headers | ACCEPT | headers
    address = f"{client.url}/mcp{query}"
    return httpx.post(address, json=message(method, params), headers=headers, timeout=60)


def stream(agent, mode):
    """The open request on which each version hears notices."""
    headers, address = agent.headers | ACCEPT, f"{agent.url}/mcp"
    if mode == "legacy":
        headers["mcp-session-id"] = post(agent, "initialize", HELLO).headers["mcp-session-id"]
        return httpx.stream("GET", address, headers=headers, timeout=20)
    headers |= {"mcp-protocol-version": VERSIONS[mode], "mcp-method": "subscriptions/listen"}
    asked = {"notifications": {"toolsListChanged": True}, "_meta": MODERN}
    body = message("subscriptions/listen", asked)
    return httpx.stream("POST", address, headers=headers, json=body, timeout=20)


def new_grant(applicant):
    grant = applicant.request("POST", "/grants", json={"role": "agent"}).json()
    return Client(applicant.url, applicant.id, grant["token"]), f"/grants/{grant['id']}"


async def until_requested(applicant, wanted=True):
    async with asyncio.timeout(20):
        while bool(applicant.view()["finish"]["request"]) != wanted:
            await asyncio.sleep(0.02)


def test_the_sdk_is_not_imported_at_start():
    check = "import sys, app.cli.running; sys.exit('mcp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@both_versions
async def test_a_change_on_the_page_is_announced(applicant, mode):
    heard = asyncio.Queue()

    async def hear(notice):
        await heard.put(notice.method)

    async with connected(applicant.agent(), mode, message_handler=hear) as client:
        assert client.server_capabilities.tools.list_changed
        assert "undo-last-change" not in await names(client)
        async with asyncio.timeout(20):
            if mode == "legacy":
                applicant.answer("reason", "initial")
                assert await heard.get() == "notifications/tools/list_changed"
            else:
                async with client.listen(tools_list_changed=True) as notices:
                    applicant.answer("reason", "initial")
                    assert type(await anext(aiter(notices))).__name__ == "ToolsListChanged"
        assert "undo-last-change" in await names(client)


@both_versions
async def test_proposals_reach_the_page_and_errors_are_results(applicant, mode):
    with applicant.socket() as page:
        async with connected(applicant.agent(), mode, "?toolset=assist-all") as client:
            assert len(await names(client)) == 14
            write = {"path": "purpose.reason", "value": "renewal"}
            assert output_of(await client.call_tool("formspec.field.set", write))["accepted"]
            assert page.sync()["queue"][0]["value"] == "renewal"
            refused = await client.call_tool("formspec.field.set", {"path": "nowhere"})
            assert refused.is_error and output_of(refused)["code"] == "NOT_FOUND"
            unlisted = await client.call_tool("get-form-status")
            assert output_of(unlisted)["error"]["code"] == "UNKNOWN_TOOL"
            nested = []
            for _ in range(40):
                nested = [nested]
            with pytest.raises(MCPError, match="nested too deeply"):
                await client.call_tool("formspec.field.set", write | {"value": nested})
    assert applicant.get("/history")["entries"][0]["by"]["channel"] == "mcp"


async def test_a_list_of_names_or_none(applicant):
    agent = applicant.agent()
    async with connected(agent, query="?toolset=check-filing-fee,formspec.form.pages") as client:
        assert await names(client) == ["check-filing-fee", "formspec.form.pages"]
    async with connected(agent, query="?toolset=none") as client:
        assert await names(client) == []
    wrong = post(agent, "initialize", HELLO, "?toolset=everything")
    assert wrong.status_code == 400 and "assist-all" in wrong.json()["error"]["message"]


def test_every_request_is_authorised(server, applicant):
    agent, other = applicant.agent(), Client.start(server.url).agent()
    session = {"mcp-session-id": post(agent, "initialize", HELLO).headers["mcp-session-id"]}
    assert post(agent, "tools/list", **session).status_code == 200
    assert post(other, "tools/list", **session).status_code == 404
    assert post(applicant, "tools/list", **session).status_code == 403
    assert (
        post(agent, "tools/list", origin="https://elsewhere.example", **session).status_code == 403
    )
    unknown = post(Client(server.url, "", "oma_wrong"), "tools/list", **session)
    assert (unknown.status_code, unknown.headers["www-authenticate"]) == (401, "Bearer")
    assert "Connect an agent" in unknown.json()["error"]["message"]
    assert post(agent, "tools/list", {"cursor": "x" * 300_000}, **session).status_code == 413


@both_versions
@pytest.mark.parametrize("how", ["revoked", "erased"])
def test_access_ends_at_once(applicant, mode, how):
    (agent, grant), bystander = new_grant(applicant), applicant.agent()
    with stream(agent, mode) as notices:
        assert notices.status_code == 200
        applicant.request("DELETE", grant if how == "revoked" else "").raise_for_status()
        assert post(agent, "initialize", HELLO).status_code == 401
        assert b"list_changed" not in notices.read()
    assert post(bystander, "initialize", HELLO).status_code == (200 if how == "revoked" else 401)


@both_versions
async def test_a_waiting_call_ends_with_its_cancellation_or_its_token(ready, mode):
    agent, grant = new_grant(ready)
    with ready.socket():
        async with connected(agent, mode) as client:
            call = asyncio.create_task(client.call_tool("request-certification"))
            await until_requested(ready)
            call.cancel()
            await until_requested(ready, False)

            call = asyncio.create_task(client.call_tool("request-certification"))
            await until_requested(ready)
            ready.request("DELETE", grant).raise_for_status()
            with pytest.raises(MCPError):
                await call
            await until_requested(ready, False)


async def test_an_applicant_who_is_away_gives_a_waiting_state(ready):
    async with connected(ready.agent(), read_timeout_seconds=30) as client:
        result = await client.call_tool("request-certification")
        assert not result.is_error and output_of(result)["status"] == "waiting"
        assert ready.view()["finish"]["request"]
        ready.certify()
        assert "worksheet" in output_of(await client.call_tool("generate-filing-packet"))


def test_stopping_the_server_ends_open_streams_cleanly(tmp_path):
    with Server(tmp_path / "data") as server:
        agent = Client.start(server.url).agent()
        with stream(agent, "auto") as modern, stream(agent, "legacy") as legacy:
            assert server.stop() == 0
            modern.read(), legacy.read()
    assert '"error"' not in server.output, server.output
