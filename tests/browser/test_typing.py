"""What a person types is never lost or disturbed, whatever else happens."""

import re

from playwright.sync_api import expect

from tests.browser.filing_page import begun, expect_saved, press, question, student, visit
from tests.support.browser import assert_accessible
from tests.support.people import enrol

HOSTILE = '"><img src=x onerror=alert(1)>{label}</bdi>'


def box(page, key):
    return question(page, key).get_by_role("textbox")


def test_updates_leave_focus_caret_and_composition_alone(server, devices):
    client = begun(server)
    client.answer("mailingCity", "North  End")
    agent, page = client.agent(), visit(devices.laptop(), client, "#section-mailing")
    city = box(page, "mailingCity")
    city.focus()
    city.evaluate("input => input.setSelectionRange(6, 6)")
    for number, letter in enumerate("Lowell"):
        page.keyboard.type(letter)
        agent.call("set-mailing-address", {"mailingStreet": f"{number + 1} Elm St"})
        expect(question(page, "mailingStreet")).to_contain_text(f"{number + 1} Elm St")
    expect_saved(page)
    expect(city).to_be_focused()
    expect(city).to_have_value("North LowellEnd")
    assert city.evaluate("input => input.selectionStart") == 12

    page.locator("#to-section-personal").click()
    box(page, "givenName").focus()
    ime = page.context.new_cdp_session(page)
    for number, steps in enumerate(("ㅎ하한", "ㄱ그글")):
        for text in steps:
            ime.send(
                "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
            )
        agent.call("set-personal-info", {"birthCity": f"Seoul {number}"})
        expect(question(page, "birthCity")).to_contain_text(f"Seoul {number}")
        page.wait_for_timeout(1100)
        assert "personal.givenName" not in client.view()["committed"]
        ime.send("Input.insertText", {"text": steps[-1]})
    expect_saved(page)
    expect(box(page, "givenName")).to_have_value("한글")
    assert client.view()["committed"]["personal.givenName"] == "한글"


def test_answers_typed_offline_are_sent_later_and_a_clash_shows_both(server, devices):
    client = begun(server)
    page = visit(devices.phone(), client, "#section-mailing")
    page.context.set_offline(True)
    expect(page.locator("#save-status")).to_have_text("Offline")
    box(page, "mailingZip").fill("01852")
    box(page, "mailingStreet").fill("12 Elm St")
    box(page, "mailingCity").fill("Low")
    expect(page.get_by_text("not saved yet")).to_be_visible()
    press(page, "Menu")
    expect(page.locator(".toasts")).to_contain_text("Check your connection")
    assert_accessible(page)
    client.answer("mailingZip", "02110")

    page.context.set_offline(False)
    zip_code = question(page, "mailingZip")
    expect(zip_code.locator(".version")).to_contain_text(["01852", "02110"])
    expect(page.locator("#save-status")).to_have_text("Not saved")
    expect(box(page, "mailingStreet")).to_have_value("12 Elm St")
    expect(box(page, "mailingCity")).to_have_value("Low")
    assert_accessible(page)
    press(zip_code, "Keep mine")
    expect_saved(page)
    saved = client.view()["committed"]
    assert [saved[f"mailing.mailing{key}"] for key in ("Street", "City", "Zip")] == [
        "12 Elm St",
        "Low",
        "01852",
    ]
    press(page, "Menu")
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_follow_up_to_a_suggestion_is_saved_together_with_it(server, devices):
    client = begun(server, student())
    client.agent().call("set-eligibility-category", {"category": "(c)(11)"})
    page = visit(devices.laptop(), client)
    hidden = page.locator(".proposal .consequence")
    expect(hidden).to_contain_text("these answers leave the form")
    expect(hidden).to_contain_text("Harbor Analytics LLC")

    page.locator("#to-section-categoryQuestions").click()
    ends = question(page, "paroleEnd")
    ends.get_by_label("Month").select_option("March")
    ends.get_by_label("Day").fill("4")
    ends.get_by_label("Year").fill("2025")
    page.keyboard.press("Tab")
    expect(ends).to_contain_text("(c)(11) Humanitarian parole")
    assert_accessible(page)
    press(ends, "Accept and save my answer")
    expect(ends).to_contain_text("Your parole ended")
    saved = client.view()["committed"]
    assert saved["categoryQuestions.paroleEnd"] == "2025-03-04"
    assert "categoryQuestions.stemEverifyNumber" not in saved

    press(page, "Undo")
    expect(ends.get_by_label("Year")).to_have_value("")


def test_removing_a_row_leaves_the_others_and_their_suggestions(server, devices):
    client = begun(server, {"reason": "initial", "hasOtherNames": True})
    page = visit(devices.laptop(), client, "#section-names")
    rows = page.locator(".row")
    for index, name in enumerate(("Ana", "Bea", "Cy")):
        if index or not rows.count():
            press(page, "Add other name")
            expect(rows.nth(index).get_by_role("textbox").first).to_be_focused()
        rows.nth(index).get_by_role("textbox").first.fill(name)
    expect_saved(page)
    third = rows.nth(2).get_attribute("data-path")
    client.agent().do("propose", path=f"{third}.otherFamily", value="Cyd")
    press(rows.nth(1), "Remove")
    expect(rows).to_have_count(2)
    press(rows.nth(1), "Accept")
    expect(box(page, "otherFamily").nth(1)).to_have_value("Cyd")
    expect(box(page, "otherFamily").nth(0)).to_have_value("Ana")
    expect(question(page, "otherFamily").nth(1)).to_be_focused()


def test_a_huge_or_damaged_paste_is_answered_and_blocks_nothing(server, devices):
    page = visit(devices.laptop(), begun(server), "#section-personal")
    paste = """(input, [code, times]) => {
        input.value = "Ana" + String.fromCharCode(code).repeat(times);
        input.dispatchEvent(new InputEvent("input"));
    }"""
    box(page, "givenName").evaluate(paste, [ord("a"), 400_000])
    expect(question(page, "givenName").get_by_role("alert").first).to_contain_text("too long")
    expect(page.locator("#save-status")).to_have_text("Not saved")
    box(page, "givenName").evaluate(paste, [0xD83D, 1])
    expect_saved(page)


def test_a_replaced_suggestion_cannot_be_accepted_unseen(server, devices):
    client = begun(server)
    agent = client.agent()
    agent.do("propose", path="familyName", value="Raman")
    page = visit(devices.laptop(), client)
    expect(page.locator(".proposal")).to_contain_text("Raman")
    page.evaluate(
        """() => new MutationObserver((_, observer) => {
            const card = document.querySelector(".proposal");
            if (!card?.textContent.includes("Other")) return;
            observer.disconnect();
            card.querySelector("button").click();
        }).observe(document.body, {childList: true, subtree: true})"""
    )
    agent.do("propose", path="familyName", value="Other")
    expect(page.locator(".proposal")).to_contain_text("Other")
    expect(page.get_by_role("button", name="Accept")).to_be_enabled()
    assert "personal.familyName" not in client.view()["committed"]


def test_a_conflict_names_the_other_question_and_leads_to_it(server, devices):
    page = visit(devices.laptop(), begun(server, student()), "#section-history")
    status = question(page, "currentStatus")
    status.get_by_role("combobox").select_option("H-1B")
    expect(status.get_by_role("combobox")).to_have_accessible_description(re.compile("F-1"))
    expect(page.locator("#to-section-eligibility")).to_contain_text("Needs your attention")
    press(page, "Continue")
    expect(page.locator("#unfinished")).to_contain_text("Your status now")
    status.get_by_role("button", name="Go to").click()
    expect(question(page, "category").get_by_role("combobox")).to_be_focused()


def test_a_date_is_the_same_day_in_every_time_zone(server, devices):
    client = begun(server)
    auckland = visit(devices.laptop(timezone_id="Pacific/Auckland"), client, "#section-personal")
    honolulu = visit(devices.laptop(timezone_id="Pacific/Honolulu"), client, "#finish")
    born = question(auckland, "birthDate")
    born.get_by_label("Month").select_option("January")
    born.get_by_label("Day").fill("1")
    born.get_by_label("Year").fill("2000")
    shown = honolulu.locator('[data-answer="personal.birthDate"] dd')
    expect(shown).to_have_text("January 1, 2000")


def test_answers_comments_and_names_stay_text(server, devices):
    client = begun(server)
    client.do("save")
    caseworker = enrol(server, "<i>Maria</i>").share(client)
    page = visit(devices.laptop(), client, "#section-personal")
    caseworker.do("propose", path="birthCity", value=HOSTILE)
    caseworker.do("comment", path="birthCity", text=HOSTILE)
    city = question(page, "birthCity")
    expect(city.locator(".after dd")).to_have_text(HOSTILE)
    expect(city.locator(".byline")).to_contain_text("<i>Maria</i> (caseworker)")
    expect(city.locator(".comments")).to_contain_text(HOSTILE)
    press(city, "Accept")
    expect(page.locator("#to-section-personal")).to_contain_text("Comment from your caseworker")
    city.get_by_label("Your reply").fill("Thank you")
    press(city, "Send reply")
    expect(city.locator(".comments li")).to_have_count(2)
    assert caseworker.view()["comments"][-1]["text"] == "Thank you"
    assert_accessible(page)

    page.locator("#to-finish").click()
    expect(page.locator('[data-answer="personal.birthCity"] dd')).to_have_text(HOSTILE)
    press(page, "Menu")
    press(page, "History")
    expect(page.get_by_role("dialog")).to_contain_text(HOSTILE)
    assert page.locator('img[src="x"], i').count() == 0
