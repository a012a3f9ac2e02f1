import pytest

from app.filing.values import key_of
from tests.support.i765 import evaluated, form


def status(category, current, **more):
    return {"category": category, "currentStatus": current, **more}


INITIAL = {"reason": "initial"}
BORN = {"birthDate": "2000-01-01"}

# The first two answers of each case are the ones that disagree.
ERRORS = {
    "f1-status": status("(c)(3)(B)", "H-1B"),
    "m1-status": status("(c)(6)", "F-1"),
    "j2-status": status("(c)(5)", "J-1"),
    "b1-status": status("(c)(17)(iii)", "B-2"),
    "k1-status": status("(a)(6)", "K-3"),
    "h4-status": status("(c)(26)", "F-1", filingWithI539=False),
    "compelling-status": status("(c)(35)", "F-1", **INITIAL),
    "resident-does-not-file": status("(a)(12)", "permanent-resident"),
    "k1-not-renewable": {"category": "(a)(6)", "reason": "renewal"},
    "family-unity-replaces-only": {"category": "(a)(13)"} | INITIAL,
    "earlier-card-needs-earlier-filing": {"filedBefore": False, "reason": "renewal"}
    | {"category": "(c)(9)"},
    "stem-follows-opt": {"filedBefore": False, "category": "(c)(3)(C)"} | INITIAL,
    "spouse-is-married": {"category": "(a)(18)", "maritalStatus": "single"},
    "relationship-fits-marriage": {"principalRelationship": "child", "maritalStatus": "married"}
    | {"category": "(c)(36)"},
    "h4-needs-a-basis": {"h4Basis": "neither", "category": "(c)(26)"},
    "retiree-spouse": {"cnmiCertificate": "retiree", "category": "(c)(12)"},
    "parole-in-expedited-removal": {"expeditedRemoval": True, "category": "(c)(11)"} | INITIAL,
    "compelling-after-i485": {"filedI485": True, "category": "(c)(35)"} | INITIAL,
    "i485-fee-not-yet-paid": {"i485Fee": "2007-to-march-2024", "i485Filing": "together"}
    | {"category": "(c)(9)"},
    "abc-nationality": {"abcMember": True, "citizenship": "Honduras", "category": "(c)(8)"},
    "compact-nationality": {"category": "(a)(8)", "citizenship": "Venezuela"},
    "second-citizenship-differs": {"secondCitizenship": "Peru", "citizenship": "Peru"},
    "citizen-does-not-file": {"citizenship": "Peru", "secondCitizenship": "United States"},
    "arrival-after-birth": {"lastArrivalDate": "1999-12-31"} | BORN,
    "passport-after-birth": {"passportExpiry": "1999-12-31"} | BORN,
    "asylum-after-birth": {"asylumReceived": "1999-12-31", **BORN, "category": "(c)(8)"} | INITIAL,
    "card-after-birth": {"cardExpiry": "1999-12-31", **BORN, "reason": "renewal"},
}
WARNINGS = {
    "k3-status": status("(a)(9)", "K-1"),
    "e-status": status("(a)(17)", "L-2"),
    "l2-status": status("(a)(18)", "H-4"),
    "refugee-status": status("(a)(3)", "parolee"),
    "asylee-status": status("(a)(5)", "asylum-pending"),
    "resident-with-a-case": status("(c)(10)", "permanent-resident"),
    "protected-and-adjusting": status("(c)(9)", "asylee"),
    "asylum-already-granted": status("(c)(8)", "asylee"),
    "tps-already-granted": status("(c)(19)", "TPS"),
    "lives-at-a-po-box": {"mailingIsPhysical": True, "mailingStreet": "P.O. Box 7"},
    "military-mail": {"mailingCity": "APO", "mailingState": "NY"},
}
UNUSUAL = {
    "ssn-pattern": {"ssn": "912345678"},
    "everify-length": {"stemEverifyNumber": "12-3456789", "category": "(c)(3)(C)"},
    "i485-receipt-prefix": {"i485Receipt": "ZZZ0912345678", "i485Filing": "uscis"}
    | {"category": "(c)(9)"},
    "spouse-receipt-prefix": {"spouseReceipt": "ZZZ0912345678", "category": "(c)(26)"},
    "i140-receipt-prefix": {"i140Receipt": "ZZZ0912345678", "category": "(c)(35)"},
}


def test_every_shape_has_a_case():
    assert set(form().plan.shapes) == {*ERRORS, *WARNINGS, *UNUSUAL}


@pytest.mark.parametrize("shape", ERRORS | WARNINGS)
def test_a_conflict_names_both_fields(shape):
    answers = (ERRORS | WARNINGS)[shape]
    [conflict] = evaluated(answers).conflicts
    assert conflict.shape_id == shape
    assert conflict.severity == ("error" if shape in ERRORS else "warning")
    assert set(map(key_of, conflict.paths)) == set(list(answers)[:2])


@pytest.mark.parametrize("shape", UNUSUAL)
def test_an_unusual_number_warns_and_never_blocks(shape):
    evaluation = evaluated(UNUSUAL[shape])
    [warning] = evaluation.conflicts
    assert (warning.shape_id, warning.severity) == (shape, "warning")
    assert evaluation.nodes[warning.path].problems == ()


def test_a_conflict_spells_out_its_dates():
    [conflict] = evaluated(ERRORS["arrival-after-birth"]).conflicts
    assert "(December 31, 1999)" in conflict.message("en")
    assert "(January 1, 2000)" in conflict.message("en")


@pytest.mark.parametrize("number", [8, 9, 10, 14, 18, 19, 33])
def test_a_category_that_rests_on_a_filing_is_never_blocked_by_status(number):
    for option in form().by_key["currentStatus"].options:
        conflicts = evaluated(status(f"(c)({number})", option.value)).conflicts
        assert "error" not in [each.severity for each in conflicts], option.value


@pytest.mark.parametrize(
    "answers",
    [
        status("(c)(26)", "F-1", filingWithI539=True),
        status("(c)(35)", "none", reason="renewal"),
        {"category": "(a)(3)", "reason": "renewal", "filedBefore": False},
        {"category": "(a)(8)", "citizenship": "Japan", "secondCitizenship": "Palau"},
        {"lastArrivalDate": "2000-01-01"} | BORN,
    ],
)
def test_the_rules_exceptions_are_allowed(answers):
    assert evaluated(answers).conflicts == ()
