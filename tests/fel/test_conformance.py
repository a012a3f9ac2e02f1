"""Formspec's public FEL cases."""

import json
from datetime import date
from decimal import Decimal

import pytest

from app.fel import evaluate, from_json, to_text
from tests.support.needs import public_data

LINES = public_data("formspec/fel-conformance.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
SEMANTICS = json.loads(
    public_data("formspec/tests/conformance/fel-function-semantics.json").read_text("utf-8")
)
KINDS = {"FEL_UNDEFINED_FUNCTION": "UndefinedFunction"}


def test_the_whole_corpus_is_read():
    assert len(CASES) == 251


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["expression"])
def test_conformance_case(case):
    value, found = evaluate(case["expression"], case["environment"], now=date(2026, 3, 20))
    expected = from_json(case["expectedValue"])
    # The corpus writes dates, and numbers too long for a float, as strings.
    if isinstance(value, date) or (isinstance(value, Decimal) and len(to_text(value)) > 17):
        value = to_text(value)
    assert (type(value), value) == (type(expected), expected)
    assert [KINDS[d.code] for d in found if d.code in KINDS] == case["expectedDiagnosticKinds"]


@pytest.mark.parametrize("case", SEMANTICS, ids=lambda case: case["id"])
def test_function_semantics(case):
    value, found = evaluate(case["expr"], case["data"])
    assert value == from_json(case["expected_value"])
    assert [d.code for d in found] == case.get("expected_diagnostic_codes", [])
