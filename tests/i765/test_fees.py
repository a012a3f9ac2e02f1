import pytest

from tests.support.i765 import advice, form

ORDINARY = {"abcMember": False, "feeExemption": "none", "i485Fee": "since-april-2024"}
NEVER_PAY = (
    "(a)(3) (a)(8) (a)(10) (c)(1) (c)(4) (c)(7) (a)(16) (a)(19) (a)(20) (c)(25) (c)(31) (c)(40)"
)
# On paper: a first card, a renewal, a replacement. Everyone else pays 520 for each.
TOTALS = {
    **dict.fromkeys(NEVER_PAY.split(), (0, 0, 0)),
    **dict.fromkeys(["(a)(5)", "(a)(7)", "(c)(2)"], (0, 520, 520)),
    **dict.fromkeys(["(c)(9)", "(c)(16)"], (260, 260, 260)),
    **dict.fromkeys(["(a)(12)", "(c)(19)", "(c)(11)"], (1090, 800, 520)),
    "(a)(4)": (570, 280, 0),
    "(c)(8)": (570, 795, 520),
    "(c)(33)": (605, 605, 520),
}


def fee(category, reason="initial", today="2027-01-04", **more):
    answers = {"category": category, "reason": reason, "replacementCause": "lost"}
    return advice(ORDINARY | answers | more, today).fee


@pytest.mark.parametrize("code", [option.value for option in form().by_key["category"].options])
def test_each_categorys_total(code):
    fees = [fee(code, reason) for reason in ("initial", "renewal", "replacement")]
    assert tuple(each.paper for each in fees) == TOTALS.get(code, (520, 520, 520))
    for each in fees:
        assert each.paper - each.online == (50 if each.lines[0].paper == 520 else 0)
    assert fees[0].certain
    assert fees[1].certain


@pytest.mark.parametrize(
    ("postmarked", "first_card", "tps_renewal", "asylum_renewal"),
    [
        ("2025-07-21", 0, 0, 0),
        ("2025-07-22", 550, 275, 275),
        ("2025-12-31", 550, 275, 275),
        ("2026-01-01", 560, 280, 275),
        ("2026-10-15", 560, 280, 275),
        ("2026-10-16", 570, 280, 275),
    ],
)
def test_the_extra_fee_goes_by_date(postmarked, first_card, tps_renewal, asylum_renewal):
    assert fee("(c)(8)", "initial", postmarked).paper == first_card
    assert fee("(a)(12)", "renewal", postmarked).paper == 520 + tps_renewal
    assert fee("(c)(8)", "renewal", postmarked).paper == 520 + asylum_renewal


@pytest.mark.parametrize(
    ("category", "answers", "total"),
    [
        ("(c)(9)", {"i485Fee": "2007-to-march-2024"}, 0),
        ("(c)(9)", {"i485Fee": "other"}, 520),
        ("(c)(9)", {"feeExemption": "t-u-vawa"}, 0),
        ("(c)(14)", {"feeExemption": "juvenile"}, 0),
        ("(c)(11)", {"feeExemption": "military"}, 570),
        ("(a)(12)", {"reason": "replacement", "replacementCause": "uscis-error"}, 0),
    ],
)
def test_exemptions_remove_only_the_filing_fee(category, answers, total):
    assert fee(category, **answers).paper == total


def test_only_the_filing_fee_can_be_waived_and_never_for_daca():
    assert [line.waivable for line in fee("(a)(12)").lines] == [True, False]
    assert fee("(c)(8)").waiver is None
    assert fee("(c)(33)", "renewal").waiver is None


@pytest.mark.parametrize(
    ("state", "guideline", "each_more"),
    [("MA", 15_960, 5_680), ("AK", 19_950, 7_100), ("HI", 18_360, 6_530)],
)
def test_the_waivers_limit_is_150_percent_of_the_guideline_at_home(state, guideline, each_more):
    home = {"mailingState": "TX", "mailingIsPhysical": False, "physicalState": state}
    for waiver in (fee("(c)(26)", mailingState=state).waiver, fee("(c)(26)", **home).waiver):
        assert f"${guideline * 1.5:,.0f} a year" in waiver
        assert f"${each_more * 1.5:,.0f} for each" in waiver


@pytest.mark.parametrize("answers", [{"reason": "replacement"}, {"abcMember": True}])
def test_an_unverified_total_points_to_the_fee_schedule(answers):
    doubtful = fee("(c)(8)", **answers)
    assert not doubtful.certain
    assert "could not confirm" in doubtful.notes[0]
    assert "G-1055" in doubtful.notes[0]


def test_a_total_that_waits_for_an_answer_names_it():
    unknown = fee("(c)(9)", i485Fee=None)
    assert (unknown.certain, unknown.missing) == (False, ["categoryQuestions.i485Fee"])
    assert advice({}).fee is None
