from datetime import date
from decimal import Decimal

import pytest

from tests.other_forms.people import Outcome, adult, child, household
from tests.support.live import Watched


def outcome(today=date(2027, 1, 4), **changes):
    return Outcome("school-meals", household() | changes, today=today)


def estimate(size, *incomes, **changes):
    children = [child()] * (size - 1)
    return outcome(children=children, members=[adult(*incomes)], **changes).values["estimate"]


def test_mixed_frequencies_are_turned_into_a_year():
    values = outcome().values
    assert (values["estimate"], values["householdSize"]) == ("reduced", 4)
    assert (Decimal(values["comparedIncome"]["amount"]), values["comparedPer"]) == (44_000, "year")


@pytest.mark.parametrize(
    ("size", "frequency", "state", "free", "reduced"),
    [
        (2, "yearly", "MA", 28_132, 40_034),
        (3, "yearly", "MA", 35_516, 50_542),
        (4, "yearly", "MA", 42_900, 61_050),
        (9, "yearly", "MA", 79_820, 113_590),
        (4, "monthly", "MA", 3_575, 5_088),
        (4, "twice-monthly", "MA", 1_788, 2_544),
        (4, "every-two-weeks", "MA", 1_650, 2_349),
        (4, "weekly", "MA", 825, 1_175),
        (4, "yearly", "AK", 53_625, 76_313),
        (4, "yearly", "HI", 49_335, 70_208),
    ],
)
def test_each_limit_holds_to_the_cent(size, frequency, state, free, reduced):
    amounts = [free, f"{free}.01", reduced, f"{reduced}.01"]
    found = [estimate(size, (amount, frequency), state=state) for amount in amounts]
    assert found == ["free", "reduced", "reduced", "over"]


def test_the_rounded_weekly_limit_counts_only_when_all_pay_is_weekly():
    # Both come to $61,100 a year, which is $50 over the yearly limit.
    assert estimate(4, (1_000, "weekly"), (175, "weekly")) == "reduced"
    assert estimate(4, (1_000, "weekly"), (350, "every-two-weeks")) == "over"


def test_the_childrens_income_counts_until_it_is_hidden():
    earning = {"childIncomes": [{"childAmount": "1500", "childFrequency": "monthly"}]}
    assert outcome(childrenHaveIncome=True, **earning).values["estimate"] == "over"
    assert outcome(childrenHaveIncome=False, **earning).values["estimate"] == "reduced"


def test_hidden_incomes_count_for_nothing():
    found = outcome(members=[adult((9_000, "weekly")) | {"hasIncome": False}])
    assert found.values["estimate"] == "free"
    assert "no-income" in found.notices


def test_a_case_number_covers_everyone_and_skips_income():
    found = outcome(getsAssistance=True, program="snap", caseNumber="4821937")
    assert (found.values["estimate"], found.evaluation.valid) == ("free-case", True)
    assert found.asked.isdisjoint({"memberName", "hasSsn", "comparedIncome"})
    assert outcome(getsAssistance=True, program="snap").faulty == {"caseNumber"}


def test_a_foster_child_does_not_cover_a_sibling():
    mixed = outcome(children=[child(status="foster"), child()]).values
    assert (mixed["estimate"], mixed["coveredChildren"]) == ("reduced", 1)
    baby = {"childName": "Sol", "childInSchool": False}
    alone = outcome(children=[child(status="foster"), baby])
    assert alone.values["estimate"] == "free-status"
    assert "memberName" not in alone.asked


def test_there_is_no_estimate_from_half_the_answers():
    assert estimate(4, (500, None)) is None
    assert estimate(4, (-500, "weekly")) is None
    assert outcome(members=[]).values["estimate"] is None
    assert outcome(state=None).values["estimate"] is None


@pytest.mark.parametrize(
    ("day", "result"),
    [
        ("2026-06-30", "no-limits"),
        ("2026-07-01", "reduced"),
        ("2027-06-30", "reduced"),
        ("2027-07-01", "no-limits"),
    ],
)
def test_the_limits_are_for_one_school_year(day, result):
    assert outcome(date.fromisoformat(day)).values["estimate"] == result


def test_some_child_must_be_in_school():
    babies = [{"childName": "Sol", "childInSchool": False}]
    assert outcome(children=babies).conflicts == {"no-student"}


async def test_an_agent_proposes_members_with_their_incomes_in_one_call(service):
    filing, answers = await Watched.start(service, "school-meals"), household()
    income = {key: answers[key] for key in ("members", "childrenHaveIncome", "hasSsn")}
    calls = [("add-child", each) for each in answers["children"]] + [
        ("set-assistance", {"getsAssistance": False}),
        ("set-household-income", income),
        ("set-contact-details", {"state": "Massachusetts"}),
    ]
    for tool, arguments in calls:
        assert (await filing.call(tool, **arguments))["refused"] == []
    results = (await filing.call("run-eligibility-precheck"))["results"]
    assert results["estimate"] == "Likely reduced-price meals, based on income"
    await filing.accept()
    assert filing.view["fields"]["result.estimate"]["value"] == "reduced"
    assert filing.view["fields"]["result.householdSize"]["value"] == 4
