"""Seeded random forms and our own exports, compared with formspec-py 0.2.0."""

from random import Random

import pytest
from formspec._rust import evaluate_definition, lint

from app.forms import load_form, validation_results
from app.forms.loading.offer import form_paths
from app.resources import FORMS_DIR
from tests.support.definitions import (
    TODAY,
    bind,
    definition,
    evaluated,
    field,
    form_from,
    group,
    problems,
    repeat,
    shape,
)
from tests.support.random_forms import RandomForm, random_data

BUNDLED = form_paths([FORMS_DIR])


def flattened(items, data, prefix=""):
    """formspec-py misreads nested groups."""
    flat = {}
    for item in items:
        value, path = data.get(item.name), prefix + item.name
        if item.repeatable:
            for index, row in enumerate(value):
                flat |= flattened(item.children, row, f"{path}[{index}].")
        elif item.kind == "group":
            flat |= flattened(item.children, value, f"{path}.")
        elif item.name in data:
            flat[path] = value
    return flat


def theirs(document, data):
    clock = {"now_iso": f"{TODAY}T00:00:00"}
    return evaluate_definition(document, data, mode="submit", context=clock)


def verdicts(results):
    return sorted((each["path"], each["code"], each["severity"]) for each in results)


def test_random_forms_give_the_same_results_and_calculations():
    codes, calculations = set(), 0
    for seed in range(400):
        random = Random(seed)
        document = RandomForm(random, portable=True).definition
        form = form_from(document)
        data = random_data(random, form.items)
        ours, other = evaluated(form, **data), theirs(document, flattened(form.items, data))
        assert verdicts(validation_results(ours)) == verdicts(other.results), seed
        for node in ours.walk():
            if node.relevant and node.item.calculate:
                assert node.value == other.data[ours.index_path(node.path)], seed
                calculations += 1
        codes |= {each["code"] for each in other.results}
    assert codes == {"REQUIRED", "CONSTRAINT_FAILED", "SHAPE_FAILED", "MAX_REPEAT"}
    assert calculations > 100


@pytest.mark.parametrize("form_id", BUNDLED)
def test_an_export_passes_its_lint_and_loads_again(form_id):
    form = load_form(BUNDLED[form_id])
    exported = form.exported()
    assert [each for each in lint(exported) if each.severity == "error"] == []
    assert problems(evaluated(form_from(exported))) == problems(evaluated(form))


ROWS = repeat("rows", field("a", "integer"), field("b", "integer"))
HIDDEN = {"relevant": "false", "excludedValue": "null"}
DIFFERENCES = {
    "a section hidden by valid() has no required errors": (
        definition(
            field("a"),
            group("g", field("b")),
            binds=[
                bind("a", required="true"),
                bind("g", relevant="valid($a)"),
                bind("g.b", required="true"),
            ],
        ),
        {},
        [("a", "REQUIRED")],
    ),
    "a group is invalid when a child is": (
        definition(
            group("g", field("a")),
            binds=[bind("g.a", required="true")],
            shapes=[shape("s", "#", "valid($g)")],
        ),
        {},
        [("#", "SHAPE_FAILED"), ("g.a", "REQUIRED")],
    ),
    "required reads the fields of its own row": (
        definition(ROWS, binds=[bind("rows[*].b", required="$a = 1")]),
        {"rows[0].a": 1},
        [("rows[0].b", "REQUIRED")],
    ),
    "composed shapes run in rows": (
        definition(ROWS, shapes=[shape("s", "rows[*].a", **{"or": ["$a = 2", "$b = 2"]})]),
        {"rows[0].a": 1},
        [("rows[0].a", "SHAPE_FAILED")],
    ),
    "excludedValue reaches into a group": (
        definition(
            group("g", field("a")),
            binds=[bind("g", **HIDDEN)],
            shapes=[shape("s", "#", "empty($g.a)")],
        ),
        {"g.a": "x"},
        [],
    ),
    "relevant reads what rows calculate": (
        definition(
            ROWS,
            field("c"),
            binds=[
                bind("rows[*].b", calculate="2"),
                bind("c", relevant="sum($rows[*].b) > 1", required="true"),
            ],
        ),
        {"rows[0].a": 1},
        [("c", "REQUIRED")],
    ),
    "excludedValue holds in rows": (
        definition(
            ROWS, binds=[bind("rows[*].a", **HIDDEN)], shapes=[shape("s", "rows[*].b", "empty($a)")]
        ),
        {"rows[0].a": 1, "rows[0].b": 1},
        [],
    ),
    "an empty repeat has no rows to validate": (
        definition(ROWS | {"minRepeat": 1}, binds=[bind("rows[*].a", required="true")]),
        {"rows": []},
        [("rows", "MIN_REPEAT")],
    ),
}


@pytest.mark.parametrize("name", DIFFERENCES)
def test_where_we_follow_the_specification_instead(name):
    document, data, expected = DIFFERENCES[name]
    assert sorted(problems(evaluated(form_from(document), **data))) == expected
    assert [each[:2] for each in verdicts(theirs(document, data).results)] != expected
