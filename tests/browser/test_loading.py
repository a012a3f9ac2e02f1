"""What the filing page costs to open, and what it says when it cannot be reached."""

from playwright.sync_api import expect

from tests.browser.filing_page import begun, expect_saved, expect_title, press, visit
from tests.support.browser import Agent, assert_accessible
from tests.support.people import enrol, sign_in

FIRST_LOAD_BYTES = 80_000


def test_a_kept_and_shared_filing_in_spanish_opens_in_few_bytes_and_requests(server, devices):
    client = begun(server)
    client.do("save")
    for shared, most_requests in ((False, 11), (True, 18)):
        if shared:
            enrol(server, "Rosa Vega").share(client)
        page, sizes = devices.phone(locale="es-MX"), []
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", sizes.append)
        with page.expect_response("**/access?*"):
            visit(page, client)
        expect(page.get_by_text("Compartido con Rosa Vega")).to_have_count(int(shared))
        page.wait_for_load_state("networkidle")
        sent = [each["encodedDataLength"] for each in sizes if each["encodedDataLength"]]
        assert sum(sent) < FIRST_LOAD_BYTES
        assert len(sent) <= most_requests


def test_a_language_that_is_not_offered_falls_to_the_readers_next(server, devices):
    page = devices.phone()
    page.add_init_script('Object.defineProperty(navigator, "languages", {value: ["ht", "es"]})')
    visit(page, begun(server), "#section-personal")
    expect_title(page, "Sus datos")


def test_tools_that_arrive_before_the_page_is_drawn_are_offered(server, devices):
    client, page, held = begun(server), devices.laptop(), []
    sign_in(page, client)
    page.route("**/api/site?*", lambda route: held.append(route))
    with page.expect_websocket() as opened:
        page.goto(f"{server.url}/f/{client.id}", wait_until="commit")
    opened.value.wait_for_event("framereceived", lambda frame: frame.startswith('{"type":"tools"'))
    held[0].continue_()
    expect(page.locator("#finder-origin")).to_have_text("Agent tool made by your browser")
    assert "set-personal-info" in Agent(page).tools()


def test_word_of_a_lost_connection_goes_when_it_is_back(server, devices):
    page = visit(devices.phone(), begun(server))
    page.context.set_offline(True)
    press(page, "Menu")
    complaint = page.get_by_text("We cannot reach the server")
    expect(complaint).to_be_visible()
    page.context.set_offline(False)
    expect_saved(page)
    expect(complaint).to_be_hidden()


def test_an_unknown_address_gets_a_page_in_the_readers_language(server, devices):
    page = devices.phone(locale="es-MX")
    assert page.goto(f"{server.url}/no/such/page").status == 404
    expect_title(page, "No encontramos esta página")
    assert_accessible(page)
