"""A form's new version meets filings in progress."""

import json
import shutil

import pytest

from app.filing.refusals import Refusal
from app.filing.upgrade_view import upgrade_view
from app.forms import load_form
from app.forms.loading.versions import version_order
from tests.support.editions import edition, second_edition
from tests.support.live import AGENT, Watched, serving


async def publish(filing, folder):
    service = filing.service
    await service.library.publish({"permit": load_form(folder)})
    await service.upkeep.see_newer_forms()
    await filing.check_views()


def preview(filing):
    return upgrade_view(filing.filing.case, filing.filing.host, "en")


def effects(filing):
    return {
        (change.get("before") or change["after"])["path"]: change["kind"]
        for change in preview(filing)["changes"]
    }


async def begin(filing):
    await filing.answer(trade="food", name="Ana Diaz", born="2000-01-01", taxNumber="123456789")
    await filing.answer(fined=False, cooks=True, fuel="gas", hasHelpers=True)
    row = (await filing.do("add_row", path="helpers"))["row"]
    await filing.do("answer", path=f"{row}.helperName", value="Cy")
    return row


async def test_a_version_that_affects_no_answer_is_taken_up_by_itself(permit, tmp_path):
    await begin(permit)
    await permit.do("propose", AGENT, path="opening", value="2027-05-01")
    before = dict(permit.view["committed"])
    await publish(permit, edition(tmp_path, "1.1.0", ("Your name", "Your full name")))
    assert (permit.view["form"]["version"], permit.view["outdated"]) == ("1.1.0", False)
    assert (permit.view["committed"], len(permit.view["queue"])) == (before, 1)
    await permit.do("undo")
    assert "Cy" not in permit.view["committed"].values()


async def test_affected_answers_are_listed_and_wait_for_the_applicant(permit, tmp_path):
    row = await begin(permit)
    await permit.certify()
    await publish(permit, second_edition(tmp_path))
    assert (permit.view["outdated"], permit.view["finish"]["packet"]) == (True, False)
    assert effects(permit) == {
        "person.name": "renamed",
        "person.born": "removed",
        "person.taxNumber": "tightened",
        "person.fined": "ask_again",
        "food.fuel": "changed",
        f"{row}.helperName": "renamed",
        f"{row}.hours": "changed",
        "person.stalls": "filled",
    }

    await permit.do("upgrade", digest=preview(permit)["digest"])
    assert permit.answers() == {
        "trade": "food",
        "fullName": "Ana Diaz",
        "taxNumber": "123456789",
        "hasHelpers": True,
        "stalls": 1,
        "cooks": True,
        "fuel": "GAS",
        "assistant": "Cy",
        "minutes": 480,
    }
    assert permit.view["finish"]["certified"] is None
    assert "fullName" in permit.tools["set-person"]["inputSchema"]["properties"]


async def test_proposals_are_checked_against_the_new_version(permit, tmp_path):
    await permit.answer(trade="books", name="Ana")
    await permit.call("set-person", name="Bea", taxNumber="123456789", opening="2027-05-01")
    await publish(permit, second_edition(tmp_path))
    assert preview(permit)["lapsing"] == 2
    await permit.do("upgrade", digest=preview(permit)["digest"])
    assert [card["path"] for card in permit.view["queue"]] == ["person.opening"]
    assert (await permit.call("get-form-status"))["sections"]


async def test_an_upgrade_takes_only_what_was_shown(permit, tmp_path):
    await permit.answer(trade="books", name="Ana")
    await publish(permit, second_edition(tmp_path))
    shown = preview(permit)["digest"]
    await permit.answer(born="2000-01-01")
    assert (await permit.refused("upgrade", digest=shown))["code"] == "ANSWERS_CHANGED"
    refusal = await permit.refused("upgrade", AGENT, digest=preview(permit)["digest"])
    assert refusal["code"] == "FORBIDDEN"


async def test_a_failed_upgrade_changes_nothing(permit, tmp_path):
    await begin(permit)
    before = json.dumps(permit.view["committed"])
    await publish(permit, second_edition(tmp_path, ("target: person.fullName", "target: nowhere")))
    with pytest.raises(Refusal, match="UPGRADE_FAILED"):
        preview(permit)
    assert "nowhere" in (await permit.refused("upgrade", digest=""))["message"]
    assert json.dumps(permit.view["committed"]) == before


async def test_a_skipped_version_s_migration_still_runs(permit, tmp_path):
    await permit.answer(trade="books", name="Ana")
    await publish(permit, second_edition(tmp_path))
    third = [("version: 2.0.0", "version: 3.0.0"), ("migrations:", "x-earlier:")]
    await publish(permit, second_edition(tmp_path / "third", *third))
    await permit.do("upgrade", digest=preview(permit)["digest"])
    assert (permit.view["form"]["version"], permit.answers()["fullName"]) == ("3.0.0", "Ana")


async def test_history_replays_under_its_own_version_and_filings_never_go_back(tmp_path):
    first = edition(tmp_path / "first", "1.0.0")
    async with serving(tmp_path / "data", offered={"permit": load_form(first)}) as service:
        permit = await Watched.start(service)
        await permit.answer(trade="books", born="2000-01-01")
        await publish(permit, second_edition(tmp_path))
        await permit.do("upgrade", digest=preview(permit)["digest"])
    older = load_form(edition(tmp_path / "older", "1.5.0"))
    shutil.rmtree(first)
    async with serving(tmp_path / "data", offered={"permit": older}) as service:
        filing = await service.filings.open(permit.filing.id)
        await service.desk.visit(filing, permit.applicant, "http")
        assert (filing.case.form.version, filing.host.current_form.version) == ("2.0.0", "2.0.0")
        timeline = await service.filings.timeline(filing.id)
        then = await timeline.case_at(3)
        assert then.committed.nodes["person.born"].label("en") == "Date of birth"
        told = await timeline.entries(1, timeline.latest.seq, "auditor", "en")
        assert told[-1]["summary"] == "Moved to version 2.0.0 of the form"


def test_versions_are_ordered_as_numbers_with_previews_first():
    ordered = [
        "1.9",
        "1.10.0",
        "2.0.0-beta.2",
        "2.0.0-beta.10",
        "2.0.0",
        "2025-08-21",
        "2026-01-02",
    ]
    assert sorted(ordered[1::2] + ordered[::2], key=version_order) == ordered
