import json

import pytest

from app.filing.sight import MASK
from tests.support.definitions import field, form_of, group, shape
from tests.support.live import CASEWORKER, Watched, serving

SECRETS = ("987654321", "111223333", "parking")


async def test_an_agent_reads_no_private_value_anywhere(permit):
    await permit.answer(trade="books", name="Ana", fined=True, fineStory="parking")
    await permit.answer(taxNumber="111223333")
    await permit.answer(taxNumber="987654321")
    await permit.do("comment", CASEWORKER, path="fined", text="Was it for parking?")
    read = [
        await permit.call("get-form-status"),
        await permit.call("get-form-status", section="person"),
        await permit.call("undo-last-change"),
        await permit.call("get-proposed-changes"),
        await permit.call("run-eligibility-precheck"),
        permit.onlookers["agent"].messages,
    ]
    assert not [secret for secret in SECRETS if secret in json.dumps(read)]
    assert permit.answers(role="agent")["fined"] == MASK
    assert "fineStory" not in json.dumps(read)


async def test_a_right_guess_looks_like_a_wrong_one(permit):
    await permit.answer(trade="books", name="Ana", taxNumber="987654321")
    assert permit.view["finish"]["digest"]
    assert permit.onlookers["agent"].view["finish"]["digest"] is None
    for guess in ("111223333", "987654321", "987654321"):
        before = permit.view["seq"]
        result = await permit.call("set-person", taxNumber=guess)
        assert result["proposed"] == [{"id": f"p{before + 1}-1", "path": "person.taxNumber"}]


async def test_a_caseworker_reads_all_but_sensitive_values(permit):
    await permit.answer(taxNumber="987654321", fined=True)
    assert permit.answers(role="caseworker") == {"taxNumber": MASK, "fined": True}
    assert "987654321" not in json.dumps(permit.onlookers["caseworker"].messages)


async def test_nobody_else_may_even_suggest_a_human_only_answer(permit):
    error = await permit.refused("propose", CASEWORKER, path="fined", value=False)
    assert error["code"] == "NEEDS_HUMAN_AFFIRMATION"


async def test_a_share_whose_event_was_lost_is_logged_when_the_caseworker_first_reads(permit):
    for _ in range(2):
        await permit.service.desk.visit(permit.filing, CASEWORKER, "http")
    assert (permit.view["seq"], permit.view["keeping"]["shared"]) == (2, True)


async def all_that_an_agent_reads(filing, section):
    """Without what merely counts events or names the filing."""
    view = filing.onlookers["agent"].view
    read = [{name: view[name] for name in view if name not in ("id", "seq")}, filing.tools]
    read += [await filing.call("get-form-status", section=section)]
    read += [await filing.call(name) for name in ("get-form-status", "run-eligibility-precheck")]
    for name in ("form.progress", "form.validate", "form.nextIncomplete", "field.list"):
        read += [await filing.call(f"formspec.{name}", toolset="assist-all")]
    read += [await filing.call(tool) for tool in filing.tools if tool.startswith("set-")]
    return read


@pytest.mark.parametrize(
    ("form", "section", "earlier", "question", "follow_up"),
    [
        ("permit", "person", {"trade": "books", "name": "Ana"}, "fined", "fineStory"),
        (
            "medical-intake",
            "consent",
            {"consentToTreatment": True},
            "consentToRelease",
            "releaseTo",
        ),
    ],
)
async def test_a_private_follow_up_does_not_give_away_the_answer_that_it_follows(
    service, form, section, earlier, question, follow_up
):
    said_yes, said_no = [await Watched.start(service, form) for _ in range(2)]
    for filing in (said_yes, said_no):
        await filing.answer(**earlier)
    unanswered = await all_that_an_agent_reads(said_yes, section)
    await said_yes.answer(**{question: True})
    assert await all_that_an_agent_reads(said_yes, section) == unanswered
    assert not said_yes.view["finish"]["ready"]

    await said_yes.answer(**{follow_up: "My sister"})
    await said_no.answer(**{question: False})
    yes, no = [await all_that_an_agent_reads(each, section) for each in (said_yes, said_no)]
    assert yes[0].pop("undo")["changes"] == no[0].pop("undo")["changes"] == []
    assert yes == no


async def test_an_agents_undo_passes_over_a_withheld_answer(permit):
    await permit.answer(trade="books", name="Ana", fined=True)
    result = await permit.call("undo-last-change")
    assert result["wouldRevert"] == [{"path": "person.name", "from": "Ana", "to": None}]


async def test_a_conflict_with_a_masked_answer_confirms_no_guess(tmp_path):
    form = form_of(
        group("ids", field("own"), field("spouse")),
        shapes=[shape("differ", "ids.spouse", "$ids.own != $ids.spouse")],
        ombuds={"fields": {"own": {"sensitive": True}}, "sections": {"ids": {"tool": "set-ids"}}},
    )
    async with serving(tmp_path, offered={form.id: form}) as service:
        filing = await Watched.start(service, form.id)
        await filing.answer(own="987654321")
        results = []
        for guess in ("111223333", "987654321"):
            result = await filing.call("set-ids", spouse=guess)
            report = await filing.call("formspec.form.validate", toolset="assist")
            shown = filing.onlookers["agent"].view["conflicts"]
            results.append((result["conflicts"], result["next"], report, shown))
        assert results[0] == results[1]
        assert [each["paths"] for each in filing.view["conflicts"]] == [["ids.spouse"]]
        await filing.accept()
        to_fix = (await filing.call("run-eligibility-precheck"))["toFix"]
        assert to_fix == ["The applicant has something to correct on the page."]
