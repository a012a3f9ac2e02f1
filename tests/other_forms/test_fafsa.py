from datetime import date

import pytest

from app.forms import normalize
from tests.other_forms.people import Outcome, student
from tests.support.live import forms

MARRIED = {"maritalStatus": "married", "studentFiled": True}
OLDER = {"birthDate": "1999-05-05", "benefits": ["none"]}
OLDER_FILED = OLDER | {"studentFiled": True}
PARENT_FILED = {"parentMaritalStatus": "remarried", "parentFiled": True, "parentFamilySize": 3}


def outcome(changes, **options):
    return Outcome("fafsa", student() | changes, **options)


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({}, "dependent"),
        ({"birthDate": "2002-12-31"}, "independent"),
        ({"birthDate": "2003-01-01"}, "dependent"),
        ({"maritalStatus": "married"}, "independent"),
        ({"maritalStatus": "remarried"}, "independent"),
        ({"maritalStatus": "separated"}, "dependent"),
        ({"maritalStatus": "widowed"}, "dependent"),
        ({"collegeLevel": "graduate"}, "independent"),
        ({"collegeLevel": "later-year", "hasBachelors": True}, "dependent"),
        ({"circumstances": ["foster-care", "veteran"]}, "independent"),
        ({"homeless": True, "homelessFinding": ["school"]}, "independent"),
        ({"homeless": True, "homelessFinding": ["none"]}, "provisional"),
        ({"homeless": False, "homelessFinding": ["school"]}, "dependent"),
        ({"unusualCircumstances": True}, "provisional"),
        ({"unusualCircumstances": True, "collegeLevel": "graduate"}, "independent"),
        ({"parentsRefuse": True}, "dependent"),
        ({"homeless": True}, None),
        ({"circumstances": None}, None),
        ({"birthDate": None}, None),
    ],
)
def test_dependency(changes, status):
    assert outcome(changes).values["dependency"] == status


@pytest.mark.parametrize(
    ("changes", "signers"),
    [
        ({}, ["parent"]),
        ({"parentsRefuse": True}, []),
        ({"unusualCircumstances": True}, []),
        (MARRIED | {"studentJoint": True}, []),
        (MARRIED | {"studentJoint": False}, ["spouse"]),
        ({"maritalStatus": "married"}, ["spouse"]),
        (PARENT_FILED | {"parentJoint": True}, ["parent"]),
        (PARENT_FILED | {"parentJoint": False}, ["parent", "partner"]),
        ({"parentMaritalStatus": "married"}, ["parent", "partner"]),
        ({"parentMaritalStatus": "together", "parentJoint": True}, ["parent", "partner"]),
        (PARENT_FILED | {"parentJoint": False} | OLDER, []),
    ],
)
def test_who_must_sign(changes, signers):
    assert outcome(changes).values["contributors"] == ["student", *signers]


@pytest.mark.parametrize(
    ("changes", "asked", "skipped"),
    [
        ({}, "parentsRefuse parentBenefits", "familySize benefits studentEarnings studentCash"),
        ({"parentBenefits": ["none"]}, "studentCash", "studentEarnings studentChildSupport"),
        (OLDER, "familySize", "unusualCircumstances parentsRefuse parentSsn studentCash"),
        (OLDER_FILED, "studentEarnings studentChildSupport studentCash", ""),
        (OLDER | {"studentForeignIncome": True}, "studentEarnings studentCash", "studentJoint"),
        (
            OLDER | {"studentFiled": True, "benefits": ["wic"]},
            "",
            "studentChildSupport studentCash",
        ),
        ({"homeless": True, "homelessFinding": ["none"]}, "familySize", "parentsRefuse parentSsn"),
        ({"maritalStatus": "married"}, "studentEarnings spouseSsn", "spouseEarnings"),
        ({}, "parentNoReturn", "parentEarnings parentChildSupport parentCash partnerBirthDate"),
        ({"parentNoReturn": "foreign-return"}, "parentEarnings parentCash", "parentJoint"),
        (PARENT_FILED | {"parentJoint": True}, "partnerBirthDate", "partnerSsn partnerFiled"),
        (PARENT_FILED | {"parentJoint": False, "partnerFiled": True}, "partnerEarnings", ""),
        ({"citizenship": "eligible-noncitizen"}, "aNumber", "preparerName"),
    ],
)
def test_skip_rules(changes, asked, skipped):
    questions = outcome(changes).asked
    assert set(f"{asked} {skipped}".split()) <= forms()["fafsa"].by_key.keys()
    assert questions & set(f"{asked} {skipped}".split()) == set(asked.split())


@pytest.mark.parametrize(
    ("changes", "notice"),
    [
        ({"parentsRefuse": True}, "loan-only"),
        ({"unusualCircumstances": True}, "provisional"),
        ({"citizenship": "neither"}, "not-eligible"),
        ({"studentConsent": False}, "no-consent"),
    ],
)
def test_warnings(changes, notice):
    assert notice in outcome(changes).notices - outcome({}).notices


def test_parents_are_not_counted_as_in_college():
    assert outcome({"parentInCollege": 2}).conflicts == {"parent-more-in-college-than-family"}


def test_a_caseworker_who_helped_is_the_preparer():
    assert outcome({}, facts={"helped": True}).faulty == {"preparerName", "preparerAddress"}


@pytest.mark.parametrize(
    ("day", "state"),
    [
        ("2025-09-30", "not_yet"),
        ("2025-10-01", "open"),
        ("2027-06-30", "open"),
        ("2027-07-01", "closed"),
    ],
)
def test_the_federal_window(day, state):
    assert outcome({}, today=date.fromisoformat(day)).advice.window.state == state


@pytest.mark.parametrize("typed", ["3/2007", "03-2007", "2007-03", " 03 / 2007 "])
def test_a_month_as_people_type_it(typed):
    assert normalize(forms()["fafsa"].by_key["residentSince"], typed) == "03/2007"


def test_a_shared_block_brings_its_notes_to_each_contributor():
    notes = [forms()["fafsa"].by_key[f"{who}Ssn"].notes for who in ("spouse", "parent", "partner")]
    assert [each.item for each in notes] == ["Question 25", "Question 30", "Question 42"]
    assert all(each.sensitive for each in notes)
