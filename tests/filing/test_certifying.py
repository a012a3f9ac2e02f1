import asyncio

import pytest

from app.filing.limits import DAY, REQUEST_LIFE
from tests.support.live import CASEWORKER


@pytest.fixture
async def finished(permit):
    await permit.do("save")
    await permit.answer(trade="books", name="Ana")
    return permit


async def asked(filing, note="Please look"):
    call = asyncio.create_task(filing.call("request-certification", note=note))
    while not filing.view["finish"]["request"]:
        await filing.filing.next_change()
    return call


async def test_an_unfinished_form_cannot_be_certified(permit):
    assert [blocker["section"] for blocker in permit.view["finish"]["blockers"]] == [
        "purpose",
        "person",
    ]
    assert (await permit.refused("certify", digest="0", name="Ana"))["code"] == "NOT_READY"
    assert "request-certification" not in permit.tools


async def test_certifying_needs_the_digest_of_what_is_there_now(finished):
    seen = finished.view["finish"]["digest"]
    await finished.answer(name="Bea")
    assert (await finished.refused("certify", digest=seen, name="Ana"))["code"] == "ANSWERS_CHANGED"


async def test_any_change_voids_it_and_undo_does_not_revive_it(finished):
    await finished.certify()
    assert "generate-filing-packet" in finished.tools
    await finished.answer(name="Bea")
    await finished.do("undo")
    assert not finished.view["finish"]["packet"]
    assert "generate-filing-packet" not in finished.tools


async def test_it_lapses_after_a_day_unless_a_packet_was_made(finished):
    await finished.certify()
    await finished.wait(DAY)
    assert finished.view["finish"]["certified"] is None
    await finished.certify()
    assert (await finished.call("generate-filing-packet"))["worksheet"].endswith("worksheet.pdf")
    await finished.wait(30 * DAY)
    await finished.do("propose", CASEWORKER, path="name", value="Bea")
    assert finished.view["finish"]["packet"]


async def test_a_request_waits_for_the_applicant(finished):
    call = await asked(finished)
    assert finished.view["finish"]["request"]["note"] == "Please look"
    await finished.certify()
    assert (await call)["status"] == "certified"
    assert finished.view["finish"]["request"] is None


async def test_every_other_end_of_a_request_clears_it(finished):
    call = await asked(finished)
    await finished.do("decline_certification", reason="Not yet")
    assert [(await call)[key] for key in ("status", "reason")] == ["declined", "Not yet"]

    call = await asked(finished)
    await finished.answer(name="Bea")
    assert (await call)["status"] == "outdated"

    call = await asked(finished)
    await finished.wait(REQUEST_LIFE)
    assert (await call)["status"] == "timed_out"

    call = await asked(finished)
    call.cancel()
    while finished.view["finish"]["request"]:
        await finished.filing.next_change()
    assert finished.view["finish"]["certified"] is None
