"""What binds, shapes, variables and instances do."""

from datetime import date
from itertools import count

import pytest

from app.forms import AnswersError, answers_from, response_of, validation_results
from app.forms.response import evaluation_of
from tests.support.definitions import (
    TODAY,
    URL,
    bind,
    evaluated,
    field,
    form_of,
    group,
    problems,
    repeat,
    shape,
)

HOUSEHOLD = form_of(
    group(
        "home",
        repeat(
            "people",
            field("name"),
            repeat("jobs", field("pay", "integer"), field("who"), maxRepeat=2),
            field("earned", "integer"),
            field("running", "integer"),
            minRepeat=1,
        ),
    ),
    field("total", "integer"),
    variables=[{"name": "own", "expression": "sum($jobs[*].pay)", "scope": "people"}],
    binds=[
        bind("home.people[*].jobs[*].who", calculate="parent().name & string(@index)"),
        bind("home.people[*].earned", calculate="@own"),
        bind("home.people[*].running", calculate="(prev().running ?? 0) + $earned"),
        bind(
            "home.people[*].jobs[*].pay",
            constraint="$ > 0",
            constraintMessage="{{$}} for {{$name}}",
        ),
        bind("total", calculate="sum($home.people[*].jobs[*].pay)"),
    ],
)
PEOPLE = [{"name": "Ana", "jobs": [{"pay": 10}, {"pay": 5}]}, {"name": "Bo", "jobs": [{"pay": -1}]}]


def test_nested_repeats_calculate_in_their_own_rows():
    evaluation = evaluated(HOUSEHOLD, people=PEOPLE)
    ana, bo = evaluation.data()["home"]["people"]
    assert [job["who"] for job in ana["jobs"]] == ["Ana1", "Ana2"]
    assert (ana["earned"], bo["earned"], bo["running"], evaluation.data()["total"]) == (
        15,
        -1,
        14,
        14,
    )
    [result] = validation_results(evaluation)
    assert (result["path"], result["message"]) == ("home.people[1].jobs[0].pay", "-1 for Bo")


def test_removing_a_row_leaves_the_others_their_answers():
    evaluation = evaluated(HOUSEHOLD, people=PEOPLE).updated({"home.people[r0]": None})
    [bo] = evaluation.data()["home"]["people"]
    assert (bo["name"], bo["running"]) == ("Bo", -1)
    assert evaluation.resolve("people[0].name") == "home.people[r1].name"


def test_too_few_and_too_many_rows():
    assert problems(evaluated(HOUSEHOLD)) == [("home.people", "MIN_REPEAT")]
    crowded = evaluated(HOUSEHOLD, people=[{"jobs": [{}, {}, {}]}])
    assert problems(crowded) == [("home.people[0].jobs", "MAX_REPEAT")]


def test_relevance_and_readonly_pass_down_and_required_does_not():
    form = form_of(
        field("show", "boolean"),
        group("g", field("a"), field("b")),
        binds=[
            bind("g", relevant="$show", readonly="true", required="true"),
            bind("g.b", required="true"),
        ],
    )
    assert problems(evaluated(form, show=False)) == []
    unanswered = evaluated(form)
    assert problems(unanswered) == [("g.b", "REQUIRED")]
    assert unanswered.nodes["g.a"].readonly


@pytest.mark.parametrize(
    ("rules", "data"),
    [
        ({}, {"echo": "x"}),
        ({"excludedValue": "null"}, {}),
        ({"nonRelevantBehavior": "empty"}, {"a": None, "echo": "x"}),
        ({"nonRelevantBehavior": "keep"}, {"a": "x", "echo": "x"}),
    ],
)
def test_a_hidden_answer(rules, data):
    binds = [bind("a", relevant="false", constraint="false", **rules), bind("echo", calculate="$a")]
    evaluation = evaluated(form_of(field("a"), field("echo"), binds=binds), a="x")
    assert (evaluation.data(), evaluation.valid) == (data, True)


@pytest.mark.parametrize(
    ("profile", "codes"),
    [
        ("live", ["REQUIRED", "continuous"]),
        ("on-submit", ["REQUIRED", "continuous", "submit"]),
        ("on-demand", ["demand"]),
        ("off", []),
    ],
)
def test_a_profile_picks_the_timings(profile, codes):
    timings = ("continuous", "submit", "demand")
    shapes = [shape(each, "a", "false", timing=each, code=each) for each in timings]
    form = form_of(field("a"), binds=[bind("a", required="true")], shapes=shapes)
    assert [code for _, code in problems(evaluated(form), profile)] == codes


def test_a_conflict_names_both_fields_and_only_an_error_blocks():
    order = shape("order", "end", "$end > $start", context={"start": "$start"})
    order["message"] = "{{$end}} is before {{$start}}."
    advice = shape("advice", "#", severity="warning", **{"and": ["order", "$end > today()"]})
    form = form_of(field("start", "date"), field("end", "date"), shapes=[order, advice])
    evaluation = evaluated(form, start="2020-01-02", end="2020-01-01")
    assert evaluation.conflicts[0].paths == ("end", "start")
    assert evaluation.conflicts[0].message("en") == "January 1, 2020 is before January 2, 2020."
    assert response_of(evaluation, "2027-01-04T00:00:00Z", "completed")["status"] == "in-progress"

    fixed = evaluation.updated({"end": "2020-01-03"})
    assert ([each.shape_id for each in fixed.conflicts], fixed.valid) == (["advice"], True)
    assert fixed.on(date(2019, 1, 1)).conflicts == ()


STARTING = form_of(
    field("day", "date", initialValue="=today()"),
    field("id", prePopulate={"instance": "known", "path": "person.id", "editable": False}),
    repeat("rows", field("n", "integer", initialValue=1), minRepeat=2),
    instances={"known": {"data": {"person": {"id": "P7"}}}},
)


def test_a_new_filing_starts_with_initial_values_and_rows():
    ids = (f"r{number}" for number in count())
    assert STARTING.initial_answers(TODAY, ids.__next__) == {
        "day": "2027-01-04", "id": "P7", "rows[r0]": 0, "rows[r0].n": 1,
        "rows[r1]": 1, "rows[r1].n": 1,
    }  # fmt: skip
    assert evaluated(STARTING).nodes["id"].readonly


def test_initial_values_fill_plain_data_but_never_a_response():
    data = {"day": None, "rows": [{}, {"n": 5}]}
    assert evaluation_of(STARTING, data, TODAY, []).data() == {
        "id": "P7",
        "rows": [{"n": 1}, {"n": 5}],
    }
    response = {"definitionUrl": URL, "data": data | {"old": 1}}
    assert evaluation_of(STARTING, response, TODAY, ignored := []).data() == {
        "rows": [{}, {"n": 5}]
    }
    assert ignored == ["old"]


def test_a_section_is_locked_by_a_field_and_never_by_a_conflict():
    form = form_of(
        group("first", field("age", "integer")),
        group("second", field("job")),
        binds=[bind("first.age", required="true"), bind("second", relevant="$age >= 16")],
        shapes=[shape("odd", "first.age", "$ != 99")],
        ombuds={"sections": {"second": {"after": ["age"]}}},
    )
    states = [evaluated(form, age=age).sections["second"] for age in (None, "old", 9, 99)]
    assert [each.state for each in states] == ["locked", "locked", "not_applicable", "complete"]
    assert states[0].why("en") == "This section opens after you answer “Age”."


def test_answers_may_be_nested_or_keyed_by_path_or_bare_key():
    nested = answers_from(HOUSEHOLD, {"home": {"people": [{"name": "Ana"}]}})
    assert nested == {"home.people[r0]": 0, "home.people[r0].name": "Ana"}
    for written in ({"home.people[0].name": "Ana"}, {"people": [{"name": "Ana"}]}, nested):
        assert answers_from(HOUSEHOLD, written) == nested


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ([], "must be a JSON object"),
        ({"totl": 1}, "did you mean `total`"),
        ({"people": "Ana"}, "must be a list of rows"),
        ({"people[0].name": "Ana", "people": [{"name": "Bo"}]}, "answered twice"),
        ({"people[99999999].name": "Ana"}, "more than 10,000 rows"),
        ({"definitionUrl": "urn:other", "data": {}}, "are for urn:other"),
    ],
)
def test_answers_that_do_not_fit_are_refused(document, cause):
    with pytest.raises(AnswersError, match=cause):
        answers_from(HOUSEHOLD, document)
