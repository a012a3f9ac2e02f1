"""Profiles in the real service: consent, requests, sealing, erasure and restoring."""

import asyncio

import pytest
from msgspec.structs import replace

from app.access.backups import TEMPORARY, settle
from app.filing.limits import REQUEST_LIFE
from app.filing.refusals import Refusal
from app.filing.sight import MASK
from app.live.filings import actor_for
from app.log.backup import back_up, restore
from app.log.rotation import rotate_key
from tests.support.assist import definition, field, form_of
from tests.support.live import AGENT, Watched, serving
from tests.support.logs import folder_bytes, payloads

ANSWERS = {"name": "Zebrawood", "zip": "01852", "pin": "4711"}


@pytest.fixture
def offered(tmp_path):
    """The second form calls the same things by other names, and does not mask one of its PINs."""

    def form(name, concepts, private, **more):
        items = [field(key, semanticType=f"urn:{concept}") for key, concept in concepts.items()]
        return form_of(tmp_path / name, definition(*items, private=private, **more))

    first = form(
        "first",
        {key: key for key in (*ANSWERS, "plea")},
        {"pin": {"sensitive": True}, "plea": {"humanOnly": True}},
        binds=[{"path": "zip", "constraint": "matches($, '^[0-9]{5}$')"}],
    )
    concepts = {"who": "name", "code": "pin", "openCode": "pin"}
    return {"first": first, "second": form("second", concepts, {"code": {"sensitive": True}})}


@pytest.fixture
async def service(tmp_path, offered):
    async with serving(tmp_path / "data", offered=offered) as running:
        yield running


async def with_profile(service, paths=tuple(ANSWERS)):
    first = await Watched.start(service, "first")
    await first.answer(**ANSWERS, plea="Guilty")
    await first.do("save")
    await service.profiles.learn(first.filing, first.applicant, paths)
    return first


async def another(first):
    service, applicant = first.service, first.applicant
    filing_id = await service.filings.create("second", applicant.id, actor_for(applicant, "http"))
    return Watched(service, applicant, await service.filings.open(filing_id))


async def saved(service, filing_id):
    profile = await service.profiles.describe(await service.filings.open(filing_id), "en")
    return {detail["item"]["key"]: detail["value"] for detail in profile["details"]}


async def asking(watched, tool, **arguments):
    """A call that is waiting for the applicant, and its request."""
    desk, filing = watched.service.desk, watched.filing
    call = asyncio.create_task(desk.call_tool(filing, AGENT, "guided", tool, arguments, "http"))
    while not watched.view["profile"]["request"]:
        await filing.next_change()
    return call, watched.view["profile"]["request"]


async def test_only_named_valid_committed_answers_of_a_kept_filing_are_learned(service):
    first = await Watched.start(service, "first")

    async def refusal(*paths):
        with pytest.raises(Refusal) as refused:
            await service.profiles.learn(first.filing, first.applicant, paths)
        return refused.value.code

    await first.answer(pin="4711", zip="18", plea="Guilty")
    await first.do("propose", AGENT, path="name", value="Zebrawood")
    assert await refusal("pin") == "NOT_READY"
    await first.do("save")
    for path in ("zip", "plea", "name", "nowhere"):
        assert await refusal("pin", path) == "FIELD_NOT_APPLICABLE"
    await first.accept()
    await service.profiles.learn(first.filing, first.applicant, ["name"])
    assert await saved(service, first.filing.id) == {"name": "Zebrawood"}


async def test_a_sensitive_detail_goes_only_where_it_stays_masked(service):
    second = await another(await with_profile(service))
    matches = (await second.call("formspec.profile.match"))["matches"]
    assert [match["path"] for match in matches] == ["code", "who"]
    await second.call("formspec.profile.apply")
    assert second.answers("pending") == {"who": "Zebrawood", "code": "4711"}
    assert second.answers("pending", "agent") == {"who": "Zebrawood", "code": MASK}
    assert second.answers() == {}


async def test_a_profile_is_its_owners_alone(service):
    first = await with_profile(service)
    stranger = await Watched.start(service, "second")
    assert "formspec.profile.match" not in stranger.tools
    assert await stranger.call("formspec.profile.match", "assist") == {"matches": []}
    assert [role for role, each in first.onlookers.items() if "profile" in each.view] == [
        "applicant"
    ]
    assert (await first.refused("apply_profile", AGENT))["code"] == "FORBIDDEN"
    at_a_clinics_screen = replace(first.applicant, filing=first.filing.id)
    assert (await first.refused("apply_profile", at_a_clinics_screen))["code"] == "FORBIDDEN"


async def test_the_applicant_fills_only_blanks(service):
    second = await another(await with_profile(service))
    await second.answer(who="Other")
    assert second.view["profile"]["fillable"] == 1
    await second.do("apply_profile")
    assert [card["path"] for card in second.view["queue"]] == ["code"]
    assert second.view["profile"]["fillable"] == 0


async def test_confirming_waits_for_the_applicant(service):
    second = await another(await with_profile(service))
    call, request = await asking(second, "formspec.profile.apply", paths=["who"], confirm=True)
    assert request["entries"] == [{"path": "who", "value": "Zebrawood"}]
    assert second.view["queue"] == []
    assert b"Zebrawood" not in b"".join(await payloads(service.store, second.filing.id))
    other = await second.call("formspec.profile.apply", paths=["code"], confirm=True)
    assert other["error"]["code"] == "x-confirmation-required"
    answer = {"request": request["id"], "approve": True}
    assert (await second.refused("answer_profile_request", AGENT, **answer))["code"] == "FORBIDDEN"
    await second.do("answer_profile_request", **answer)
    assert (await call)["output"]["filled"] == [{"path": "who"}]
    assert second.card("who")["by"] == {"role": "agent", "name": "Claude"}
    assert (await second.refused("answer_profile_request", **answer))["code"] == "REQUEST_GONE"


@pytest.mark.parametrize("ending", ["cancelled", "timed out", "deleted"])
async def test_a_request_that_is_overtaken_writes_nothing(service, ending):
    second = await another(await with_profile(service))
    call, request = await asking(second, "formspec.profile.apply", confirm=True)
    answer = {"request": request["id"], "approve": True}
    if ending == "deleted":
        await service.profiles.delete(second.filing, second.applicant)
        await second.do("answer_profile_request", **answer)
        assert (await call)["output"]["filled"] == []
    else:
        if ending == "cancelled":
            await asyncio.sleep(0)
            call.cancel()
            await second.filing.next_change()
        else:
            await second.wait(REQUEST_LIFE)
            assert (await call)["output"]["error"]["code"] == "x-cancelled"
        assert (await second.refused("answer_profile_request", **answer))["code"] == "REQUEST_GONE"
    assert second.view["queue"] == []


async def test_an_agent_can_only_ask_for_details_to_be_learned(service):
    first = await with_profile(service, paths=[])
    call, request = await asking(first, "formspec.profile.learn")
    await first.do("answer_profile_request", request=request["id"], approve=False)
    assert (await call)["output"]["savedConcepts"] == 0
    assert await saved(service, first.filing.id) == {}

    call, request = await asking(first, "formspec.profile.learn")
    await service.profiles.learn(first.filing, first.applicant, ["name", "zip"])
    assert (await call)["output"]["savedConcepts"] == 2
    assert "formspec.profile.apply" in first.tools


async def test_an_edit_keeps_to_the_rules_of_its_question(service):
    second = await another(await with_profile(service))

    async def edit(concept, value):
        await service.profiles.edit(second.filing, second.applicant, concept, value)

    for concept, value, code in (
        ("urn:zip", "1852", "INVALID_VALUE"),
        ("urn:zip", {"a": 1}, "INVALID_VALUE"),
        ("urn:plea", "Guilty", "NOT_FOUND"),
    ):
        with pytest.raises(Refusal, match=code):
            await edit(concept, value)
    await edit("urn:zip", " 02134 ")
    await edit("urn:pin", None)
    assert await saved(service, second.filing.id) == {"name": "Zebrawood", "zip": "02134"}


async def test_it_is_sealed_and_goes_with_the_last_filing(service):
    first = await with_profile(service)
    second = await another(first)
    assert b"Zebrawood" not in folder_bytes(service.settings.data_dir)
    await service.filings.erase(first.filing.id)
    assert await saved(service, second.filing.id) == ANSWERS
    await service.filings.erase(second.filing.id)
    assert await service.access.blobs.get(first.applicant.id, "profile") is None


async def test_rotation_and_restoring_keep_a_profile_unless_it_was_deleted(
    location, offered, tmp_path
):
    backup = tmp_path / "monday.backup"
    async with serving(*location, offered=offered) as service:
        kept, deleted = await with_profile(service), await with_profile(service)
    await rotate_key(*location)
    async with serving(*location, offered=offered) as service:
        await back_up(service.store, backup, TEMPORARY)
        await service.profiles.delete(
            await service.filings.open(deleted.filing.id), deleted.applicant
        )
    await restore(backup, *location, settle, replace=True)
    async with serving(*location, offered=offered) as service:
        assert await saved(service, kept.filing.id) == ANSWERS
        assert await saved(service, deleted.filing.id) == {}
