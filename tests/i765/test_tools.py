"""The I-765 as an agent meets it."""

import pytest

from app.tools.budgets import size
from tests.support.applicants import stem_opt
from tests.support.i765 import fill_through_tools, form, parameters
from tests.support.i765_packets import APPLICANTS
from tests.support.live import Watched

DAY = 86_400_000
QUESTIONS = "answer-category-questions"


@pytest.fixture
async def watched(service):
    return await Watched.start(service, "i-765")


async def choose(filing, category, reason="initial"):
    await filing.call("set-reason-for-applying", reason=reason)
    await filing.call("set-eligibility-category", category=category)


def codes(result):
    return [refusal["code"] for refusal in result["refused"]]


async def test_tools_come_and_go_with_the_answers(watched):
    def section_tools():
        return {section.tool for section in form().sections} & watched.tools.keys()

    async def effect(tool, **arguments):
        before = section_tools()
        assert codes(await watched.call(tool, **arguments)) == []
        came, went = section_tools() - before, before - section_tools()
        return [f"+{name}" for name in came] + [f"-{name}" for name in went]

    assert section_tools() == {
        "set-reason-for-applying",
        "set-eligibility-category",
        "set-mailing-address",
        "set-government-numbers",
        "set-immigration-history",
        "set-contact-details",
        "add-explanation",
    }
    assert await effect("set-reason-for-applying", reason="initial") == ["+set-personal-info"]
    assert await effect("set-eligibility-category", category="C03C") == [f"+{QUESTIONS}"]
    assert await effect("set-eligibility-category", category="(a)(5)") == [f"-{QUESTIONS}"]
    for tool, key, opens, opened in (
        ("set-personal-info", "hasOtherNames", True, "add-other-name"),
        ("set-mailing-address", "mailingIsPhysical", False, "set-physical-address"),
        ("set-government-numbers", "wantsSsnCard", True, "set-social-security-details"),
        ("set-contact-details", "readsEnglish", False, "set-interpreter-details"),
        ("set-contact-details", "usedPreparer", True, "set-preparer-details"),
    ):
        assert await effect(tool, **{key: opens}) == [f"+{opened}"]
        assert await effect(tool, **{key: not opens}) == [f"-{opened}"]


async def test_status_tells_locked_from_not_applicable(filing):
    await filing.call("set-mailing-address", mailingIsPhysical=True)
    status = await filing.call("get-form-status")
    sections = {section["id"]: section for section in status["sections"]}
    assert sections["personal"]["state"] == "locked"
    assert "Why are you applying?" in sections["personal"]["why"]
    assert sections["physical"]["state"] == "not_applicable"
    gone = await filing.call("set-physical-address", physicalCity="Lowell")
    assert "You live at your mailing address" in gone["error"]["message"]


async def test_the_category_decides_the_shape_of_its_questions(filing):
    await choose(filing, "(c)(3)(C)")
    assert " ".join(parameters(filing.tools[QUESTIONS])) == (
        "cardExpiry dsoRecommendation stemDegree stemCipCode stemEarlierDegree stemEmployerName "
        "stemEverifyNumber"
    )
    await choose(filing, "(c)(9)")
    assert " ".join(parameters(filing.tools[QUESTIONS])) == (
        "i485Filing i485Receipt i485Fee feeExemption"
    )
    assert codes(await filing.call(QUESTIONS, stemCipCode="11.0701")) == ["FIELD_NOT_APPLICABLE"]
    await filing.call(QUESTIONS, i485Filing="together")
    assert "i485Receipt" not in parameters(filing.tools[QUESTIONS])


async def test_the_category_tool_lists_all_53(filing):
    assert len(parameters(filing.tools["set-eligibility-category"])["category"]["enum"]) == 53


async def test_one_call_answers_a_question_and_its_follow_up(filing):
    result = await filing.call(
        "set-immigration-history", currentStatus="other", currentStatusOther="R-1"
    )
    assert (len(result["proposed"]), codes(result)) == (2, [])


async def test_a_refusal_teaches_the_rule_and_spoils_no_other_entry(filing):
    result = await filing.call("set-government-numbers", ssn="1234567890", aNumber="A1234567")
    [refusal] = result["refused"]
    assert refusal["path"] == "numbers.ssn"
    assert (refusal["rule"], refusal["example"]) == ("9 digits, if you have one.", "123-45-6789")
    assert "Social Security card" in refusal["whereToFind"]
    assert filing.answers("pending") == {"aNumber": "001234567"}


async def test_an_ambiguous_date_is_asked_back(filing):
    [refusal] = (await filing.call("set-immigration-history", lastArrivalDate="03/04/2026"))[
        "refused"
    ]
    assert "March 4, 2026" in refusal["message"]
    assert "April 3, 2026" in refusal["message"]


async def test_only_the_applicant_answers_arrests_and_consent(filing):
    await choose(filing, "(c)(8)")
    await filing.call("set-government-numbers", wantsSsnCard=True)
    for tool, key in ((QUESTIONS, "asylumArrested"), ("set-social-security-details", "ssaConsent")):
        assert key not in parameters(filing.tools[tool])
        assert codes(await filing.call(tool, **{key: True})) == ["NEEDS_HUMAN_AFFIRMATION"]


async def test_advice_does_not_give_away_an_arrest(service):
    told = []
    for arrested in (True, False):
        filing = await Watched.start(service, "i-765", checking=False)
        await filing.answer(reason="initial", category="(c)(8)", asylumArrested=arrested)
        told.append([await filing.call("run-eligibility-precheck", offset=n) for n in range(20)])
    assert told[0] == told[1]


async def test_a_conflict_names_both_fields_and_leaves_both_tools(filing):
    await choose(filing, "(c)(3)(B)")
    [conflict] = (await filing.call("set-immigration-history", currentStatus="H-1B"))["conflicts"]
    assert set(conflict["paths"]) == {"eligibility.category", "history.currentStatus"}
    assert {"set-eligibility-category", "set-immigration-history"} <= filing.tools.keys()
    assert (await filing.call("set-immigration-history", currentStatus="F-1"))["conflicts"] == []


@pytest.mark.parametrize("name", APPLICANTS)
async def test_results_and_the_tool_list_keep_to_their_budgets(filing, name):
    assert max(map(size, await fill_through_tools(filing, APPLICANTS[name]))) <= 1500
    assert len(filing.tools) <= 28


async def test_the_window_tool_follows_proposals_and_names_a_missing_date(filing):
    await choose(filing, "(c)(3)(C)")
    await filing.call(QUESTIONS, cardExpiry="March 1, 2027")
    window = await filing.call("check-filing-window")
    assert window["state"] == "unknown"
    assert window["missing"] == ["categoryQuestions.dsoRecommendation"]
    await filing.call(QUESTIONS, dsoRecommendation="2026-12-15")
    window = await filing.call("check-filing-window")
    assert (window["state"], window["closes"], window["daysLeft"]) == ("open", "2027-02-13", 40)
    assert (window["binding"], window["asOf"]) == (True, "2026-11-20")


@pytest.mark.parametrize(
    ("zone", "state"), [("Pacific/Guam", "closed"), ("America/New_York", "open")]
)
async def test_the_last_day_ends_at_the_applicants_midnight(service, zone, state):
    filing = await Watched.start(service, "i-765", checking=False, time_zone=zone)
    await filing.answer(reason="initial", category="(c)(6)", programEnd="2027-01-05")
    assert (await filing.call("check-filing-window"))["state"] == state


async def test_the_fee_tool_gives_both_channels_and_warns_when_its_data_is_old(filing):
    await filing.answer(reason="initial", category="(a)(12)")
    await filing.do("save")
    fee = await filing.call("check-filing-fee")
    assert (fee["paper"], fee["online"], "warning" in fee) == (1090, 1040, False)
    assert [line["waivable"] for line in fee["lines"]] == [True, False]
    await filing.wait(76 * DAY)
    for tool in ("check-filing-fee", "check-filing-window", "run-eligibility-precheck"):
        assert "warning" in await filing.call(tool), tool


async def test_the_precheck_gathers_what_could_get_a_filing_rejected(filing):
    late = {"currentStatus": "H-1B", "dsoRecommendation": "2026-11-01", "ssn": "912345678"}
    await fill_through_tools(filing, stem_opt() | late)
    precheck = await filing.call("run-eligibility-precheck")
    assert (precheck["ready"], precheck["window"]["state"]) == (False, "closed")
    assert "is for F-1 students" in precheck["toFix"][0]
    assert "Social Security number" in precheck["warnings"][0]
    assert not {"request-certification", "generate-filing-packet"} & filing.tools.keys()


async def test_the_finder_is_a_tool(filing):
    found = await filing.call("find-eligibility-category", query="my wife is here on an H-1B")
    assert found["matches"][0]["code"] == "(c)(26)"


async def test_an_answer_hidden_by_a_new_category_leaves_the_agents_view(watched):
    await watched.answer(reason="initial", category="(c)(3)(C)", stemEverifyNumber="123456")
    await watched.answer(category="(c)(9)")
    assert "123456" not in str(await watched.call("get-form-status", section="categoryQuestions"))
    assert "stemEverifyNumber" not in watched.answers("pending", "agent")
    await watched.answer(category="(c)(3)(C)")
    assert watched.answers()["stemEverifyNumber"] == "123456"


async def test_deleting_one_other_name_keeps_a_proposal_for_the_next(watched):
    await watched.answer(reason="initial", hasOtherNames=True)
    for name in ("Ana", "Bea", "Cy"):
        await watched.call("add-other-name", otherFamily=name)
    await watched.accept()

    def names():
        committed = watched.view["committed"].items()
        return {name: path.rpartition(".")[0] for path, name in committed if "[" in path}

    rows = names()
    await watched.call("add-other-name", row=rows["Cy"], otherFamily="Cyd")
    await watched.do("remove_row", path=rows["Bea"])
    await watched.accept()
    assert names() == {"Ana": rows["Ana"], "Cyd": rows["Cy"]}
    late = await watched.call("add-other-name", row=rows["Bea"], otherFamily="Bee")
    assert codes(late) == ["UNKNOWN_FIELD"]


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "Pacific/Honolulu"])
async def test_a_birth_date_never_moves_with_the_time_zone(service, zone):
    filing = await Watched.start(service, "i-765", time_zone=zone)
    await filing.answer(reason="initial", birthDate="2000-01-01")
    assert {filing.answers(role=role)["birthDate"] for role in filing.onlookers} == {"2000-01-01"}


async def test_a_schema_says_what_its_codes_and_questions_mean(watched):
    await watched.answer(reason="renewal", category="(c)(26)")
    basis = watched.tools["answer-category-questions"]["inputSchema"]["properties"]["h4Basis"]
    assert [each["const"] for each in basis["anyOf"]] == basis["enum"]
    assert basis["anyOf"][1]["title"] == "Their H-1B was extended past six years (AC21)"
    helped = watched.tools["set-contact-details"]["inputSchema"]["properties"]["usedPreparer"]
    assert "A lawyer, caseworker, relative or friend" in helped["description"]
