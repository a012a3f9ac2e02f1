"""Saved details as the applicant meets them, in Chromium."""

import json

import httpx
from playwright.sync_api import expect

from tests.support.applicants import stem_opt
from tests.support.browser import Agent, assert_accessible
from tests.support.client import Client
from tests.support.people import sign_in


def opened(page, client, step=""):
    sign_in(page, client)
    page.goto(f"{client.url}/f/{client.id}{step}")
    page.get_by_role("heading", level=1).wait_for()
    return page


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def from_menu(page, entry):
    press(page, "Menu")
    press(page, entry)


def saved(client):
    return {each["item"]["key"]: each["value"] for each in client.get("/profile")["details"]}


def test_consenting_changing_and_deleting(server, devices):
    client = Client.start(server.url)
    client.fill(stem_opt())
    page = opened(devices.laptop(), client)
    from_menu(page, "Saved details")
    expect(page.get_by_text("You have no saved details")).to_be_visible()
    assert_accessible(page)
    press(page, "Choose details to save")
    press(page.get_by_role("dialog"), "Yes, keep it")
    expect(page.get_by_role("dialog", name="recovery code")).to_be_visible()
    page.keyboard.press("Escape")

    consent = page.get_by_role("dialog", name="Remember these details?")
    private = consent.get_by_role("group", name="Private details").get_by_role("checkbox")
    expect(private).to_have_count(4)
    assert not any(box.is_checked() for box in private.all())
    assert_accessible(page)
    consent.get_by_role("checkbox", name="priya@example.org").uncheck()
    consent.get_by_role("checkbox", name="Z1234567").check()
    assert saved(client) == {}
    press(consent, "Yes, save the ticked details")
    expect(consent).to_be_hidden()
    assert {"familyName", "passportNumber"} <= saved(client).keys()
    assert {"ssn", "aNumber", "email"}.isdisjoint(saved(client))

    from_menu(page, "Saved details")
    listing = page.get_by_role("dialog", name="Saved details", exact=True)
    page.get_by_role("button", name="Change: ZIP").click()
    editor = page.get_by_role("dialog", name="Change a saved detail")
    editor.get_by_role("textbox").fill("12")
    page.keyboard.press("Enter")
    expect(editor.get_by_role("textbox")).to_have_attribute("aria-invalid", "true")
    assert_accessible(page)
    editor.get_by_role("textbox").fill("02134")
    press(editor, "Save")
    expect(listing.get_by_text("02134")).to_be_visible()
    page.get_by_role("button", name="Change: Date of birth").click()
    editor.get_by_label("Year").fill("1998")
    assert_accessible(page)
    press(editor, "Save")
    expect(listing.get_by_text("April 23, 1998")).to_be_visible()
    page.get_by_role("button", name="Remove: Passport").click()
    expect(listing.get_by_text("Z1234567")).to_be_hidden()
    assert_accessible(page)
    assert (saved(client)["mailingZip"], "passportNumber" in saved(client)) == ("02134", False)
    assert client.view()["committed"]["mailing.mailingZip"] == "01852"
    assert client.agent().request("GET", "/profile").status_code == 403

    press(page, "Delete all")
    press(page, "Yes, delete them")
    expect(page.get_by_text("You have no saved details")).to_be_visible()
    assert saved(client) == {}
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        from_menu(page, "Download my answers as data")
    assert download.value.suggested_filename == "i-765-response.json"
    assert json.loads(download.value.path().read_text())["id"] == client.id


def test_an_agent_asks_and_the_applicant_decides(server, devices):
    first = Client.start(server.url)
    first.fill(stem_opt())
    first.do("save")
    page = opened(devices.phone(viewport={"width": 320, "height": 640}), first)
    agent, banner = Agent(page), page.locator("#profile-banner")
    agent.begin("formspec.profile.learn")
    press(banner, "See which details")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_accessible(page)
    press(page, "Yes, save the ticked details")
    assert agent.result()["savedConcepts"] == len(saved(first)) > 10

    started = httpx.post(f"{server.url}/api/filings", json={"form": "i-765"}, headers=first.headers)
    second = Client(server.url, started.json()["id"], first.token)
    second.fill({"reason": "renewal", "category": "(c)(9)"})
    opened(page, second)
    expect(banner).to_contain_text("Your saved details can answer")
    asked = {"paths": ["personal.familyName", "personal.birthDate"], "confirm": True}
    dialog = page.get_by_role("dialog", name="Use these saved details?")

    agent.begin("formspec.profile.apply", asked)
    expect(banner).to_contain_text("asks to use your saved details")
    assert_accessible(page)
    press(banner, "See which details")
    expect(dialog).to_contain_text("April 23, 1999")
    assert_accessible(page)
    agent.cancel()
    expect(dialog).to_be_hidden()

    agent.begin("formspec.profile.apply", asked)
    press(banner, "No, thanks")
    assert {each["reason"] for each in agent.result()["skipped"]} == {"DECLINED"}
    assert second.view()["queue"] == []

    agent.begin("formspec.profile.apply", asked)
    press(banner, "See which details")
    press(dialog, "Allow")
    assert [each["path"] for each in agent.result()["filled"]] == asked["paths"]
    assert [card["value"] for card in second.view()["queue"]] == ["Raman", "1999-04-23"]

    press(banner, "Use my saved details")
    expect(banner).to_be_hidden()
    view = second.view()
    assert view["pending"]["mailing.mailingUnit"] == "4B"
    assert "mailing.mailingUnit" not in view["committed"]


def test_the_page_shows_help_and_marks_what_the_agent_filled(server, devices):
    client = Client.start(server.url)
    page = opened(devices.laptop(), client, "?toolset=assist-all")
    agent = Agent(page)
    agent.call("formspec.field.set", {"path": "purpose.reason", "value": "renewal"})
    question, marked = page.get_by_role("main"), page.locator("[data-formspec-agent-filled]")
    expect(marked.first).to_be_attached()
    asked = {"path": "purpose.reason", "audience": "human", "includeContent": True}
    [entry] = agent.call("formspec.field.help", asked)["references"]["glossary"]
    question.get_by_role("button", name="Help", exact=True).first.click()
    expect(question).to_contain_text(entry["content"])
    expect(question).not_to_contain_text("penalty of perjury")
    client.accept_all()
    expect(marked).to_have_count(0)
