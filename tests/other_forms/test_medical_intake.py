from datetime import date

import pytest

from app.packet import worksheet_pdf
from tests.other_forms.people import Outcome, patient
from tests.support.live import Watched, forms
from tests.support.packets import packet_of, shown_pages


def outcome(today=date(2027, 1, 4), **changes):
    return Outcome("medical-intake", patient() | changes, today=today)


@pytest.mark.parametrize(
    ("born", "today", "is_minor"),
    [
        ("2009-01-04", "2027-01-04", False),
        ("2009-01-05", "2027-01-04", True),
        ("2008-02-29", "2026-02-28", True),
        ("2008-02-29", "2026-03-01", False),
        ("2027-01-04", "2027-01-04", True),
        ("2027-01-05", "2027-01-04", False),
        (None, "2027-01-04", False),
    ],
)
def test_a_guardian_is_asked_for_until_the_eighteenth_birthday(born, today, is_minor):
    assert ("guardianName" in outcome(date.fromisoformat(today), birthDate=born).asked) == is_minor


def test_each_condition_opens_its_own_follow_ups():
    options = forms()["medical-intake"].by_key["conditions"].options
    base = outcome(conditions=["none"]).asked
    opened = [outcome(conditions=[each.value]).asked - base for each in options[:-1]]
    assert all(opened)
    assert sum(map(len, opened)) == len(set().union(*opened))


def test_none_cannot_stand_beside_a_condition():
    assert "conditions" in outcome(conditions=["asthma", "none"]).faulty


@pytest.mark.parametrize(
    ("changes", "key", "is_asked"),
    [
        ({"birthDate": "2015-01-04"}, "tobacco", True),
        ({"birthDate": "2015-01-05"}, "tobacco", False),
        ({"sex": "male", "pregnancy": "pregnant"}, "weeksPregnant", False),
        ({"sex": "unsaid", "pregnancy": "pregnant"}, "weeksPregnant", True),
        ({"policyHolder": "other"}, "holderName", True),
        ({"policyHolder": "other", "isInsured": False}, "holderName", False),
    ],
)
def test_branches(changes, key, is_asked):
    assert (key in outcome(**changes).asked) == is_asked


def test_answers_that_cannot_both_be_right():
    assert outcome(usesInsulin=True, takesMedicines=False).conflicts == {"insulin-not-listed"}
    operations = [{"operationName": "Tonsils", "operationYear": 1989}]
    assert outcome(hadOperations=True, operations=operations).conflicts == {
        "operation-before-birth"
    }


async def test_an_urgent_symptom_alerts_both_before_anything_is_accepted(service):
    filing = await Watched.start(service, "medical-intake")
    assert "alerts" not in await filing.call("set-visit-reason", urgentSymptoms=["none"])
    assert "visit.emergencyAlert" not in filing.view["fields"]

    result = await filing.call("set-visit-reason", urgentSymptoms=["chest-pain"])
    [alert] = result["alerts"]
    assert "911" in alert and "nobody is watching" in alert
    assert (await filing.call("get-form-status"))["alerts"] == [alert]
    assert "visit.emergencyAlert" in filing.view["fields"]
    assert filing.view["committed"] == {}


def test_the_alerts_are_on_the_worksheets_first_page():
    answers = patient() | {"urgentSymptoms": ["self-harm"]}
    first = shown_pages(worksheet_pdf(packet_of(forms()["medical-intake"], answers)))[0]
    assert "Call 911 or go to an emergency room now" in first
    assert "988" in first
