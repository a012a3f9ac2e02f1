"""A caseworker clears away a form started by mistake, and one that cannot be opened."""

from playwright.sync_api import expect
from sqlalchemy import update

from app.log.tables import events
from tests.browser.filing_page import expect_title, press
from tests.support.browser import assert_accessible
from tests.support.client import Client
from tests.support.people import beside, call, enrol


def walk_in(caseworker):
    filing_id = caseworker.post("/api/staff/clients", form="permit", label="Bea")["id"]
    return filing_id, f"/api/staff/clients/{filing_id}"


def test_only_a_form_that_its_client_never_had_can_be_erased(server):
    maria = enrol(server, "Maria Ortiz")
    _, unused = walk_in(maria)
    code = maria.post(f"{unused}/handover-code")["code"]
    assert maria.request("DELETE", f"{unused}/form").status_code == 204
    assert call(server, "POST", "/api/join", json={"code": code}).status_code == 404

    invited = Client.start(server.url, "permit")
    maria.share(invited)
    seen_in_person, address = walk_in(maria)
    maria.post(f"{address}/in-person")
    maria = maria.another_session()
    for filing_id in (invited.id, seen_in_person):
        refused = maria.request("DELETE", f"/api/staff/clients/{filing_id}/form")
        assert refused.json()["error"]["code"] == "CLIENTS_OWN"
        assert maria.on(filing_id).view()["seq"]


def test_both_can_be_done_from_the_page(server, devices):
    omar, page = enrol(server, "Omar Haddad"), devices.laptop(locale="es-MX")
    damaged, _ = walk_in(omar)
    spoil = update(events).filter_by(filing_id=damaged, seq=1).values(body=b"x")
    server.stop()
    beside(server, lambda access, _: access.staff._store.transact(lambda db: db.execute(spoil)))
    server.start()
    omar.sign_in(page)
    page.goto(f"{server.url}/staff")
    expect(page.locator("tbody")).to_contain_text("Cannot be opened")
    expect(page.get_by_role("button", name="Español")).to_have_count(0)

    press(page, "Start a form with a client")
    expect(page.get_by_label("Form", exact=True)).to_have_value("permit")
    page.get_by_label("Client’s name").fill("Wrong Person")
    press(page, "Start the form")
    press(page, "Erase this form")
    assert_accessible(page)
    press(page, "Erase for good")
    expect(page.locator("tbody tr")).to_have_count(1)

    page.get_by_role("link", name="Bea").click()
    expect_title(page, "This form’s history did not pass its check")
    assert_accessible(page)
    press(page, "Remove from my list")
    press(page, "Remove and lose access")
    expect(page.get_by_text("No clients yet")).to_be_visible()
