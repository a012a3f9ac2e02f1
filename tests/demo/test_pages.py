"""The demo as its visitor sees it."""

import re

from playwright.sync_api import expect

from tests.browser.filing_page import press
from tests.support.browser import assert_accessible

MOST_CALLS, MOST_CHARACTERS = 16, 30_000
WITHOUT_WEBMCP = "delete Document.prototype.modelContext"
NARROW = {"viewport": {"width": 320, "height": 640}}
RACE_MS = 90_000

# Counts at the browser's own API, apart from the page's counters. Calls that the applicant's
# page makes to the document vault are not the agent's.
# On the prototype: in Chromium, a frame's modelContext may never answer if it is read this early.
TALLY = """if (frameElement && window.ModelContext) {
    const kind = ModelContext.prototype;
    const tally = (window.tally = {calls: [], text: 0, schemas: new Set()});
    const {getTools, executeTool} = kind;
    kind.getTools = async function (...given) {
        const tools = await getTools.apply(this, given);
        if (given.length) return tools;
        for (const {name, title, description, inputSchema, annotations} of tools)
            tally.schemas.add(JSON.stringify({name, title, description, inputSchema, annotations}));
        return tools;
    };
    kind.executeTool = async function (tool, ...rest) {
        const result = await executeTool.call(this, tool, ...rest);
        if (tool.origin !== location.origin) return result;
        tally.calls.push(tool.name);
        tally.text += tool.name.length + JSON.stringify(rest[0]).length + result.length;
        return result;
    };
}"""


def figure(page, lane, name):
    return page.locator(f"#{lane} [data-figure={name}] dd")


def number(page, lane, name):
    return int(figure(page, lane, name).inner_text().replace(",", ""))


def framed(page, pane):
    return page.locator(f"#{pane} iframe").element_handle().content_frame()


def view_in(page, pane):
    address = re.sub(r"/f/(\w+).*", r"/api/filings/\1", framed(page, pane).url)
    return page.request.get(address).json()


def go_on_to(page, count):
    calls = page.locator(".step-log > li")
    for made in range(calls.count(), count):
        press(page, "Next call")
        expect(calls).to_have_count(made + 1)


def reject(card):
    press(card, "Reject")
    card.locator("form button.danger").click()
    expect(card).to_have_count(0)


def accept_all(page):
    page.get_by_role("button", name=re.compile(r"Accept all \d+ suggestions")).click(
        timeout=RACE_MS
    )


def test_the_walkthrough_needs_no_webmcp_and_the_visitor_decides(demo, devices):
    page = devices.laptop(reduced_motion="reduce")
    page.context.add_init_script(WITHOUT_WEBMCP)
    page.goto(f"{demo.url}/demo")
    expect(page.get_by_role("navigation", name="Demo")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Watch an agent fill this").click()
    applicant, caseworker = (
        page.frame_locator(f"#{n} iframe") for n in ("applicant", "caseworker")
    )
    calls = page.locator(".step-log > li")
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    assert page.evaluate("document.modelContext") is None

    go_on_to(page, 2)
    expect(caseworker.locator(".proposal")).to_have_count(1)
    expect(page.get_by_role("button", name="Next call")).to_be_focused()
    press(applicant, "Accept")
    expect(caseworker.locator(".proposal")).to_have_count(0)
    go_on_to(page, 9)
    expect(calls.first).to_contain_text("A SEVIS number is the letter N and 10 digits")
    for each in (page, framed(page, "applicant"), framed(page, "caseworker")):
        # A button that has scrolled halfway under the toolbar would count as too small.
        each.evaluate("scrollTo(0, 0)")
        assert_accessible(each)
    go_on_to(page, 11)
    assert list(view_in(page, "applicant")["committed"]) == ["purpose.reason"]

    reject(applicant.locator(".proposal", has_text="priya@example.org"))
    press(page, "Next call")
    accept_all(page)
    expect(applicant.locator("#request")).to_be_visible()
    applicant.locator("#signer").fill("Priya Raman")
    applicant.locator("#signer").press("Enter")
    expect(calls).to_have_count(12)
    press(page, "Play")
    expect(applicant.locator("#download-worksheet")).to_be_visible()
    expect(calls.first).to_contain_text("worksheet.pdf")
    view = view_in(page, "applicant")
    assert "contact.email" not in view["committed"]
    assert view["finish"]["certified"]["verified"]

    page.get_by_role("link", name="Replay as the auditor").click()
    expect(page.get_by_role("slider")).to_be_visible()


def test_a_rejection_takes_a_tool_away_and_the_walkthrough_says_so(demo, devices):
    page = devices.laptop(reduced_motion="reduce")
    page.goto(f"{demo.url}/demo/watch")
    go_on_to(page, 3)
    reject(page.frame_locator("#applicant iframe").locator(".proposal", has_text="STEM OPT"))
    press(page, "Next call")
    expect(page.locator(".narration")).to_contain_text("no answer-category-questions tool yet")
    press(page, "Skip this call")
    go_on_to(page, 4)
    expect(page.locator(".step-log summary").first).to_contain_text("check-filing-window")


def test_the_tool_agent_is_within_its_budget_before_and_after_a_redesign(demo, devices):
    page = devices.laptop()
    page.context.add_init_script(TALLY)
    page.goto(f"{demo.url}/demo/compare")
    expect(page.get_by_text("Both are scripts")).to_be_visible()
    expect(page.locator("#tools")).to_contain_text("Native WebMCP")
    page.get_by_role("switch", name="Full speed").check()
    measured = []
    for start in ("Run both agents", "Ship a redesign"):
        page.get_by_text(start).click()
        accept_all(page)
        expect(page.get_by_role("button", name="Deny")).to_be_visible()
        assert "request-certification" not in framed(page, "tools").evaluate("tally.calls")
        press(page, "Approve")
        press(page, "Certify as Priya Raman")
        press(page, "Approve")
        expect(page.locator("[data-ending=finished]")).to_have_count(2, timeout=RACE_MS)

        calls, characters = framed(page, "tools").evaluate(
            "[tally.calls.length, tally.text + [...tally.schemas].join('').length]"
        )
        assert calls == number(page, "tools", "steps") <= MOST_CALLS
        assert number(page, "tools", "characters") <= characters <= MOST_CHARACTERS
        expect(page.locator("#tools .step-log .tag")).to_have_text(["Refused"])
        typed, suggested = view_in(page, "snapshot"), view_in(page, "tools")
        assert typed["committed"] == suggested["committed"]
        assert typed["finish"]["ready"] and suggested["finish"]["packet"]
        expect(page.locator("[data-figure=right] dd")).to_have_text(["42/42", "42/42"])
        measured.append({lane: number(page, lane, "steps") for lane in ("snapshot", "tools")})
        print(start, page.locator(".lane-top").all_inner_texts())

    before, after = measured
    assert after["tools"] == before["tools"] < before["snapshot"] < after["snapshot"]
    assert_accessible(page)
    redesigned = framed(page, "snapshot")
    redesigned.goto(redesigned.url.replace("#finish", "#section-personal"))
    expect(redesigned.get_by_text("Welcome to our new look")).to_be_visible()
    expect(redesigned.get_by_role("button", name="Female", pressed=True)).to_be_visible()
    expect(redesigned.get_by_role("radio")).to_have_count(0)
    expect(redesigned.get_by_role("button", name="Continue", exact=True)).to_have_count(0)
    assert_accessible(redesigned)


def test_on_a_phone_without_webmcp_a_denied_tool_is_never_called(demo, devices):
    page = devices.phone(**NARROW, reduced_motion="reduce")
    page.context.add_init_script(WITHOUT_WEBMCP)
    for path, last in (("", ".roles"), ("/watch", "#calls"), ("/compare", "#tools")):
        page.goto(f"{demo.url}/demo{path}")
        expect(page.locator(last)).to_be_visible()
        assert_accessible(page)
    expect(page.locator("#tools")).to_contain_text("In-page registry")
    page.get_by_role("switch", name="Full speed").check()
    # Changing one's mind abandons a run without a trace.
    for _ in range(2):
        page.get_by_text("Ship a redesign").click()
    accept_all(page)
    expect(page.get_by_role("button", name="Approve")).to_be_visible()
    assert_accessible(page)
    press(page, "Deny")
    expect(page.locator("#tools")).to_contain_text("You said no")
    expect(page.locator("#tools .step-log")).not_to_contain_text("request-certification")
    finish = view_in(page, "tools")["finish"]
    assert finish["ready"] and not finish["request"] and not finish["certified"]


def test_the_in_person_lock_and_the_sign_in_page_have_a_way_out(demo, devices):
    page = devices.laptop()
    page.goto(f"{demo.url}/staff")
    page.get_by_role("link", name="Go on as the caseworker").click()
    page.get_by_role("link", name="Chidi Okafor").click()
    client = page.url
    page.locator("#step-screen").click()
    page.get_by_role("dialog").locator(".primary").click()
    expect(page).to_have_url(f"{demo.url}/staff/in-person")
    way_out = page.get_by_role("link", name="Go on as the caseworker")
    expect(way_out).to_be_visible()
    assert_accessible(page)
    way_out.click()
    expect(page).to_have_url(client)
    expect(page.get_by_role("heading", level=1)).to_have_text("Chidi Okafor")
    assert not page.request.get(f"{demo.url}/api/filings").json()["signedIn"]
