"""Each form, filled in by hand in Chromium as far as its packet."""

import sys

import pytest
from playwright.sync_api import expect

from tests.other_forms.people import APPLICANTS
from tests.support.browser import Agent, assert_accessible, chromium, devices
from tests.support.live import Clock, forms
from tests.support.packets import shown_pages
from tests.support.server import Server

__all__ = ["chromium", "devices"]

ALERT = "Call 911 or go to an emergency room now"

# The forms' dates and limits are for one school year, so the server's clock stays inside it.
SERVE = """
import app.live.clock, app.cli
app.live.clock.system_clock = lambda: {now}
app.cli.main()
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    command = [sys.executable, "-c", SERVE.format(now=Clock().now), "serve"]
    with Server(tmp_path_factory.mktemp("server") / "data", command=command) as running:
        yield running
    assert "Traceback" not in running.output, running.output


def start(page, server, name):
    page.goto(f"{server.url}/start/{name}")
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".question").first).to_be_visible()


def look_over(page):
    # Further down, the sticky toolbar covers whichever control has scrolled under it.
    page.evaluate("scrollTo(0, 0)")
    assert_accessible(page)


def answer(place, item, value):
    question = place.locator(f'[data-path$=".{item.key}"]')
    if item.repeatable:
        for index, values in enumerate(value):
            if index >= item.min_repeat:
                question.locator("> div > button").click()
            row = question.locator("> div > .row").nth(index)
            for child in item.children:
                if child.key in values:
                    answer(row, child, values[child.key])
    elif item.data_type == "date":
        year, month, day = value.split("-")
        question.get_by_label("Month").select_option(month)
        question.get_by_label("Day").fill(day)
        question.get_by_label("Year").fill(year)
    elif item.data_type == "boolean":
        question.get_by_role("radio", name="Yes" if value else "No").check()
    elif item.data_type == "choice" and len(item.options) > 8:
        question.get_by_role("combobox").select_option(value)
    elif item.options:
        for option in item.options:
            if option.value in (value if isinstance(value, list) else [value]):
                question.get_by_label(option.label("en"), exact=True).check()
    else:
        question.get_by_role("textbox").fill(str(value))


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("fafsa", "Your parent (question 41)"),
        ("medical-intake", "Penicillin"),
        ("school-meals", "Likely reduced-price meals"),
    ],
)
def test_an_applicant_reaches_the_packet(server, devices, name, result):
    page, form, answers = devices.phone(), forms()[name], APPLICANTS[name]()
    start(page, server, name)
    for section in form.sections:
        items = [item for top in section.items for item in top.walk() if item.key in answers]
        if items:
            expect(page.get_by_role("heading", level=1)).to_have_text(section.title("en"))
            for item in items:
                answer(page, item, answers[item.key])
            if section is form.sections[-1] or any(item.repeatable for item in items):
                look_over(page)
        if items or page.url.endswith(f"#section-{section.id}"):
            page.get_by_role("button", name="Continue").click()
            expect(page.get_by_role("heading", level=1)).not_to_have_text(section.title("en"))

    expect(page.locator("#headlines")).to_contain_text(result)
    page.get_by_label("Your full name").fill("Invented Person")
    page.get_by_role("button", name="Certify my answers").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download your worksheet").click()
    look_over(page)
    pages = shown_pages(download.value.path().read_bytes())
    assert result in pages[0]
    if name == "school-meals":
        assert "Adult 1, Income 2" in " ".join(pages)
        expect(page.locator("#answers")).to_contain_text("Adult 1, Income 2: How often?")


def test_an_urgent_symptom_is_answered_at_once_wherever_the_person_is(server, devices):
    page = devices.phone()
    start(page, server, "medical-intake")
    alert = page.locator(".notice", has_text=ALERT)
    page.get_by_label("Chest pain or pressure").check()
    expect(alert).to_be_in_viewport()
    look_over(page)
    page.get_by_label("None of these").check()
    expect(alert).to_have_count(0)

    page.goto(page.url.partition("#")[0] + "#section-contact")
    page.get_by_label("Who should the clinic call").click()
    Agent(page).call("set-visit-reason", {"urgentSymptoms": ["breathing"]})
    expect(alert).to_be_in_viewport()
