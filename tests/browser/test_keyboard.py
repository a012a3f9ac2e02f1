"""The page for people who use no mouse, a screen reader, a small screen or their own colours."""

from playwright.sync_api import expect

from tests.browser.filing_page import (
    begun,
    expect_saved,
    expect_title,
    open_panel,
    press,
    question,
    student,
    visit,
)
from tests.support.browser import assert_accessible

FOCUSED = """() => {
    const element = document.activeElement;
    return [element.closest("[data-path]")?.dataset.path.split(".").pop(), element.textContent];
}"""
ANSWERS = {
    "Why you are applying": {"reason": ["Space"]},
    "Your category": {"category": ["(a)(5)"]},
    "About you": {
        "familyName": ["Wulandari"],
        "hasOtherNames": ["ArrowDown"],
        "birthDate": ["Jan", "Tab", "19", "Tab", "1993"],
        "sex": ["ArrowDown"],
        "maritalStatus": ["Space"],
        "birthCity": ["Bandung"],
        "birthCountry": ["Indon"],
        "citizenship": ["Indon"],
    },
    "Mailing address": {
        "mailingStreet": ["31 Cedar Ln"],
        "mailingCity": ["Saint Paul"],
        "mailingState": ["Minn"],
        "mailingZip": ["55104"],
        "mailingIsPhysical": ["Space"],
    },
    "Government numbers": {"aNumber": ["A-205 032 582"]},
    "Your arrival and status": {
        "filedBefore": ["ArrowDown"],
        "lastArrivalDate": ["Oct", "Tab", "2", "Tab", "2022"],
        "lastArrivalPlace": ["Minneapolis, MN"],
        "arrivalStatus": ["B-2"],
        "currentStatus": ["Asylee"],
    },
    "Contact details and help": {
        "daytimePhone": ["(651) 555-0104"],
        "readsEnglish": ["Space"],
        "usedPreparer": ["ArrowDown"],
    },
    "Anything to explain": {},
}


def tab_to(page, wanted):
    """`wanted` is a question's key or a button's words."""
    for _ in range(60):
        page.keyboard.press("Tab")
        if wanted in page.evaluate(FOCUSED):
            return
    raise AssertionError(f"Tab never reached {wanted}")


def test_a_filing_is_completed_by_keyboard_alone(server, devices):
    page = devices.laptop()
    page.goto(f"{server.url}/start/i-765")
    expect(page.get_by_role("button", name="Start")).to_be_visible()
    tab_to(page, "Start")
    page.keyboard.press("Enter")
    expect_title(page, "Why you are applying")
    tab_to(page, "Skip to the main content")
    page.keyboard.press("Enter")

    for title, answers in ANSWERS.items():
        expect_title(page, title)
        expect(page.get_by_role("heading", level=1)).to_be_focused()
        for key, strokes in answers.items():
            tab_to(page, key)
            for stroke in strokes:
                is_key = stroke in ("Space", "Tab", "ArrowDown")
                (page.keyboard.press if is_key else page.keyboard.type)(stroke)
        tab_to(page, "Continue")
        page.keyboard.press("Enter")

    expect_title(page, "Check and finish")
    tab_to(page, "Certify my answers")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("Wulandari")
    page.keyboard.press("Enter")
    expect(page.locator("#packet")).to_be_focused()
    expect(page.locator('[data-answer="personal.birthDate"]')).to_contain_text("January 19, 1993")
    tab_to(page, "Download your worksheet")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_errors_wait_their_turn_and_are_heard_on_their_control(server, devices):
    page = visit(devices.laptop(), begun(server), "#section-personal")
    expect(page.get_by_role("alert").filter(has_text="needs an answer")).to_have_count(0)
    other_names = page.get_by_role("radiogroup", name="Have you ever used another name?")
    question(page, "middleName").get_by_role("button", name="Help").press("Tab")
    expect(other_names.get_by_role("radio", name="Yes")).to_be_focused()
    page.keyboard.press("Tab")
    expect(other_names.locator(":focus")).to_have_count(0)

    born = question(page, "birthDate")
    born.get_by_label("Year").fill("1999")
    press(born, "Help")
    expect(born.get_by_role("alert").first).to_have_text("Enter the month, the day and the year.")
    expect(born).to_contain_text("Your passport or birth certificate.")
    expect(born).to_contain_text("April 23, 1999")

    press(page, "Continue")
    expect(page.locator("#unfinished")).to_be_focused()
    assert_accessible(page)
    press(page.locator("#unfinished"), "Family name (last name)")
    family = page.get_by_label("Family name (last name)", exact=True)
    expect(family).to_be_focused()
    expect(family).to_have_attribute("aria-invalid", "true")
    expect(family).to_have_accessible_description("This question needs an answer.")
    expect(other_names).to_have_attribute("aria-invalid", "true")
    family.fill("Raman")
    expect_saved(page)
    expect(family).not_to_have_attribute("aria-invalid", "true")
    press(page, "Skip for now")
    expect_title(page, "Mailing address")
    page.go_back()
    expect_title(page, "About you")


def test_it_works_at_320_pixels_in_forced_colours_without_motion(server, devices):
    client = begun(server, student())
    client.agent().call("set-eligibility-category", {"category": "(c)(9)"})
    narrow = {"viewport": {"width": 320, "height": 568}}
    page = devices.laptop(**narrow, forced_colors="active", reduced_motion="reduce")
    visit(page, client, "#section-eligibility")
    page.get_by_role("searchbox").fill("I applied for asylum")
    press(page, "Search")
    expect(page.locator(".match").first).to_contain_text("(c)(8)")
    press(page, "Sections")
    open_panel(page)
    assert page.evaluate("document.getAnimations().length") == 0
    assert_accessible(page)

    page.get_by_role("link", name="Check and finish").click()
    expect(page.locator("#fee")).to_be_visible()
    assert_accessible(page)
    press(page, "Menu")
    press(page, "History")
    expect(page.get_by_role("dialog")).to_contain_text("Suggested an answer")
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()
