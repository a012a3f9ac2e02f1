import pytest

from app.filing.values import key_of
from app.forms.guidance import Adviser, Briefing
from tests.support.applicants import applicants
from tests.support.i765 import advice, evaluated, form

FOR_EVERYONE = {"photos", "entry", "identity", "last-card"}


def documents(category, reason="initial", **more):
    return [each.id for each in advice({"category": category, "reason": reason} | more).documents]


def notices(category, reason="initial", **more):
    found = advice({"category": category, "reason": reason} | more).notices
    return {notice.id: notice for notice in found}


def test_every_category_has_photos_and_all_but_family_unity_have_evidence_of_their_own():
    without = []
    for answers in applicants().values():
        listed = {document.id for document in advice(answers).documents}
        assert "photos" in listed
        if listed <= FOR_EVERYONE:
            without.append(answers["category"])
    assert without == ["(a)(13)", "(a)(14)"]


@pytest.mark.parametrize(
    ("category", "answers", "expected"),
    [
        ("(c)(3)(C)", {}, "entry last-card i20 stem-degree"),
        ("(c)(3)(C)", {"stemEarlierDegree": True}, "entry last-card i20 stem-degree accreditation"),
        ("(c)(9)", {"i485Filing": "together"}, "identity i485-together"),
        ("(c)(9)", {"i485Filing": "uscis", "reason": "renewal"}, "last-card i485-pending"),
        ("(c)(9)", {"i485Filing": "court"}, "identity i485-in-court"),
        ("(c)(33)", {}, "worksheet daca-request"),
        ("(c)(8)", {"asylumArrested": True}, "entry identity asylum-filing arrest-records"),
        ("(a)(5)", {"hasOtherNames": True}, "entry identity other-names asylum-grant"),
        (
            "(c)(26)",
            {"h4Basis": "ac21"},
            "entry identity own-status marriage spouse-status spouse-ac21",
        ),
    ],
)
def test_the_checklist_follows_the_answers(category, answers, expected):
    assert documents(category, **answers) == ["photos", *expected.split()]


@pytest.mark.parametrize(
    ("notice", "category", "answers", "otherwise"),
    [
        ("asylum-arrest", "(c)(8)", {"asylumArrested": True}, {"asylumArrested": False}),
        ("compelling-arrest", "(c)(36)", {"compellingArrested": True}, {}),
        ("parole-ended", "(c)(11)", {"paroleEnd": "2027-01-03"}, {"paroleEnd": "2027-01-04"}),
        ("k1-ended", "(a)(6)", {"lastArrivalDate": "2026-10-05"}, {}),
        ("no-extension", "(c)(9)", {"reason": "renewal"}, {}),
        ("daca-lapsed", "(c)(33)", {"reason": "renewal", "cardExpiry": "2026-01-03"}, {}),
        ("long-address", "(c)(9)", {"mailingCity": "x" * 21}, {"mailingCity": "x" * 20}),
    ],
)
def test_a_risk_is_warned_of_only_when_it_applies(notice, category, answers, otherwise):
    assert notices(category, **answers)[notice].severity == "warning"
    assert notice not in notices(category, **otherwise)


def test_guidance_that_follows_each_answer_equals_guidance_worked_out_afresh():
    evaluation = evaluated({})
    briefing = Briefing(evaluation, "en")
    for answers in applicants().values():
        theirs = evaluated(answers).answers
        for path in sorted(theirs.keys() | evaluation.answers.keys()):
            before, evaluation = evaluation, evaluation.updated({path: theirs.get(path)})
            if evaluation is not before:
                followed = briefing.follow(evaluation, set(map(key_of, evaluation.changed)))
                assert followed == Adviser.of(form()).advise(evaluation, "en"), path
