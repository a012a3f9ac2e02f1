"""Every route, command and tool, tried as every role, as a stranger and after revocation."""

import re
from itertools import count
from typing import get_args

import pytest
from starlette.routing import WebSocketRoute
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from app.access import AccessError
from app.filing.refusals import Refusal
from app.live.requests import COMMAND
from app.tools.catalogue import toolset_of
from app.web.routes import ROUTES as MOUNTED
from tests.access.cast import ANSWER, EVERYONE, INSIDERS, STRANGERS, Cast, Office
from tests.access.permissions import COMMANDS, ROUTES, TOOL_USERS
from tests.support.client import Client
from tests.support.live import forms
from tests.support.people import call

TURNED_AWAY = {"SIGNED_OUT", "FORBIDDEN", "IN_PERSON_ONLY", "PAIRING_ENDED"}
# What belongs to someone else is said not to exist, in these words.
HIDDEN = {Refusal("NOT_FOUND", "filing").describe()["message"], AccessError("NOT_FOUND").message()}
FIXED = {
    "form": "i-765",
    "kind": "worksheet",
    "name": "get-form-status",
    "ending": "csv",
}
REMOVED = ("removed_caseworker", "removed_auditor")
SAMPLES = {"/static": "/static/icon.svg", "/messages/{language}": "/messages/en?topics=common"}
CLIENTS = count()
JSON = "application/json"
# This tool would wait for the applicant, so it is given an input that it refuses at once.
INPUTS = {"formspec.profile.learn": {"unknown": True}}


@pytest.fixture(scope="module")
def cast(server):
    cast = Cast(server, Office.of(server))
    for caller in EVERYONE:
        getattr(cast, caller)
    return cast


def mounted_routes():
    for route in MOUNTED:
        usual = ["WS" if isinstance(route, WebSocketRoute) else "GET"]
        for method in set(getattr(route, "methods", None) or usual) - {"HEAD"}:
            yield f"{method} {route.path}"


def test_every_route_and_command_has_one_row():
    assert sorted(mounted_routes()) == sorted(ROUTES)
    assert {kind.__struct_config__.tag for kind in get_args(COMMAND.type)} == set(COMMANDS)


def carriers(token):
    """Each way in which the token can travel. People's go as cookies unless told otherwise."""
    if token is None:
        return [{}]
    cookie = "ombuds_staff" if token.startswith("oms_") else "ombuds_device"
    ways = [{"Cookie": f"{cookie}={token}"}, {"Authorization": f"Bearer {token}"}]
    return ways[1:] if token.startswith("oma_") else ways


def attempt(cast, method, path, headers, row):
    """Whether it got past the door, and all that came back."""
    if method == "WS":
        address = cast.server.url.replace("http", "ws", 1) + path
        try:
            with connect(address, additional_headers=headers, max_size=None) as socket:
                return True, socket.recv(30)
        except InvalidStatus as refusal:
            assert refusal.response.status_code in (401, 403, 404)
            return False, refusal.response.body.decode()
    # Wrong codes are counted against their client, so each try has a client of its own.
    headers = headers | {"X-Forwarded-For": f"2001:db8:{next(CLIENTS):x}::1", "Accept": JSON}
    reply = call(cast.server, method, path, headers=headers, json=row.body, params=row.query)
    is_page = not path.startswith(("/api", "/mcp"))
    assert reply.status_code < (300 if is_page else 500), path
    return not (reply.is_error and turned_away(reply.json())), reply.text


def turned_away(reply):
    error = reply.get("error", {})
    return error.get("code") in TURNED_AWAY or error.get("message") in HIDDEN


def filled(cast, path):
    return re.sub(
        r"{(\w+)}",
        lambda part: FIXED.get(part[1]) or getattr(cast, part[1]),
        SAMPLES.get(path, path),
    )


def standing(cast):
    """All that a refused caller might have changed."""
    access = cast.client.get("/access")
    devices = [device["id"] for device in access["account"]["devices"]]
    lists = [access[name] for name in ("caseworkers", "handoffs", "agents", "readings")]
    return cast.client.view()["seq"], devices, access["account"]["passkeys"], lists


@pytest.mark.parametrize("route", ROUTES)
def test_route(cast, route):
    row, (method, pattern) = ROUTES[route], route.split()
    path = filled(cast, pattern)
    before = standing(cast)
    for caller in (each for each in EVERYONE if each not in row.allowed):
        for headers in carriers(getattr(cast, caller)):
            got_in, text = attempt(cast, method, path, headers, row)
            assert not got_in, (caller, text)
            assert ANSWER not in text, caller
    assert standing(cast) == before

    for caller in row.allowed:
        stage = cast
        if row.ends_access and caller not in REMOVED:
            stage = Cast(cast.server, Office(*(each.another_session() for each in cast.office)))
            path = filled(stage, pattern)
        got_in, text = attempt(stage, method, path, carriers(getattr(stage, caller))[0], row)
        assert got_in, (caller, text)
        assert caller in INSIDERS or ANSWER not in text, caller
        assert caller not in STRANGERS or stage.filing not in text, caller


@pytest.mark.parametrize("kind", COMMANDS)
def test_command(cast, kind):
    row = COMMANDS[kind]
    for caller in EVERYONE:
        client = Client(cast.server.url, cast.filing, getattr(cast, caller))
        seq = cast.client.view()["seq"]
        replies = [client.send(kind, **row.body or {}).json()]
        if caller in INSIDERS:
            with client.socket() as socket:
                replies.append(socket.send(kind, **row.body or {}))
        assert {turned_away(reply) for reply in replies} == {caller not in row.allowed}, caller
        assert caller in row.allowed or cast.client.view()["seq"] == seq, caller


@pytest.mark.parametrize("toolset", ["guided", "assist-all"])
def test_every_tool(cast, toolset):
    catalogue = toolset_of(forms()["i-765"], toolset)
    names, committed = [*catalogue.tools, *catalogue.groups], cast.client.view()["committed"]
    for caller in EVERYONE:
        client = Client(cast.server.url, cast.filing, getattr(cast, caller))
        for name in names:
            path = f"/tools/{name}?toolset={toolset}"
            reply = client.request("POST", path, json=INPUTS.get(name))
            assert reply.is_success if caller in TOOL_USERS else turned_away(reply.json()), name
        if caller in INSIDERS and caller not in TOOL_USERS:
            with client.socket() as socket:
                assert all(turned_away(socket.send("tool", name=name)) for name in names), caller
    assert cast.client.view()["committed"] == committed


def test_access_to_one_filing_opens_no_other_that_was_never_shared(cast):
    filing = Client.start(cast.server.url).id
    for route, row in ROUTES.items():
        method, pattern = route.split()
        if pattern.startswith("/api") and "{filing}" in pattern:
            path = filled(cast, pattern.replace("{filing}", filing).replace("{handoff}", "any"))
            for caller in INSIDERS:
                headers = carriers(getattr(cast, caller))[0]
                assert not attempt(cast, method, path, headers, row)[0], (route, caller)
