"""An applicant's laptop and phone, a caseworker and an auditor, each in a browser of their own."""

import re
from types import SimpleNamespace

from playwright.sync_api import expect

from app.log.export import verify_export
from tests.browser.filing_page import expect_title, press, question
from tests.support.browser import Agent, assert_accessible
from tests.support.people import enrol

MARKUP = '<img src=x onerror="document.title=1">Is this right?'
NARROW = {"width": 320, "height": 700}


def looks_right(page, words):
    expect(page.get_by_text(words).locator("visible=true").first).to_be_visible()
    assert_accessible(page)


def looks_right_narrow_too(page, words):
    looks_right(page, words)
    size = page.viewport_size
    page.set_viewport_size(NARROW)
    assert_accessible(page)
    page.set_viewport_size(size)


def line(page, key):
    return page.locator(f'.line[data-path$=".{key}"]')


def from_menu(page, entry):
    press(page, "Menu")
    press(page.get_by_role("dialog"), entry)


def go_to(page, step):
    page.evaluate("step => { location.hash = step }", step)


def type_date(page, month, day, year):
    editor = page.locator(".editor")
    editor.get_by_label("Month").select_option(label=month)
    editor.get_by_label("Day", exact=True).fill(day)
    editor.get_by_label("Year").fill(year)
    page.keyboard.press("Enter")


def test_one_filing_from_invitation_to_erasure(server, devices):
    cast = SimpleNamespace(laptop=devices.laptop(), phone=devices.phone(), url=server.url)
    cast.desk, cast.office = devices.laptop(), devices.laptop()
    enrol(server, "Maria Ortiz").sign_in(cast.desk)
    enrol(server, "Ken Ito", "auditor").sign_in(cast.office)
    for scene in (share, add_phone, watch, suggest, lose_connection, certify, audit, withdraw):
        scene(cast)


def share(cast):
    desk, laptop = cast.desk, cast.laptop
    cast.office.goto(f"{cast.url}/staff")
    looks_right(cast.office, "No applicant has shared a filing yet")
    desk.goto(f"{cast.url}/staff")
    looks_right(desk, "No clients yet")
    press(desk, "Invite a client")
    press(desk, "Make the invitation")
    looks_right(desk, "Type a name")
    desk.get_by_label("Client’s name").fill("Ana Peña")
    desk.keyboard.press("Enter")
    looks_right(desk, "Send the client this link")
    laptop.goto(desk.locator(".shown-link").inner_text())
    desk.keyboard.press("Escape")
    looks_right(desk, "Invitations not yet accepted")

    laptop.get_by_label("Market stall permit").check()
    press(laptop, "Share with Maria Ortiz")
    press(laptop, "I have kept it")
    expect(desk.get_by_role("row", name="Ana Peña")).to_contain_text("Online now")
    expect(desk.get_by_text("Invitations not yet accepted")).to_be_hidden()
    desk.get_by_label("Find a client").fill("nobody")
    looks_right(desk, "No client matches")
    desk.get_by_label("Find a client").fill("PENA")
    looks_right_narrow_too(desk, "Ana Peña")


def add_phone(cast):
    from_menu(cast.laptop, "Add a device")
    code = cast.laptop.locator(".shown-code").text_content()
    cast.phone.goto(f"{cast.url}/join#{code}")
    press(cast.phone, "Continue")
    press(cast.laptop, "Yes, add it")
    cast.phone.wait_for_url(re.compile("/f/"))
    cast.laptop.keyboard.press("Escape")


def watch(cast):
    desk, phone = cast.desk, cast.phone
    Agent(cast.laptop).call("set-purpose", {"trade": "books"})
    expect(desk.get_by_role("row", name="Ana Peña")).to_contain_text("1 suggestion waiting")
    desk.get_by_role("link", name="Ana Peña").click()
    expect(desk.locator(".proposal")).to_contain_text("Books")
    expect(desk.get_by_role("button", name="Accept")).to_have_count(0)
    looks_right(phone, "Maria Ortiz is looking at this form now")
    press(phone, "Accept")
    looks_right(desk, "Accepted a suggestion")
    expect(desk.locator(".proposal")).to_have_count(0)


def suggest(cast):
    desk, phone = cast.desk, cast.phone
    press(desk, "Suggest missing answers")
    desk.keyboard.type("Ana")
    Agent(cast.laptop).call("set-person", {"hasHelpers": False})
    expect(line(desk, "hasHelpers")).to_contain_text("Suggested: No")
    desk.keyboard.type(" Peña\n")
    expect(line(desk, "born").locator(".editor")).to_be_visible()
    type_date(desk, "April", "3", "1990")
    press(line(desk, "opening"), "Skip")
    desk.keyboard.type("12345\n")
    expect(desk.locator(":focus")).to_have_attribute("aria-invalid", "true")
    looks_right_narrow_too(desk, "Suggested by Maria Ortiz")
    desk.keyboard.type("6789\n")
    expect(line(desk, "taxNumber")).to_contain_text("Suggested: ••••")
    expect(line(desk, "fined").get_by_role("button", name="Suggest")).to_have_count(0)

    press(line(desk, "born"), "Comment")
    desk.keyboard.type(MARKUP)
    press(desk, "Send comment")
    go_to(phone, "section-person")
    looks_right(phone, MARKUP)
    question(phone, "born").get_by_label("Your reply").fill("I think so.")
    press(phone, "Send reply")
    expect(line(desk, "born")).to_contain_text(re.compile(f"{re.escape(MARKUP)}.*I think so"))
    press(phone, "Accept all 4")
    looks_right(desk, "Ready to certify")

    assert "123456789" not in desk.content()
    press(line(desk, "taxNumber"), "Reveal")
    looks_right(desk, "123456789")
    desk.keyboard.press("Escape")


def lose_connection(cast):
    desk = cast.desk
    desk.context.set_offline(True)
    press(line(desk, "opening"), "Suggest")
    type_date(desk, "May", "1", "2030")
    looks_right(desk, "The connection is lost")
    desk.context.set_offline(False)
    expect(question(cast.phone, "opening")).to_contain_text("May 1, 2030")
    press(desk, "Take back")
    expect(cast.phone.locator(".proposal")).to_have_count(0)


def certify(cast):
    go_to(cast.phone, "finish")
    cast.phone.get_by_label("Your full name").fill("Ana Peña")
    press(cast.phone, "Certify my answers")
    looks_right(cast.desk, "Certified by Ana Peña")
    with cast.desk.expect_download() as packet:
        press(cast.desk, "Worksheet")
    assert packet.value.path().read_bytes().startswith(b"%PDF")


def audit(cast):
    office = cast.office
    office.get_by_label("Find by name").fill("maria")
    looks_right_narrow_too(office, "Packet made")
    office.get_by_role("link", name="Ana Peña").click()
    looks_right_narrow_too(office, "Made the packet")

    press(line(office, "born"), "Trace")
    trace = office.get_by_role("dialog")
    expect(trace).to_contain_text(re.compile("Suggested byMaria Ortiz.*Accepted byThe applicant"))
    looks_right(office, "added from another device")
    trace.get_by_role("button", name=re.compile(r"^Event \d")).first.click()
    expect(line(office, "born")).to_contain_text("Suggested: April 3, 1990")
    looks_right(office, "set-person")

    office.get_by_role("slider").press("Home")
    looks_right(office, "Started the form")
    expect(office.get_by_text("set-person")).to_have_count(0)
    office.get_by_role("tab", name="Compare").click()
    expect(office.get_by_role("row", name="Date of birth")).to_contain_text("No answerApril 3")
    looks_right_narrow_too(office, "Tools on offer only at the second point")

    office.keyboard.press("ArrowLeft")
    office.get_by_label("Who", exact=True).select_option(label="Maria Ortiz (caseworker) (7)")
    office.get_by_label("Question").select_option(label="Date of birth")
    expect(office.locator(".events > li")).to_have_count(2)
    looks_right_narrow_too(office, MARKUP)

    office.get_by_role("tab", name="Certification").click()
    looks_right_narrow_too(office, "gives exactly the answers")
    press(office, "Read what was certified")
    looks_right(office, "123456789")
    office.keyboard.press("Escape")

    office.get_by_role("tab", name="Export").click()
    with office.expect_download() as bundle:
        press(office, "Download the bundle")
    export = verify_export(bundle.value.path().read_bytes())
    looks_right_narrow_too(office, export.fingerprint)
    office.get_by_role("tab", name="Who read it").click()
    looks_right(office, "Revealed “Tax number”")
    from_menu(cast.laptop, "Who can see this form")
    looks_right(cast.laptop, "Exported a copy")


def withdraw(cast):
    cast.laptop.get_by_role("button", name="Stop sharing").click()
    press(cast.laptop.get_by_role("dialog").last, "Stop sharing")
    looks_right(cast.desk, "This client is not shared with you")
    assert "Peña" not in cast.desk.content()
    looks_right(cast.office, "1 more event since you opened")

    from_menu(cast.phone, "Delete this form")
    press(cast.phone, "Delete for good")
    expect_title(cast.laptop, "This form was erased")
    looks_right(cast.office, "This form was erased")
    assert "Peña" not in cast.office.content()
    cast.office.get_by_role("link", name="All filings").click()
    looks_right(cast.office, "Erased filing")


def test_working_beside_a_client(server, devices):
    desk, phone = devices.laptop(), devices.phone()
    enrol(server, "Omar Haddad").sign_in(desk)
    enrol(server, "Lena Park")
    desk.goto(f"{server.url}/staff")
    press(desk, "Start a form with a client")
    desk.get_by_label("Client’s name").fill("Bea Ruiz")
    desk.get_by_label("Form", exact=True).select_option(label="Market stall permit")
    looks_right(desk, "What you type becomes suggestions")
    press(desk, "Start the form")
    looks_right(desk, "does not have this form on a device")
    for key, answer in (("trade", "Crafts"), ("hasHelpers", "Yes")):
        press(line(desk, key), "Suggest")
        line(desk, key).get_by_label(answer).press("Space")
        desk.keyboard.press("Enter")
        expect(line(desk, key)).to_contain_text(f"Suggested: {answer}")
    press(desk, "Suggest an entry")
    desk.get_by_role("dialog").get_by_label("Name").fill("Cy")
    looks_right(desk, "Fill in what applies")
    press(desk, "Send suggestion")
    expect(line(desk, "helperName")).to_contain_text("Suggested: Cy")

    address = desk.url
    press(desk, "Hand them this screen")
    looks_right(desk, "Your staff view locks")
    press(desk, "Lock and hand over")
    looks_right(desk, "This screen is yours now")
    desk.goto(address)
    desk.get_by_role("link", name="Check my answers").click()
    looks_right(desk, "You are using your caseworker’s screen")
    press(desk.locator('[data-section="purpose"].card'), "Accept")
    expect(desk.locator('[data-section="purpose"].card')).to_be_hidden()
    desk.get_by_role("link", name="I am done").click()
    press(desk, "Caseworker: unlock with my passkey")
    looks_right(desk, "The applicant · in person")

    press(desk, "Hand over to their phone")
    looks_right(desk, "The client scans this")
    phone.goto(f"{server.url}/join#{desk.locator('.shown-code').text_content()}")
    press(phone, "Continue")
    press(phone, "I have kept it")
    looks_right(desk, "has the form on their own device now")
    press(desk, "Done")
    looks_right(phone, "Suggested by Omar Haddad")

    press(desk, "Give a re-entry code")
    press(desk, "Make the code")
    looks_right(desk, "It replaces any earlier re-entry code")
    desk.keyboard.press("Escape")
    press(desk, "Hand to a colleague")
    desk.get_by_label("Colleague", exact=True).select_option(label="Lena Park")
    press(desk, "Ask the client")
    looks_right(desk, "Waiting for the client to agree")
    press(phone, "Share with Lena Park")
    expect_title(desk, "This client is not shared with you")
    press(desk, "Sign out")
    expect_title(desk, "Staff sign-in")
