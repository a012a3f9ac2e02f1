"""The invented people, on whatever day the demo is run."""

import shutil
from datetime import UTC, datetime

import pytest

from app.demo.script import SCRIPT_FILE, as_of, find_script
from app.demo.site import open_clinic
from app.filing.view import view_of
from app.forms import FormError, load_form
from app.resources import FORMS_DIR

DAYS = ["2026-12-31T23:59", "2028-02-29T00:01", "2041-07-15T12:00"]


def seen(filing):
    return view_of(filing.case, filing.host, "applicant", "en")


def stage_of(view):
    window = view["guidance"]["window"]
    if view["finish"]["packet"]:
        return "packet"
    if view["finish"]["ready"]:
        return "ready"
    if view["conflicts"]:
        return "conflict"
    if window["daysLeft"] is not None:
        return f"{window['daysLeft']} days left"
    return "suggestions" if view["queue"] else window["state"]


@pytest.mark.parametrize("day", DAYS)
async def test_the_clients_and_the_walkthrough_are_the_same_on_any_day(tmp_path, day):
    now = int(datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp() * 1000)
    addresses = "http://localhost", "http://vault.localhost"
    async with open_clinic(tmp_path, *addresses, now=lambda: now) as clinic:
        service, script, stages = clinic.service, clinic.script, []
        for filing_id in clinic.devices:
            filing = await service.filings.open(filing_id)
            await filing.refresh()
            view = seen(filing)
            stages.append(stage_of(view))
            fields = view["fields"].values()
            assert {p["code"] for each in fields for p in each.get("problems", ())} <= {"REQUIRED"}
        assert stages == ["suggestions", "5 days left", "conflict", "not_yet", "ready", "packet"]

        (file,) = await clinic.new_applicant("Laptop")
        refused = []
        for step in script.walkthrough.steps[:-2]:
            arguments = as_of(step.input, script.written_on, file.filing.case.today)
            result = await service.desk.call_tool(
                file.filing, file.applicant, "guided", step.tool, arguments, "walkthrough"
            )
            assert not result["isError"], result
            refused += [each["path"].split(".")[-1] for each in result["output"].get("refused", ())]
        assert refused == list(script.walkthrough.mistake)
        await file.accept()
        assert seen(file.filing)["guidance"]["window"]["state"] == "open"
        await file.certify(script.walkthrough.name)


def test_the_script_is_no_part_of_its_form(tmp_path):
    form_id, _ = find_script(FORMS_DIR)
    bare = shutil.copytree(FORMS_DIR / form_id, tmp_path / form_id)
    (bare / SCRIPT_FILE).unlink()
    assert load_form(bare).digest == load_form(FORMS_DIR / form_id).digest


def test_a_broken_script_is_named_with_its_fault(tmp_path):
    (tmp_path / "permit").mkdir()
    (tmp_path / "permit" / SCRIPT_FILE).write_text("writtenOn: soon")
    with pytest.raises(FormError, match=r"(?s)demo\.yaml.*writtenOn"):
        find_script(tmp_path)
