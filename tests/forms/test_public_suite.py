"""Formspec's shared suite and example definitions."""

import json
import shutil

import pytest
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from app.fel import evaluate, from_json
from app.forms import load_form, response_of, validation_report
from app.forms.response import evaluation_of
from tests.support.definitions import TODAY, problems
from tests.support.needs import public_data

DATA = public_data("formspec")
NOW = f"{TODAY}T09:00:00Z"
RESULT_KEYS = ("path", "code", "severity", "constraintKind", "source", "shapeId", "constraint")


def read(path):
    return json.loads((DATA / path).read_bytes())


SUITE = [read(file) for file in sorted((DATA / "tests/conformance/suite").glob("*.json"))]
SCHEMAS = Registry().with_resources(
    (schema["$id"], Resource.from_contents(schema))
    for schema in map(read, (DATA / "schemas").glob("*.schema.json"))
    if "$id" in schema and "$schema" in schema
)


def cases(*kinds):
    return pytest.mark.parametrize(
        "case", [each for each in SUITE if each.get("kind") in kinds], ids=lambda each: each["id"]
    )


def conforms(document, schema):
    Draft202012Validator(read(f"schemas/{schema}.schema.json"), registry=SCHEMAS).validate(document)


def outline(results):
    return sorted([str(each.get(key)) for key in RESULT_KEYS] for each in results)


@cases("FEL_EVALUATION")
def test_an_expression_case(case):
    data = {each["key"]: each["value"] for each in case.get("fields", ())}
    assert evaluate(case["expression"], data)[0] == from_json(case["expected"]["value"])


@cases("VALIDATION_REPORT", "RESPONSE_VALIDATION")
def test_a_validation_case(case, tmp_path):
    source = DATA / case["definitionPath"]
    for file in [*source.parent.glob("*.json"), *(DATA / each for each in case["registryPaths"])]:
        shutil.copyfile(file, tmp_path / file.name)
    form = load_form(tmp_path / source.name if source.stem != "definition" else tmp_path)
    answers = case.get("inputData") or read(case["payloadPath"])
    evaluation = evaluation_of(form, answers, TODAY, [])

    report = validation_report(evaluation, NOW)
    expected = case["expected"].get("report", case["expected"])
    assert outline(report["results"]) == outline(expected["results"])
    assert (report["valid"], report["counts"]) == (expected["valid"], expected["counts"])
    conforms(report, "validation-report")
    conforms(response_of(evaluation, NOW), "response")


FORMS = {
    "invoice": "invoice",
    "clinical-intake": "clinical-intake",
    "grant-application": "grant-application",
    "grant-report": "grant-report/tribal-short.definition.json",
}


@pytest.mark.parametrize(
    "fixture", sorted(DATA.glob("examples/*/fixtures/*.json")), ids=lambda file: file.name
)
def test_an_example_response_survives_export_and_import(fixture):
    form = load_form(DATA / "examples" / FORMS[fixture.parents[1].name])
    evaluation = evaluation_of(form, read(fixture), TODAY, [])
    exported = response_of(evaluation, NOW)
    conforms(exported, "response")
    again = evaluation_of(form, exported, TODAY, ignored := [])
    assert (again.data(), problems(again), ignored) == (exported["data"], problems(evaluation), [])
