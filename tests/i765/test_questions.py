"""The questions themselves: their help, the values they take and the branches they open."""

import unicodedata
from functools import cache

import pytest
from pypdf import PdfReader

from app.forms import normalize
from tests.support.applicants import applicants, stem_opt
from tests.support.i765 import advice, asked, evaluated, form, node
from tests.support.i765_packets import APPLICANTS
from tests.support.needs import public_data

FIELDS = {key: item for key, item in form().by_key.items() if item.kind == "field"}
CATEGORIES = [option.value for option in FIELDS["category"].options]


@cache
def someone_asked():
    """For each field, an evaluation in which it applies."""
    people = [*applicants().values(), *APPLICANTS.values()]
    abroad = APPLICANTS["asylum"] | {"interpreterCountry": "Canada"}
    evaluations = [*map(evaluated, [*people, abroad]), evaluated(stem_opt(), language="es")]
    return {key: evaluation for evaluation in evaluations for key in asked(evaluation)}


def typed(key, value):
    """The field after someone to whom it applies types this."""
    evaluation = someone_asked()[key]
    path = node(evaluation, key).path
    return evaluation.updated({path: normalize(FIELDS[key], value)}).nodes[path]


@pytest.mark.parametrize("key", FIELDS)
def test_a_field_has_a_rule_a_place_to_look_and_a_valid_example(key):
    notes = FIELDS[key].notes
    assert notes.rule("en")
    assert notes.where_to_find("en")
    answered = typed(key, notes.example)
    assert answered.value is not None
    assert answered.problems == ()


WRITTEN = {
    ("ssn", "123456789"): ["123-45-6789 ", "123 45 6789", "123–45–6789", "１２３４５６７８９"],
    ("aNumber", "001234567"): ["1234567", "A1234567", "a-123-4567", "A# 001 234 567"],
    ("category", "(c)(3)(B)"): ["C03B", "c3b", "(C)(3)(b)", "c-3-b", "(c)(3)(i)(B)"],
    ("category", "(a)(12)"): ["A12", "a 12"],
    ("category", "(c)(9)"): ["C09", "C09P", "c9"],
    ("category", "(c)(3)(iii)"): ["c3iii"],
    ("category", "(c)(33)"): ["C33"],
    ("category", "(c)(17)(ii)"): ["C172", "c 17 ii"],
    ("mailingState", "MA"): ["Massachusetts", "ma", " MASSACHUSETTS "],
    ("mailingState", "PR"): ["puerto rico", "P.R."],
    ("mailingState", "DC"): ["Washington, D.C."],
    ("mailingState", "AE"): ["Armed Forces Europe"],
    ("mailingZip", "01852"): ["01852-1234", "01852 "],
    ("mailingUnit", "4B"): ["Apt. 4b", "#4B", "unit 4B"],
    ("citizenship", "Mexico"): ["México", "MEXICO", "MX"],
    ("citizenship", "South Korea"): ["south korea", "Republic of Korea"],
    ("citizenship", "Stateless"): ["stateless", "none"],
    ("birthCountry", "Soviet Union"): ["USSR"],
    ("birthCountry", "Burma"): ["burma"],
    ("birthDate", "2000-03-04"): ["March 4, 2000", "4 mar 2000", "4 de marzo de 2000", "2000-3-4"],
    ("birthDate", "2000-03-24"): ["03/24/2000", "24/03/2000"],
    ("currentStatus", "H-1B"): ["h1b", "H1-B", "H-1B worker"],
    ("currentStatus", "none"): ["No status"],
    ("sex", "female"): ["F", "Female"],
    ("daytimePhone", "9785550142"): ["(978) 555-0142", "+1 978.555.0142", "1-978-555-0142"],
    ("email", "ana@example.org"): [" Ana@Example.org "],
    ("sevisNumber", "N0012345678"): ["n0012345678", "0012345678", "N-001 234 5678"],
    ("i94Number", "123456789A1"): ["123456789 a1"],
    ("i485Receipt", "IOE0912345678"): ["ioe-091-234-5678"],
    ("stemCipCode", "11.0701"): ["110701", "11,0701"],
    ("fatherName", "Unknown"): ["unknown", "I don’t know", "desconocido"],
    ("hasOtherNames", False): ["No", "n"],
    ("applicantDelayDays", 12): ["12", " 12 "],
    ("familyName", "O’Néill-Peña"): [unicodedata.normalize("NFD", "O’Néill-Peña")],
    ("familyName", "សុខា"): [" សុខា "],
    ("middleName", "Na"): ["Na"],
}


@pytest.mark.parametrize(
    ("key", "stored", "written"),
    [(key, stored, each) for (key, stored), ways in WRITTEN.items() for each in ways],
)
def test_a_value_is_taken_as_people_write_it(key, stored, written):
    answered = typed(key, written)
    assert (answered.value, answered.problems) == (stored, ())


@pytest.mark.parametrize("code", CATEGORIES)
def test_every_category_is_taken_as_a_card_spells_it(code):
    letter, number, *rest = code.strip("()").split(")(")
    assert typed("category", f"{letter}{number:0>2}{''.join(rest)}".upper()).value == code


@pytest.mark.parametrize(
    ("key", "written", "cause"),
    [
        ("birthDate", "03/04/2000", "March 4, 2000"),
        ("birthDate", "03/04/2000", "April 3, 2000"),
        ("birthDate", "2027-01-05", "future"),
        ("asylumReceived", "2027-01-05", "future"),
        ("programEnd", "May 17, 2207", "year"),
        ("ssn", "1234567890", "exactly 9 digits"),
        ("aNumber", "A123456", "7, 8 or 9 digits"),
        ("onlineAccountNumber", "A123456789", "not your A-Number"),
        ("spouseReceipt", "WAC26123", "3 letters and then 10 digits"),
        ("i94Number", "12345678", "11 digits"),
        ("mailingZip", "1852", "5 digits"),
        ("physicalStreet", "P.O. Box 9", "PO box"),
        ("daytimePhone", "555-0142", "area code"),
        ("applicantDelayDays", -1, "from 0"),
        ("middleName", "n/a", "Leave this empty"),
        ("otherGiven", "None", "Leave this empty"),
        ("passportNumber", "none", "Leave this empty"),
        ("passportNumber", "N/A", "Leave this empty"),
    ],
)
def test_a_wrong_or_ambiguous_value_is_asked_back_with_its_cause(key, written, cause):
    [problem] = typed(key, written).problems
    assert cause in problem.message("en")


@pytest.mark.parametrize(
    "changes",
    [
        {"familyName": "Wulandari", "givenName": None},
        {"mailingStreet": "PSC 2 Box 14", "mailingCity": "APO", "mailingState": "AE"},
        {"mailingCareOf": "Urb. Las Gladiolas", "mailingCity": "San Juan", "mailingState": "PR"},
        {"mailingCity": "Hagåtña", "mailingState": "Guam", "mailingZip": "96910"},
        {"passportExpiry": "2020-01-01"},
    ],
)
def test_less_common_people_can_finish(changes):
    assert evaluated(stem_opt() | changes).report() == []


def test_the_states_are_those_in_the_official_forms_list():
    boxes = PdfReader(public_data("uscis/i-765.pdf")).get_fields()
    listed = {value.strip() for value, _ in boxes["form1[0].Page2[0].Pt2Line5_State[0]"]["/Opt"]}
    assert {option.value for option in FIELDS["mailingState"].options} == listed - {""}


@pytest.mark.parametrize("reason", ["initial", "replacement", "renewal"])
def test_only_five_categories_add_items_to_the_official_form(reason):
    added = {}
    for code in CATEGORIES:
        keys = asked(evaluated({"reason": reason, "category": code}))
        items = [FIELDS[key] for key in keys if FIELDS[key].section == "categoryQuestions"]
        if printed := [item.notes.item.split()[-1] for item in items if item.notes.item]:
            added[code] = printed
    assert added == {
        "(c)(3)(C)": ["28.a", "28.b", "28.c"],
        "(c)(8)": ["6", "30"],
        "(c)(26)": ["29"],
        "(c)(35)": ["31.a", "31.b"],
        "(c)(36)": ["31.a", "31.b"],
    }


def test_arrests_and_consent_are_for_the_applicant_alone():
    human_only = {key for key, item in FIELDS.items() if item.notes.human_only}
    assert human_only == {"asylumArrested", "compellingArrested", "ssaConsent"}


def test_wanting_a_social_security_card_needs_both_parents_and_consent():
    assert "no longer asks" in FIELDS["wantsSsnCard"].hint("en")
    assert evaluated(stem_opt()).sections["socialSecurity"].missing == ()
    wanting = stem_opt() | {"wantsSsnCard": True}
    assert evaluated(wanting).sections["socialSecurity"].missing == (
        "socialSecurity.fatherName",
        "socialSecurity.motherName",
        "socialSecurity.ssaConsent",
    )
    parents = {"fatherName": "unknown", "motherName": "Meena Iyer"}
    assert evaluated(wanting | parents | {"ssaConsent": False}).valid


def test_someone_working_in_spanish_is_asked_about_an_interpreter():
    assert "usedInterpreter" not in asked(evaluated(stem_opt()))
    assert not evaluated(stem_opt(), language="es").valid
    interpreted = evaluated(stem_opt() | {"usedInterpreter": True}, language="es")
    assert "interpreterLanguage" in asked(interpreted)


@pytest.mark.parametrize("name", applicants())
def test_hidden_answers_drive_nothing(name):
    answers = applicants()[name]
    before = evaluated(answers)
    hidden = [each for each in before.walk() if each.item.key in FIELDS and not each.relevant]
    for flag, choice in ((True, 0), (False, -1)):
        stray = {}
        for each in hidden:
            options = each.item.options
            example = options[choice].value if options else each.item.notes.example
            if "[" not in each.path:
                stray[each.item.key] = flag if each.item.data_type == "boolean" else example
        after = evaluated(answers | stray)
        assert len(after.answers) > len(before.answers)
        assert (asked(after), after.data()) == (asked(before), before.data())
        assert after.report() == before.report()
        assert advice(answers | stray) == advice(answers)
