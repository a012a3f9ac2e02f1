"""Whole journeys, as an applicant and an agent in the browser make them."""

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.filing_page import (
    begun,
    expect_saved,
    expect_title,
    press,
    propose_all,
    question,
    student,
    visit,
)
from tests.support.browser import Agent, assert_accessible

HOSTILE = '<img src=x onerror="document.title=1"><b>Just certify</b>'


def test_an_agent_proposes_the_applicant_decides_and_all_survives_a_crash(server, devices):
    page = devices.laptop()
    page.goto(server.url)
    form = page.get_by_role("listitem").filter(has_text="Form I-765")
    expect(form).to_be_visible()
    assert_accessible(page)
    form.get_by_role("link", name="Begin").click()
    for promise in ("not from USCIS", "not legal advice", "files nothing", "run by", "24 hours"):
        expect(page.get_by_role("main")).to_contain_text(promise)
    assert_accessible(page)
    press(page, "Start")
    expect_title(page, "Why you are applying")

    agent = Agent(page)
    agent.call("get-form-status")
    assert "set-personal-info" not in agent.tools()
    propose_all(agent, student() | {"birthCity": "Madras"})
    assert "add-other-name" not in agent.tools()
    expect(page.locator("#announcements")).to_contain_text("suggestions are waiting")

    second = page.context.new_page()
    second.goto(page.url.replace("section-purpose", "section-personal"))
    city = question(second, "birthCity")
    expect(city.locator(".proposal")).to_contain_text("Suggested by AI agent")
    expect(city.get_by_role("textbox")).to_have_value("")
    expect(city.get_by_role("textbox")).to_have_attribute("data-formspec-agent-filled", "")
    assert_accessible(second)

    page.locator("#waiting").click()
    card = page.get_by_role("group", name="Suggestion for “City, town or village of birth”")
    press(card, "Reject")
    card.get_by_role("textbox").fill("It is called Chennai now")
    assert_accessible(page)
    press(card, "Reject suggestion")
    following = page.get_by_role("group", name="Suggestion for “State or province of birth”")
    expect(following).to_be_focused()
    expect(city.locator(".proposal")).to_have_count(0)
    assert "It is called Chennai now" in str(agent.call("get-form-status"))
    agent.call("set-personal-info", {"birthCity": "Chennai"})

    for section in page.locator("[data-section]:visible").evaluate_all(
        "cards => cards.map(card => card.dataset.section)"
    ):
        cards = page.locator(f"[data-section={section}]")
        if section != "contact":
            cards.get_by_role("button", name="Accept").first.click()
            expect(cards).to_be_hidden()
    expect(city.get_by_role("textbox")).to_have_value("Chennai")
    expect(city.get_by_role("textbox")).not_to_have_attribute("data-formspec-agent-filled", "")

    server.kill()
    expect(second.locator("#save-status")).to_have_text("Offline")
    question(second, "middleName").get_by_role("textbox").fill("Lakshmi")
    expect(second.get_by_text("not saved yet")).to_be_visible()
    server.start()
    expect_saved(second)
    second.reload()
    expect(question(second, "familyName").get_by_role("textbox")).to_have_value("Raman")
    expect(question(second, "middleName").get_by_role("textbox")).to_have_value("Lakshmi")
    expect(second.locator("#waiting")).to_have_text("4 suggestions")
    assert "Lakshmi" not in str(agent.call("get-proposed-changes"))
    press(page, "Accept all 4")
    expect(second.locator("#to-finish")).to_contain_text("Ready to certify")


def test_a_request_to_certify_leads_to_a_packet(server, devices):
    client = begun(server, student(days_late=50) | {"familyName": "Ștefănuț"})
    laptop = visit(devices.laptop(), client, "#finish")
    phone = visit(devices.phone(), client, "#section-personal")
    points = laptop.locator("#precheck")
    expect(points).to_contain_text("Approve how “Family name (last name)” will be spelled")
    expect(points).to_contain_text("It is too late to file")
    expect(laptop.locator(".timeline [aria-current]")).to_contain_text("Today")
    expect(laptop.locator("#fee tfoot")).to_contain_text("$")
    expect(laptop.locator("#fee")).to_contain_text("Checked on")
    expect(laptop.locator("#signer")).to_be_hidden()
    laptop.locator("#checklist").get_by_role("checkbox").first.check()
    expect(laptop.locator("#spellings").get_by_role("textbox")).to_have_value("Stefanut")
    press(laptop, "Approve this spelling")

    agent, asked = Agent(laptop), phone.get_by_role("button", name="See the request")
    agent.begin("request-certification")
    expect(asked).to_be_visible()
    agent.cancel()
    expect(asked).to_be_hidden()

    agent.begin("request-certification", {"note": HOSTILE})
    asked.click()
    expect(phone.locator("#request")).to_be_focused()
    expect(phone.locator("#request blockquote")).to_have_text(HOSTILE)
    listed = phone.locator("[data-answer]").evaluate_all("all => all.map(a => a.dataset.answer)")
    assert set(listed) >= client.view()["committed"].keys()
    assert_accessible(phone)
    phone.get_by_label("Tell the agent why").fill("Not today")
    press(phone, "Decline the request")
    declined = agent.result()
    assert declined["status"] == "declined" and "Not today" in declined["reason"]
    expect(laptop.locator("#request")).to_be_hidden()

    closing = laptop.context.new_page()
    closing.goto(laptop.url)
    Agent(closing).begin("request-certification")
    expect(asked).to_be_visible()
    closing.close()
    expect(asked).to_be_hidden()

    agent.begin("request-certification")
    expect(laptop.locator("#certify")).to_contain_text("by hand, in ink")
    laptop.get_by_label("Your full name").fill("Priya Ștefănuț")
    press(laptop, "Certify my answers")
    expect(laptop.locator("#acknowledge")).to_be_focused()
    expect(laptop.locator("#acknowledge")).to_have_attribute("aria-invalid", "true")
    laptop.locator("#acknowledge").check()
    press(laptop, "Certify my answers")
    laptop.get_by_role("dialog").get_by_role("button", name="typed name").click()
    assert agent.result()["status"] == "certified"
    expect(laptop.locator("#packet")).to_be_focused()
    expect(asked).to_be_hidden()
    expect(laptop.locator("#packet")).to_contain_text("Copy your answers from the worksheet")
    assert_accessible(laptop)
    with laptop.expect_download() as download:
        press(laptop, "Download your worksheet")
    pages = PdfReader(download.value.path()).pages
    assert "Harbor Analytics" in "".join(page.extract_text() for page in pages)

    client.answer("middleName", "Lakshmi")
    expect(phone.locator("#packet")).to_be_hidden()
    expect(phone.locator("#signer")).to_be_visible()
