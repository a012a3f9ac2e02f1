import json

from app.filing.sight import MASK
from tests.support.live import CASEWORKER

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
