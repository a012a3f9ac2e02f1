"""Getting in, sharing and certifying, as people do it in a browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import Agent, Authenticator, assert_accessible
from tests.support.client import Client
from tests.support.people import enrol, enrolment_link, second_device, sign_in


@pytest.fixture(scope="module")
def maria(server):
    return enrol(server, "Maria <b>Ortiz</b>")


def press(page, name):
    page.get_by_role("button", name=name).last.click()


def sees(page, words):
    expect(page.get_by_text(words).last).to_be_visible()


def looks_right(page, words):
    sees(page, words)
    assert_accessible(page)


def from_menu(page, entry):
    press(page, "Menu")
    press(page, entry)


def close(page):
    page.keyboard.press("Escape")


def shown_code(page):
    return page.locator(".shown-code").last.text_content()


def opened(page, server, saved=False, step=""):
    """The page, signed in to a new filing that is ready to certify."""
    client = Client.start(server.url, "permit")
    client.fill({"trade": "books", "name": "Priya Raman"})
    if saved:
        client.do("save")
    sign_in(page, client)
    page.goto(f"{server.url}/f/{client.id}{step}")
    return client


def is_on(page, filing_id):
    expect(page).to_have_url(re.compile(f"/f/{filing_id}"))
    expect(page.get_by_role("button", name="Menu")).to_be_visible()


def test_adding_a_phone_then_losing_everything_and_coming_back(server, devices):
    laptop, phone = devices.laptop(), devices.phone()
    keychain = Authenticator(laptop)
    client = opened(laptop, server)
    from_menu(laptop, "Add a device")
    sees(laptop, "keep this form first")
    press(laptop, "Yes, keep it")
    looks_right(laptop, "Keep your recovery code")
    recovery_code = shown_code(laptop)
    press(laptop, "Also add a passkey")
    sees(laptop, "Your passkey is added.")
    press(laptop, "I have kept it")

    looks_right(laptop, "A phone cannot connect")
    phone.goto(f"{server.url}/join#{shown_code(laptop)}")
    looks_right(phone, "Add this device")
    press(phone, "Continue")
    looks_right(phone, "Say yes on your other device")
    looks_right(laptop, "Does it show this number?")
    assert shown_code(phone) == shown_code(laptop)
    press(laptop, "Yes, add it")
    is_on(phone, client.id)
    press(laptop, "Done")

    from_menu(phone, "Devices and recovery")
    looks_right(phone, "Here now")
    press(phone, "Sign out")
    looks_right(phone, "Your forms close there at once")
    press(phone, "Sign out")
    sees(laptop, "You are signed out")
    assert "Priya" not in laptop.content()
    close(phone)

    library = devices.laptop()
    library.goto(server.url)
    library.get_by_role("link", name="Use your recovery code").click()
    library.get_by_role("textbox").fill("ABCD EFGH")
    press(library, "Continue")
    looks_right(library, "That code does not work")
    library.get_by_role("textbox").fill(f" {recovery_code.lower().replace('-', ' ')} ")
    library.get_by_label("This is not my own device").check()
    library.get_by_role("textbox").press("Enter")
    is_on(library, client.id)
    assert [cookie["expires"] for cookie in library.context.cookies()] == [-1]
    looks_right(phone, "Came in with your recovery code")
    press(phone, "That was not me")
    sees(phone, "also replace the code")
    press(phone, "Sign out")
    sees(library, "You are signed out")

    new_phone = devices.phone()
    new_phone.goto(f"{server.url}/recover")
    authenticator = Authenticator(new_phone)
    press(new_phone, "Use my passkey")
    looks_right(new_phone, "No passkey was used")
    authenticator.add(*keychain.credentials())
    press(new_phone, "Use my passkey")
    is_on(new_phone, client.id)
    sees(phone, "Came in with your passkey")
    press(phone, "That was me")
    expect(phone.get_by_text("Another device opened")).to_have_count(0)

    from_menu(phone, "Devices and recovery")
    for _ in ("ask", "confirm"):
        press(phone, "Remove")
    sees(phone, "The passkey is removed.")
    for _ in ("ask", "confirm"):
        press(phone, "Replace the code")
    sees(phone, "Keep your recovery code")
    library.goto(f"{server.url}/recover#{recovery_code}")
    sees(library, "That code does not work")


def test_a_device_that_is_refused_stays_out(server, devices):
    laptop, stranger = devices.laptop(), devices.phone()
    # What a server with a public address would say.
    laptop.route(
        "**/api/account/pairings?*",
        lambda route: route.fulfill(json=route.fetch().json() | {"localOnly": False}),
    )
    opened(laptop, server, saved=True)
    from_menu(laptop, "Add a device")
    looks_right(laptop, "Point your other device’s camera")
    assert laptop.get_by_alt_text("A QR code").evaluate("picture => picture.naturalWidth") > 0
    stranger.goto(f"{server.url}/join")
    looks_right(stranger, "Open your forms on this device")
    stranger.get_by_role("textbox").fill(shown_code(laptop))
    press(stranger, "Continue")
    press(laptop, "No, keep it out")
    looks_right(stranger, "The other device said no")
    looks_right(laptop, "That device was kept out")
    assert stranger.context.cookies() == []


def test_sharing_from_invitation_to_revocation(server, devices, maria):
    phone, omar = devices.phone(), enrol(server, "Omar Haddad")
    client, link = opened(phone, server), maria.invitation()
    phone.goto(link)
    sees(phone, f"Share a form with {maria.name}?")
    looks_right(phone, "Auditors can read it too")
    press(phone, "Share with")
    looks_right(phone, "Keep your recovery code")
    press(phone, "I have kept it")
    is_on(phone, client.id)
    assert phone.context.cookies()[0]["expires"] > 0
    sees(phone, f"Shared with {maria.name}.")

    with maria.on(client.id).socket():
        looks_right(phone, f"{maria.name} is looking at this form now.")
        press(phone, "Who can see this form")
        maria.post(f"/api/staff/clients/{client.id}/reveal", path="taxNumber")
        looks_right(phone, "Uncovered a private answer: Tax number")
    sees(phone, "Nobody else.")
    close(phone)

    maria.post(f"/api/staff/clients/{client.id}/handoff", colleague=omar.id)
    looks_right(phone, "asks to hand your case to Omar Haddad")
    press(phone, "Share with Omar Haddad")
    sees(phone, "Shared with Omar Haddad.")
    press(phone, "Who can see this form")
    press(phone, "Stop sharing")
    looks_right(phone, "auditors can still read the history")
    press(phone, "Stop sharing")
    sees(phone, "Omar Haddad can no longer see this form.")
    assert [each.on(client.id).request("GET").status_code for each in (maria, omar)] == [404, 404]
    phone.goto(link)
    looks_right(phone, "This link does not work")


def test_an_invitation_can_start_a_form_in_spanish(server, devices, maria):
    laptop = devices.laptop(locale="es-MX")
    laptop.goto(maria.invitation())
    press(laptop, "Compartir con")
    looks_right(laptop, "Elija el formulario")
    laptop.get_by_label("Market stall permit").check()
    press(laptop, "Compartir con")
    press(laptop, "Ya lo guardé")
    sees(laptop, "Compartido con")
    filing_id = re.search(r"/f/(\w+)", laptop.url)[1]
    assert maria.on(filing_id).view()["language"] == "es"


def test_a_walk_in_client_takes_their_form_and_later_gets_back_in(server, devices, maria):
    filing_id = maria.post("/api/staff/clients", form="permit")["id"]
    phone, desk, new_phone = devices.phone(), devices.laptop(), devices.phone()
    phone.goto(maria.post(f"/api/staff/clients/{filing_id}/handover-code")["link"])
    sees(phone, "started a form for you")
    looks_right(phone, "Auditors can read it too")
    press(phone, "Continue")
    press(phone, "I have kept it")
    is_on(phone, filing_id)

    reentry = maria.post(f"/api/staff/clients/{filing_id}/reentry-code")
    maria.sign_in(desk)
    desk.goto(reentry["link"])
    looks_right(desk, "cannot be used in a browser where staff are signed in")
    new_phone.goto(f"{server.url}/recover")
    new_phone.get_by_role("textbox").fill(reentry["code"])
    press(new_phone, "Continue")
    looks_right(new_phone, "Your other devices will be told")
    press(new_phone, "Continue")
    press(new_phone, "I have kept it")
    is_on(new_phone, filing_id)
    looks_right(phone, f"{maria.name} let it in with a re-entry code")


def test_an_agent_is_connected_and_disconnected(server, devices):
    laptop = devices.laptop(permissions=["clipboard-read", "clipboard-write"])
    client = opened(laptop, server)
    from_menu(laptop, "Connect an agent")
    laptop.get_by_label("Name for this agent").fill("Claude")
    looks_right(laptop, "it can never certify")
    press(laptop, "Get the settings")
    press(laptop, "Copy")
    looks_right(laptop, "Copied.")
    settings = json.loads(laptop.evaluate("navigator.clipboard.readText()"))["mcpServers"]["ombuds"]
    assert settings["url"] == f"{server.url}/mcp"
    agent = Client(server.url, client.id, settings["headers"]["Authorization"].split()[1])
    agent.call("set-person", {"opening": "2027-03-01"})
    assert client.view()["queue"][0]["by"]["name"] == "Claude"
    press(laptop, "Disconnect")
    sees(laptop, "Claude is disconnected.")
    assert agent.request("GET", "/tools").status_code == 401
    expect(laptop.get_by_text(agent.token)).to_have_count(0)


def begin_certifying(page):
    page.get_by_label("Your full name").fill("Priya Raman")
    press(page, "Certify my answers")


def how_certified(page, client):
    sees(page, "Certified by Priya Raman")
    certified = client.view()["finish"]["certified"]
    return certified["method"], certified["verified"]


def test_certifying_where_an_agent_has_acted(server, devices):
    laptop, phone = devices.laptop(), devices.phone()
    Authenticator(laptop)
    client = opened(laptop, server, saved=True, step="#finish")
    Agent(laptop).call("get-form-status")
    begin_certifying(laptop)
    looks_right(laptop, "it was not verified")
    press(laptop, "Certify with my typed name")
    assert how_certified(laptop, client) == ("typed_name", False)

    client.answer("opening", "2027-03-01")
    sign_in(phone, second_device(server, client))
    phone.goto(f"{server.url}/f/{client.id}#finish")
    begin_certifying(laptop)
    looks_right(laptop, "Certify on another device")
    expect(laptop.get_by_text("typed name")).to_have_count(0)
    begin_certifying(phone)
    assert how_certified(phone, client) == ("device", True)
    expect(laptop.get_by_role("dialog")).to_have_count(0)

    client.answer("opening", "2027-03-02", "2027-03-01")
    Agent(phone).call("get-form-status")
    begin_certifying(laptop)
    press(laptop, "Add a passkey")
    looks_right(laptop, "Certify with my passkey")
    press(laptop, "Certify with my passkey")
    assert how_certified(laptop, client) == ("passkey", True)


def test_staff_enrol_once_and_sign_in_again(server, devices):
    desk, link = devices.laptop(), enrolment_link(server, "Noor Aziz")
    Authenticator(desk)
    desk.goto(link)
    looks_right(desk, "Welcome, Noor Aziz")
    press(desk, "Make my passkey")
    expect(desk).to_have_url(f"{server.url}/staff")
    desk.wait_for_load_state("networkidle")
    desk.goto(link)
    looks_right(desk, "This link does not work")
    desk.context.clear_cookies()
    desk.get_by_role("link", name="Staff sign-in").click()
    looks_right(desk, "For caseworkers and auditors")
    press(desk, "Sign in with my passkey")
    expect(desk).to_have_url(f"{server.url}/staff")
    session = desk.request.get(f"{server.url}/api/staff/session").json()["session"]
    assert session["name"] == "Noor Aziz"
