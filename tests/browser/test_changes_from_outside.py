"""What reaches an open page with nobody pressing anything: a time-out, and a newer form."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.filing_page import begun, press, visit
from tests.support.browser import Agent, assert_accessible
from tests.support.editions import edition, second_edition
from tests.support.people import enrol
from tests.support.server import Server

IMPATIENT = """
from app.cli import main
from app.filing import settling
from app.live import upkeep
settling.REQUEST_LIFE, upkeep.ROUND_SECONDS = 5000, 0.2
main()
"""
READY = {"trade": "books", "name": "Ana Diaz", "born": "2000-01-01", "taxNumber": "123456789"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editions")
    forms = edition(folder / "forms", "1.0.0").parent
    command = [sys.executable, "-c", IMPATIENT, "serve"]
    with Server(folder / "data", "--forms", forms, "--reload", command=command) as running:
        yield running
    assert "Traceback" not in running.output, running.output


def test_an_unanswered_request_to_certify_leaves_every_device(server, devices):
    client = begun(server, READY, "permit")
    laptop, phone = visit(devices.laptop(), client, "#finish"), visit(devices.phone(), client)
    agent, asked = Agent(laptop), phone.get_by_role("button", name="See the request")
    agent.begin("request-certification")
    asked.click()
    expect(phone.locator("#request-title")).to_be_in_viewport()
    assert "did not answer in time" in str(agent.result())
    for gone in (asked, phone.locator("#request"), laptop.locator("#request")):
        expect(gone).to_be_hidden()
    expect(phone.get_by_role("button", name="Certify my answers")).to_be_visible()
    assert_accessible(phone)


def test_a_newer_form_is_shown_to_the_applicant_and_their_caseworker(server, devices):
    client, maria = begun(server, READY, "permit"), enrol(server)
    maria.share(client, "Ana")
    page, desk = visit(devices.phone(), client, "#section-person"), devices.laptop()
    maria.sign_in(desk)
    desk.goto(f"{server.url}/staff")
    expect(desk.locator("tbody")).to_contain_text("Ready to certify")

    second_edition(server.data_dir.parent / "forms")
    offer = page.get_by_role("button", name="See what changes")
    expect(offer).to_be_visible()
    assert_accessible(page)
    desk.reload()
    expect(desk.locator("tbody")).to_contain_text("Needs the new version")
    found = enrol(server, "Ken Ito", "auditor").post("/api/audit/search")["filings"]
    assert [each["stage"] for each in found] == ["outdated"]

    offer.click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("No longer asked. This answer will be left out.")
    expect(dialog).to_contain_text("You will need to correct this answer")
    assert_accessible(page)
    press(dialog, "Not now")
    assert client.view()["outdated"]
    offer.click()
    press(dialog, "Move my answers")
    expect(page.get_by_label("Your full name")).to_have_value("Ana Diaz")
    expect(offer).to_be_hidden()
    expect(desk.locator("tbody")).to_contain_text("answered")
