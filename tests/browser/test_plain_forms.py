"""The page knows no particular form."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.filing_page import begun, expect_saved, expect_title, press, question, visit
from tests.support.browser import assert_accessible
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    forms = Path(__file__).parent / "forms"
    with Server(tmp_path_factory.mktemp("server") / "data", "--forms", forms) as running:
        yield running


def test_every_data_type_can_be_entered_and_read_back(server, devices):
    client = begun(server, {}, "stall")
    page = visit(devices.phone(), client)
    page.locator("#unsupported summary").click()
    expect(page.locator("#unsupported")).to_contain_text("“Photo” asks for a file")
    expect(page.get_by_text("Tell us what you sell.")).to_be_visible()
    typed = {
        "name": "Figs",
        "story": "One\nTwo",
        "helpers": "1,200",
        "width": "3.5",
        "opens": "07:30",
        "website": "https://example.org/figs",
        "deposit": "$12.50",
    }
    for key, text in typed.items():
        question(page, key).locator("input, textarea").fill(text)
    for key in ("firstDay", "inspection"):
        question(page, key).get_by_label("Month").select_option("May")
        question(page, key).get_by_label("Day", exact=True).fill("6")
        question(page, key).get_by_label("Year").fill("2028")
    question(page, "inspection").get_by_label("Time").fill("14:05")
    photo = {"name": "figs.png", "mimeType": "image/png", "buffer": b"png"}
    page.get_by_label("Photo").set_input_files(photo)
    for label in ("Yes", "North", "Saturday", "Sunday"):
        page.get_by_label(label, exact=True).check()
    expect(page.get_by_role("alert").filter(has_text="fire marshal")).to_be_visible()
    expect(question(page, "width")).to_contain_text("Wide stalls pay double.")
    press(question(page, "side"), "Clear my answer")
    expect_saved(page)
    assert_accessible(page)

    page.goto(page.url.replace("section-stall", "finish"))
    expect(page.locator("#answers dd")).to_have_text(
        [
            *("Figs", "One\nTwo", "1200", "3.5m", "Yes", "May 6, 2028", "7:30 AM"),
            *("May 6, 2028, 2:05 PM", "https://example.org/figs", "figs.png", "No answer"),
            *("Saturday; Sunday", "$12.50"),
        ]
    )


def test_rows_nest_and_their_totals_follow(server, devices):
    page = visit(devices.laptop(), begun(server, {}, "stall"), "#section-tables")
    press(page, "Add entry")
    table = page.locator(".row").first
    for index, weight in enumerate(("5", "7")):
        press(table, "Add entry")
        expect(table.get_by_label("Weight").nth(index)).to_be_focused()
        page.keyboard.type(weight)
    expect(question(page, "load").locator(".fixed")).to_have_text("12")
    expect(table.get_by_role("button", name="Add entry")).to_be_hidden()
    assert_accessible(page)
    press(table.locator(".row").first, "Remove")
    expect(question(page, "load").locator(".fixed")).to_have_text("7")


def test_a_form_with_no_translation_and_no_official_paper_says_only_what_is_so(server, devices):
    page = visit(devices.phone(locale="es-MX"), begun(server, {}, "stall"))
    expect(page.locator("#unsupported")).to_contain_text("«Photo» pide un archivo")
    for words in ("Photo", "North", "Saturday", "Tell us what you sell."):
        assert page.get_by_text(words, exact=True).evaluate("e => e.matches(':lang(en)')"), words
    assert page.get_by_text("Sí", exact=True).evaluate("e => e.matches(':lang(es)')")
    page.goto(page.url.replace("section-stall", "finish"))
    expect(page.locator("#precheck h2")).to_have_text("Antes de terminar")
    for words in ("presentar", "tinta", "firmar y enviar"):
        expect(page.get_by_role("main")).not_to_contain_text(words, use_inner_text=True)
    assert_accessible(page)


def test_a_wrong_address_says_so(server, devices):
    page = devices.laptop()
    page.goto(f"{server.url}/start/nothing")
    expect_title(page, "We do not have this form")
    visit(page, begun(server, {}, "stall"))
    page.goto(f"{server.url}/f/{begun(server, {}, 'stall').id}")
    expect_title(page, "We cannot find this form")
    assert_accessible(page)
