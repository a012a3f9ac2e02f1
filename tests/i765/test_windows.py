import json
from datetime import date, timedelta

import msgspec
import pytest

from tests.support.i765 import advice
from tests.support.needs import public_data

DAY = timedelta(days=1)


def first(category, **dates):
    return {"reason": "initial", "category": category, **dates}


def renewal(category):
    return {"reason": "renewal", "category": category, "cardExpiry": "2027-09-30"}


def opt(recommended):
    return first("(c)(3)(B)", programEnd="2027-05-17", dsoRecommendation=recommended)


def stem(recommended):
    return first("(c)(3)(C)", cardExpiry="2027-07-07", dsoRecommendation=recommended)


def asylum(delay):
    return first("(c)(8)", asylumReceived="2026-08-05", applicantDelayDays=delay)


# answers, first day, last day, whether the first day binds
WINDOWS = {
    "OPT before": (first("(c)(3)(A)", firstAcademicYearEnd="2027-05-07"), "2027-02-06", None, True),
    "OPT, recommended early": (opt("2027-02-01"), "2027-02-16", "2027-03-03", True),
    "OPT, 30 days": (opt("2027-04-01"), "2027-04-01", "2027-05-01", True),
    "OPT, recommended late": (opt("2027-07-01"), "2027-07-01", "2027-07-16", True),
    "STEM, recommended early": (stem("2027-03-01"), "2027-04-08", "2027-04-30", True),
    "STEM, 60 days": (stem("2027-04-20"), "2027-04-20", "2027-06-19", True),
    "STEM, recommended late": (stem("2027-06-20"), "2027-06-20", "2027-07-07", True),
    "M-1, leap year": (first("(c)(6)", programEnd="2028-03-01"), "2027-12-02", "2028-02-29", True),
    "asylum": (asylum(0), "2027-01-02", None, True),
    "asylum, delayed": (asylum(45), "2027-02-16", None, True),
    "compelling": (renewal("(c)(35)"), "2027-04-03", "2027-09-29", False),
    "compelling, family": (renewal("(c)(36)"), "2027-04-03", "2027-09-29", False),
    "DACA": (renewal("(c)(33)"), "2027-05-03", None, False),
    "asylum renewal": (renewal("(c)(8)"), "2027-04-03", None, False),
    "other renewal": (renewal("(c)(26)"), "2027-04-03", None, False),
}


@pytest.mark.parametrize("case", WINDOWS)
def test_both_ends_of_a_window_are_days_on_which_to_file(case):
    answers, *ends, binding = WINDOWS[case]
    opens, closes = (end and date.fromisoformat(end) for end in ends)
    early = advice(answers, opens - DAY).window
    assert (early.state, early.opens, early.closes) == ("not_yet", opens, closes)
    assert early.binding is binding
    assert ("advice, not a rule" in early.summary) is not binding
    assert advice(answers, opens).window.state == "open"
    if closes:
        last, late = (advice(answers, day).window for day in (closes, closes + DAY))
        assert (last.state, last.days_left) == ("open", 0)
        assert (late.state, late.binding) == ("closed", True)
    else:
        assert advice(answers, opens + 1000 * DAY).window.state == "open"


def test_public_cases():
    for case in json.loads(public_data("i-765-cases.json").read_bytes())["windows"]:
        window = msgspec.to_builtins(advice(case["answers"], case["today"]).window)
        assert {key: window[key] for key in case["window"]} == case["window"], case["note"]


@pytest.mark.parametrize(("category", "day"), [("(c)(33)", "2027-06-02"), ("(c)(8)", "2027-07-02")])
def test_a_suggested_day_does_not_close_a_window(category, day):
    window = advice(renewal(category), "2027-08-01").window
    assert (window.state, str(window.recommended_by)) == ("open", day)
    assert "as soon as you can" in window.summary


@pytest.mark.parametrize("answers", [opt(None), stem(None), opt("03/04/2027")])
def test_a_missing_recommendation_is_named_and_never_counts_as_open(answers):
    window = advice(answers, "2027-05-01").window
    assert (window.state, window.binding) == ("unknown", True)
    assert window.missing == ["categoryQuestions.dsoRecommendation"]
    assert "When did your school recommend this OPT?" in window.summary


def test_missing_days_of_delay_are_named():
    assert advice(asylum(None)).window.missing == ["categoryQuestions.applicantDelayDays"]


def test_a_recommendation_too_early_for_any_day_says_so():
    assert "no day on which you can file" in advice(opt("2027-01-01")).window.summary


def test_a_stale_recommendation_sends_the_student_back_while_there_is_time():
    def notes(today):
        return " ".join(advice(opt("2027-04-01"), today).window.notes)

    assert "may let you file by July 16, 2027. We could not confirm" in notes("2027-07-16")
    assert "may let you file" not in notes("2027-07-17")


def test_the_asylum_clock_marks_day_180_and_a_recommended_approval_skips_it():
    assert advice(asylum(45)).window.marks[-1].date == date(2027, 3, 18)
    assert advice(asylum(45) | {"asylumRecommended": True}).window.state == "none"


@pytest.mark.parametrize("answers", [first("(a)(12)"), first("(c)(19)"), renewal("(a)(12)")])
def test_tps_dates_are_left_to_the_countrys_notice(answers):
    window = advice(answers).window
    assert (window.state, window.binding, window.opens) == ("unknown", False, None)
    assert window.source.url == "https://www.uscis.gov/tps"


@pytest.mark.parametrize(
    "answers", [first("(c)(9)"), first("(c)(35)"), opt("2020-01-01") | {"reason": "replacement"}]
)
def test_other_cases_have_no_window(answers):
    window = advice(answers).window
    assert (window.state, window.binding) == ("none", False)


def test_guidance_over_120_days_old_says_so():
    as_of = advice({}).as_of
    assert not advice({}, as_of + 120 * DAY).stale
    assert advice({}, as_of + 121 * DAY).stale
