"""Whatever arrives, a real server answers it, logs no failure, and keeps a history that replays."""

import inspect
import random
import re
import sys
from collections import Counter
from contextlib import ExitStack
from itertools import count
from urllib.parse import quote

import msgspec
import pytest
from msgspec.inspect import type_info
from starlette.routing import Route

from app.live.requests import SOCKET_MESSAGE
from app.web.routes import ROUTES
from tests.faults.junk import Junk
from tests.support.applicants import stem_opt
from tests.support.client import Client
from tests.support.faults import patient, rounds
from tests.support.people import call, enrol
from tests.support.server import Server

TOOLSETS = ("guided", "assist-all")
MESSAGES_A_SEED = 400
MCP_VERSION = "2026-07-28"
MCP_METHODS = (*["tools/call"] * 6, "tools/list", "initialize", "server/discover", "nothing")
# These would end the access that the other requests need, or wait for a person.
ENDINGS = ("DELETE /api/filings/{filing}", "DELETE /api/staff/clients/{filing}", "POST /api/exit")
LOCKS = ("POST /api/staff/clients/{filing}/in-person",)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data_dir = tmp_path_factory.mktemp("fuzz") / "data"
    with Server(data_dir, "--trusted-proxies", "127.0.0.1") as running:
        yield running
    assert "Traceback" not in running.output, running.output


@pytest.fixture(scope="module")
def staff(server):
    return enrol(server), enrol(server, "Ken Ito", "auditor")


def cast(server, staff, seed):
    applicant, answers = Client.start(server.url), stem_opt()
    applicant.fill(dict(list(answers.items())[: seed * 7 % len(answers) + 5]))
    agent, paths = applicant.agent(), list(applicant.view()["fields"])
    known = {
        "path": paths,
        "key": [path.rpartition(".")[2] for path in paths],
        "value": [value for value in answers.values() if isinstance(value, str)],
        "name": [name for toolset in TOOLSETS for name in agent.tools(toolset)],
        "filing": [applicant.id],
        "form": ["i-765"],
        "language": ["en", "es"],
        "kind": ["worksheet"],
        "ending": ["csv", "jsonl"],
    }
    clients = [applicant, agent, staff[0].share(applicant), staff[1].on(applicant.id)]
    return clients, Junk(random.Random(seed), known | {"paths": paths})


def exchange(follower, data):
    """A ping comes back after all that the message caused, unless the server hangs or closes."""
    follower.messages.clear()
    follower.connection.send(data, text=data.isascii())
    follower.sync()
    return [message for message in follower.messages if message["type"] == "result"][:-1]


@patient
def test_sockets_survive_any_message(server, staff):
    outcomes, numbers, shapes = Counter(), count(), type_info(SOCKET_MESSAGE.type)
    for seed in range(rounds("FUZZ_SEEDS", 2, 250)):
        clients, junk = cast(server, staff, seed)
        applicant, agent, caseworker, _ = clients
        with ExitStack() as sockets:
            page = sockets.enter_context(applicant.socket())
            agents = [sockets.enter_context(agent.socket(f"toolset={each}")) for each in TOOLSETS]
            followers = [page, page, page, *agents, sockets.enter_context(caseworker.socket())]
            for _ in range(MESSAGES_A_SEED):
                follower, message = junk.chance.choice(followers), junk.shaped(shapes)
                if follower.tools and junk.chance.random() < 0.8:
                    tool = junk.chance.choice(list(follower.tools.values()))
                    arguments = junk.arguments(tool["inputSchema"])
                    message = {"type": "tool", "name": tool["name"], "input": arguments}
                if isinstance(message, dict) and junk.chance.random() < 0.95:
                    message["id"] = next(numbers)
                    if "expected" in message and isinstance(message.get("path"), str):
                        message["expected"] = page.view["committed"].get(message["path"])
                data = junk.encoded(message)
                for result in exchange(follower, data):
                    code = result.get("error", {}).get("code", "done")
                    assert code != "INTERNAL", (seed, data[:500], server.output[-3000:])
                    outcomes[code] += 1
                junk.known["proposals"] = [card["id"] for card in page.view["queue"]]
            for follower, client in ((page, applicant), (followers[-1], caseworker)):
                assert follower.sync() == client.view() == client.view(at=page.view["seq"]), seed
        assert applicant.request("GET", "/history?limit=200").status_code == 200, seed
    print(f"{outcomes.total()} messages: {dict(outcomes)}")
    assert outcomes["done"] > 50 and outcomes["BAD_REQUEST"] > 50


def bodies_for(route):
    module = vars(sys.modules[route.endpoint.__module__])
    decoders = (each for each in module.values() if isinstance(each, msgspec.json.Decoder))
    return [type_info(decoder.type) for decoder in decoders] or [None]


def queries_for(route):
    source = inspect.getsource(sys.modules[route.endpoint.__module__])
    named = re.findall(r'(?:query_params\.get\(|query_params\[|request, )"(\w+)"', source)
    return sorted({"lang", *named})


def escaped(text):
    return quote(text[:2000], safe="", errors="surrogatepass")


@patient
def test_no_route_fails_on_any_request(server, staff):
    statuses = Counter()
    moves = [
        (method, route, bodies_for(route), queries_for(route))
        for route in ROUTES
        if isinstance(route, Route) and route.path.startswith(("/api", "/messages", "/start"))
        for method in sorted((route.methods or {"POST"}) - {"HEAD"})
        if f"{method} {route.path}" not in (*ENDINGS, *LOCKS)
    ]
    for seed in range(rounds("FUZZ_SEEDS", 2, 250)):
        clients, junk = cast(server, staff, seed)
        # Each seed comes from its own address, which may guess only so many codes.
        chance, sender = junk.chance, {"X-Forwarded-For": f"2001:db8:{seed:x}::1"}
        for method, route, bodies, queries in moves:
            for client in clients:
                path = re.sub(r"{(\w+)}", lambda m, j=junk: escaped(j.text(m[1])), route.path)
                values = [junk.text(), junk.text("path"), str(chance.randrange(9))]
                asked = chance.choices(queries, k=chance.randrange(3))
                query = "&".join(f"{name}={escaped(chance.choice(values))}" for name in asked)
                body = junk.encoded(junk.shaped(chance.choice(bodies))) if method != "GET" else b""
                reply = call(
                    server, method, f"{path}?{query}", client.token, content=body, headers=sender
                )
                told = (seed, method, route.path, path[:200], query[:200], body[:500])
                assert reply.status_code < 500, (told, server.output[-3000:])
                statuses[reply.status_code] += 1
    print(f"{statuses.total()} requests: {dict(statuses)}")
    assert statuses[200] > 50


@patient
def test_mcp_survives_any_message(server, staff):
    statuses = Counter()
    for seed in range(rounds("FUZZ_SEEDS", 2, 250)):
        (_, agent, *_), junk = cast(server, staff, seed)
        chance, tools = junk.chance, list(agent.tools().values())
        for number in range(60):
            tool, method = chance.choice(tools), chance.choice(MCP_METHODS)
            about = {"protocolVersion": MCP_VERSION, "clientCapabilities": {}}
            asked = {
                "name": tool["name"],
                "arguments": junk.arguments(tool["inputSchema"]),
                "_meta": {f"io.modelcontextprotocol/{name}": each for name, each in about.items()},
            }
            message = {"jsonrpc": "2.0", "id": number, "method": method, "params": asked}
            if chance.random() < 0.3:
                part = chance.choice([message, asked])
                part[chance.choice(list(part))] = junk.anything()
            named = {"mcp-protocol-version": MCP_VERSION, "mcp-method": method}
            headers = named | {"mcp-name": tool["name"]} if chance.random() < 0.8 else {}
            headers["content-type"] = "application/json"
            body = junk.encoded(message)
            reply = call(server, "POST", "/mcp", agent.token, content=body, headers=headers)
            assert reply.status_code < 500, (seed, body[:500], server.output[-3000:])
            assert "Traceback" not in server.output, (seed, body[:500], server.output[-3000:])
            statuses[reply.status_code] += 1
    print(f"{statuses.total()} MCP messages: {dict(statuses)}")
    assert statuses[200] > 20
