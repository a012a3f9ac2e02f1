"""The page's tools in browsers with all, part or none of WebMCP."""

import pytest
from playwright.sync_api import expect

from tests.browser.filing_page import begun, expect_saved, open_panel, press, question, visit
from tests.support.browser import Agent, assert_accessible

FINDER = "find-eligibility-category"
ONLY_REGISTER = """Object.freeze({registerTool(tool, {signal}) {
    (window.taken ??= new Map()).set(tool.name, tool);
    signal.addEventListener("abort", () => taken.delete(tool.name));
}})"""
REFUSING = """{registerTool: async () => { throw new DOMException("No tools", "NotAllowedError") },
               getTools: async () => { throw new DOMException("No tools", "NotAllowedError") }}"""


def with_context(page, source):
    page.add_init_script(f"Object.defineProperty(document, 'modelContext', {{value: {source}}})")
    return page


def test_only_changed_tools_are_touched_and_the_finder_is_declarative(server, devices):
    page = visit(devices.laptop(), begun(server), "#section-personal")
    agent = Agent(page)
    family = question(page, "familyName").get_by_role("textbox")
    family.focus()
    found = agent.call(FINDER, {"query": "24 month stem extension"})
    assert found["matches"][0]["code"] == "(c)(3)(C)"
    expect(family).to_be_focused()
    open_panel(page)
    expect(page.locator("#webmcp-status")).to_contain_text("WebMCP is live")
    expect(page.locator("#call-log li").first).to_contain_text("declarative")
    assert agent.tools()["get-form-status"]["annotations"]["readOnlyHint"] is True

    before = agent.tools()
    page.evaluate(
        """() => {
            const context = document.modelContext, register = context.registerTool.bind(context);
            window.registered = [];
            context.registerTool = (tool, ...rest) =>
                registered.push(tool.name) && register(tool, ...rest);
        }"""
    )
    agent.call("set-personal-info", {"hasOtherNames": True})
    after = agent.tools()
    assert "add-other-name" in after.keys() - before.keys()
    changed = [name for name in after if after[name] != before.get(name)]
    assert sorted(page.evaluate("registered")) == changed
    expect(page.locator("#tool-list").get_by_role("button")).to_have_count(len(after))
    expect(page.locator("#announcements")).to_contain_text(f"Agents now have {len(after)} tools")

    page.locator("#to-section-eligibility").click()
    expect(page.locator("#finder-origin")).to_contain_text("made by your browser")
    press(page.locator(".match").first, "Choose this")
    expect(question(page, "category").get_by_role("combobox")).to_have_value("(c)(3)(C)")
    expect_saved(page)
    assert_accessible(page)


@pytest.mark.parametrize(
    ("context", "told"),
    [
        ("undefined", "has no WebMCP"),
        (ONLY_REGISTER, "only part of WebMCP"),
        (REFUSING, "NotAllowedError: No tools"),
    ],
    ids=["absent", "partial", "refusing"],
)
def test_the_panel_works_and_tells_the_truth_without_full_webmcp(server, devices, context, told):
    page = visit(with_context(devices.laptop(), context), begun(server), "#section-personal")
    open_panel(page)
    expect(page.locator("#webmcp-status")).to_contain_text(told)
    expect(page.locator("form[toolname]")).to_have_count(0)
    page.get_by_role("button", name="set-personal-info").click()
    page.get_by_label("Input, as JSON").fill("{familyName")
    press(page, "Run the tool")
    expect(page.get_by_role("dialog")).to_contain_text("not valid JSON")
    page.get_by_label("Input, as JSON").fill('{"familyName": "Raman"}')
    press(page, "Run the tool")
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("proposed")
    if context == "undefined":
        assert_accessible(page)
    page.keyboard.press("Escape")
    expect(question(page, "familyName").locator(".proposal")).to_contain_text("Raman")
    expect(page.locator("#call-log")).to_contain_text("by hand")
    if context == ONLY_REGISTER:
        found = page.evaluate("name => taken.get(name).execute({query: 'DACA'})", FINDER)
        assert found["matches"][0]["code"] == "(c)(33)"
        expect(page.locator("#finder-origin")).to_contain_text("added by this page")


def test_the_address_picks_the_tools(server, devices):
    client, page = begun(server), devices.laptop()
    agent = Agent(page)
    visit(page, client, "?toolset=get-form-status,set-personal-info")
    assert "error" not in agent.call("get-form-status")
    assert list(agent.tools()) == ["get-form-status", "set-personal-info"]

    for selection in ("none", "nonsense"):
        visit(page, client, f"?toolset={selection}")
        open_panel(page)
        expect(page.get_by_text("This page offers no tools.")).to_be_visible()
        assert agent.tools() == {}
    expect(page.locator(".toasts")).to_contain_text("no toolset or tool called “nonsense”")
