"""One filing, scripted once, by every way in."""

import json
import re
from contextlib import contextmanager

import pytest
from anyio.from_thread import start_blocking_portal

from tests.support.applicants import stem_opt
from tests.support.browser import Agent
from tests.support.client import Client
from tests.support.mcp import connected, output_of
from tests.support.people import sign_in

SHARED = ("title", "description", "inputSchema")
# The browser makes this one from a form in the page, and words it from that form's labels.
FINDER = "find-eligibility-category"


class OverHttp:
    def __init__(self, agent, toolset):
        self.agent, self.toolset = agent, toolset

    def tools(self):
        return self.agent.tools(self.toolset)

    def call(self, name, arguments):
        return self.agent.call(name, arguments, self.toolset)


class OverMcp:
    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def tools(self):
        listed = self.portal.call(self.client.list_tools).tools
        return {tool.name: tool.model_dump(by_alias=True) for tool in listed}

    def call(self, name, arguments):
        return output_of(self.portal.call(self.client.call_tool, name, arguments))


@contextmanager
def way_in(way, applicant, toolset, devices):
    if way == "http":
        yield OverHttp(applicant.agent(), toolset)
    elif way == "webmcp":
        page = devices.laptop()
        sign_in(page, applicant)
        page.goto(f"{applicant.url}/f/{applicant.id}?toolset={toolset}")
        page.get_by_role("heading", level=1).wait_for()
        yield Agent(page)
    else:
        # On a thread, since Playwright keeps an event loop running on this one.
        connection = connected(applicant.agent(), way, f"?toolset={toolset}")
        with (
            start_blocking_portal() as portal,
            portal.wrap_async_context_manager(connection) as client,
        ):
            yield OverMcp(portal, client)


class Recording:
    """Every result, and the tool list after it."""

    def __init__(self, agent, applicant):
        self.agent, self.applicant, self.steps = agent, applicant, []

    def call(self, name, /, **arguments):
        result = self.agent.call(name, arguments)
        # Assist has WebMCP wrap its errors, where the other two set `isError`.
        if name.startswith("formspec.") and "error" in result:
            result = result["error"]
        self.tools = {
            name: {key: tool[key] for key in SHARED} for name, tool in self.agent.tools().items()
        }
        if finder := self.tools.get(FINDER):
            self.tools[FINDER] = {
                "inputSchema": {"properties": list(finder["inputSchema"]["properties"])}
            }
        told = json.dumps(result).replace(self.applicant.id, "ID")
        self.steps.append((name, re.sub(r"\d{4}-\d\d-\d\dT[\d:]+Z", "NOW", told), self.tools))
        return result


def guided(agent, applicant):
    answers = stem_opt()
    agent.call("get-form-status")
    assert agent.call(FINDER, query="STEM OPT extension")["matches"]
    assert agent.call("set-reason-for-applying", reason="soon")["refused"]
    while answers:
        asked = (
            (name, tool["inputSchema"]["properties"]) for name, tool in sorted(agent.tools.items())
        )
        name, keys = next((name, keys) for name, keys in asked if answers.keys() & keys)
        given = {key: answers.pop(key) for key in keys if key in answers}
        assert not agent.call(name, **given)["refused"]
    agent.call("get-proposed-changes")
    agent.call("formspec.field.help", path="ssn")
    assert agent.call("formspec.field.help", path="nowhere")["code"] == "NOT_FOUND"
    applicant.accept_all()
    assert agent.call("run-eligibility-precheck")["ready"]
    applicant.certify()
    assert "worksheet" in agent.call("generate-filing-packet")


def assist(agent, applicant):
    agent.call("formspec.form.describe")
    assert agent.call("formspec.field.set", path="ssn", value="1")["code"] == "INVALID_VALUE"
    entries = [{"path": key, "value": value} for key, value in stem_opt().items()]
    assert agent.call("formspec.field.bulkSet", entries=entries)["summary"]["errors"] == 0
    applicant.accept_all()
    assert agent.call("formspec.field.set", path="givenName", value="P")["code"] == "x-user-edited"
    agent.call("formspec.field.describe", path="numbers.ssn")
    for name in ("field.list", "form.progress", "form.pages", "form.nextIncomplete"):
        agent.call(f"formspec.{name}")
    assert agent.call("formspec.form.validate", profile="on-submit")["valid"]


@pytest.mark.parametrize(("toolset", "script"), [("guided", guided), ("assist-all", assist)])
def test_every_way_in_gives_the_same_results(server, devices, toolset, script):
    def run(way):
        applicant = Client.start(server.url)
        with way_in(way, applicant, toolset, devices) as agent:
            recording = Recording(agent, applicant)
            script(recording, applicant)
        return recording.steps, applicant.view()["committed"]

    expected = run("http")
    assert expected[1]["personal.familyName"] == "Raman"
    for way in ("auto", "legacy", "webmcp"):
        steps, committed = run(way)
        for step, wanted in zip(steps, expected[0], strict=True):
            assert step[:2] == wanted[:2], way
            assert step[2] == wanted[2], (way, step[0])
        assert committed == expected[1], way
