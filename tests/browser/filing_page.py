"""Moves that many tests make on the filing page."""

from datetime import date, timedelta

from playwright.sync_api import expect

from tests.support.applicants import TODAY, stem_opt
from tests.support.client import Client
from tests.support.people import sign_in


def student(days_late=0):
    """The STEM OPT applicant, with her filing dates moved along to today."""
    answers = stem_opt()
    shift = date.today() - TODAY - timedelta(days_late)  # noqa: DTZ011
    for key in ("cardExpiry", "dsoRecommendation"):
        answers[key] = (date.fromisoformat(answers[key]) + shift).isoformat()
    return answers


def begun(server, answers=None, form="i-765"):
    """A client for a new filing whose applicant has already said that the device is shared."""
    client = Client.start(server.url, form)
    client.fill({"reason": "initial"} if answers is None else answers)
    client.do("keep_temporary")
    return client


def visit(page, client, place=""):
    sign_in(page, client)
    page.goto(f"{client.url}/f/{client.id}{place}")
    expect(page.locator(".step h1")).to_be_visible()
    return page


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def question(page, key):
    return page.locator(f'.question[data-path$=".{key}"], .question[data-path="{key}"]')


def expect_title(page, title):
    expect(page.get_by_role("heading", level=1)).to_have_text(title)


def expect_saved(page):
    expect(page.locator("#save-status")).to_have_text("Saved")


def open_panel(page):
    page.get_by_role("button", name="Tools for AI agents").click()
    expect(page.locator("#webmcp-status")).to_be_visible()


def propose_all(agent, answers):
    """Give each answer to the first section tool that takes it."""
    left = dict(answers)
    while left:
        tools = [tool for name, tool in agent.tools().items() if name.startswith(("set-", "ans"))]
        takes = {tool["name"]: tool["inputSchema"]["properties"].keys() & left for tool in tools}
        name = next((name for name, keys in takes.items() if keys), None)
        assert name, f"no tool takes {list(left)}"
        result = agent.call(name, {key: left.pop(key) for key in list(left) if key in takes[name]})
        assert "error" not in result and not result.get("refused"), result
