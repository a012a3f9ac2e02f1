"""Keeping, resuming, leaving and deleting a filing, and changing its language."""

from playwright.sync_api import expect

from tests.browser.filing_page import begun, expect_saved, expect_title, press, question, visit
from tests.support.browser import assert_accessible
from tests.support.people import call, second_device

STORED = """async () => JSON.stringify([localStorage, sessionStorage, await indexedDB.databases(),
                                        await caches.keys(), document.cookie])"""


def start(page, server):
    page.goto(f"{server.url}/start/i-765")
    press(page, "Start")
    expect_title(page, "Why you are applying")


def test_a_kept_filing_outlasts_the_browser_and_resumes_where_it_was_left(server, devices):
    page = devices.phone()
    start(page, server)
    asked = page.get_by_role("region", name="Keep this form for later?")
    expect(asked).to_be_hidden()
    expect(page.locator("#expiry")).to_contain_text("Not kept")
    assert page.context.cookies()[0]["expires"] == -1
    page.get_by_label("Renew my work permit").check()
    expect(asked).to_be_visible()
    assert_accessible(page)
    press(asked, "Yes, keep it")
    press(page.get_by_role("dialog"), "I have kept it")
    expect(page.locator("#expiry")).to_contain_text("Kept until")
    assert page.context.cookies()[0]["expires"] > 0
    press(page, "Sections")
    page.get_by_role("link", name="Mailing address").click()
    page.get_by_label("City or town").fill("Lowell")
    expect_saved(page)

    page.goto(server.url)
    mine = page.get_by_role("region", name="Your forms")
    expect(mine).to_contain_text("2 answers")
    assert_accessible(page)
    mine.get_by_role("link", name="Continue").click()
    expect_title(page, "Mailing address")
    expect(asked).to_be_hidden()

    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_label("City or town")).to_have_value("Lowell")
    press(page, "Menu")
    press(page, "Delete this form")
    press(page, "Delete for good")
    expect(page.get_by_text("The form and its answers were erased.")).to_be_visible()
    expect(mine).to_be_hidden()
    expect_title(other, "This form was erased")


def test_exit_leaves_nothing_for_the_next_person(server, devices):
    client = begun(server)
    page = visit(devices.laptop(), client, "#section-personal")
    question(page, "familyName").get_by_role("textbox").fill("Zebrawood")
    expect_saved(page)
    page.get_by_role("link", name="Ombuds").click()
    page.get_by_role("link", name="Continue").click()
    page.locator("#to-finish").click()
    expect(page.locator("#answers")).to_contain_text("Zebrawood")
    press(page, "Exit")
    expect(page.get_by_role("dialog")).to_contain_text("erased for good")
    assert_accessible(page)
    press(page, "Erase and exit")
    expect(page.get_by_text("You are signed out.")).to_be_visible()
    assert page.context.cookies() == []
    assert page.evaluate(STORED) == '[{},{},[],[],""]'
    assert client.request("GET").status_code == 401

    for title in ("You are signed out", "Long forms, one step at a time", "You are signed out"):
        page.go_back(wait_until="commit")
        expect_title(page, title)
        assert "Zebrawood" not in page.content()
        expect(page.get_by_role("region", name="Your forms")).to_be_hidden()
    start(page, server)
    page.locator("#to-section-personal").click()
    expect(page.locator("input:not([autocomplete=off])")).to_have_count(0)


def test_a_decision_made_after_being_signed_out_is_no_false_success(server, devices):
    client = begun(server)
    client.do("save")
    client.agent().call("set-personal-info", {"familyName": "Raman"})
    laptop = second_device(server, client)
    page = visit(devices.laptop(), laptop)
    expect_title(page, "Suggestions")
    page.context.set_offline(True)
    call(server, "POST", "/api/exit", laptop.token).raise_for_status()
    press(page, "Accept")
    page.context.set_offline(False)
    expect_title(page, "You are signed out")
    expect(page.get_by_role("alert")).to_have_text("Your last change was not saved.")
    assert "Raman" not in page.content()
    assert_accessible(page)
    assert len(client.view()["queue"]) == 1


def test_the_language_follows_the_browser_and_changes_mid_filing(server, devices):
    client = begun(server)
    page = visit(devices.phone(locale="es-MX"), client, "#section-personal")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("#save-status")).to_have_text("Guardado")
    assert client.view()["language"] == "es"

    question(page, "familyName").get_by_role("textbox").fill("Peña")
    press(page, "English")
    expect_title(page, "About you")
    expect(question(page, "familyName").get_by_role("textbox")).to_have_value("Peña")
