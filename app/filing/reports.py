"""Formspec's own documents about a filing, holding only what their reader may see."""

from collections.abc import Iterable

from msgspec.structs import replace

from app.filing.case import Case
from app.filing.sight import MASK, Sight
from app.filing.values import Json, iso_time, key_of
from app.forms import Evaluation, Problem, response_of
from app.forms.response import validation_result


def visible_problems(problems: Iterable[Problem], sight: Sight) -> list[Problem]:
    return [
        problem
        for problem in problems
        if key_of(problem.path) not in sight.unseen
        and not (problem.shape_id and sight.is_private(problem))
    ]


def results_for(
    evaluation: Evaluation, problems: Iterable[Problem], sight: Sight, language: str = "en"
) -> list[dict[str, Json]]:
    """ValidationResults."""
    results = []
    for problem in problems:
        told = replace(problem, message=sight.words(problem))
        results.append(validation_result(evaluation, told, language))
        if sight.masked:
            # A shape's context is any expression, and so may hold any answer.
            results[-1].pop("context", None)
    return results


def response_for(case: Case, filing_id: str, sight: Sight, language: str) -> dict[str, Json]:
    """The committed answers as a Response, which is completed once they are certified."""
    ledger, committed = case.ledger, case.committed
    response = response_of(
        committed,
        iso_time(ledger.last_activity),
        "completed" if ledger.certification else "in-progress",
        id=filing_id,
    )
    results = results_for(committed, committed.report("on-submit"), sight, language)
    return response | {"data": _masked(response["data"], sight), "validationResults": results}


def _masked(data: dict[str, Json], sight: Sight) -> dict[str, Json]:
    shown: dict[str, Json] = {}
    for key, value in data.items():
        item = sight.form.by_key[key]
        if item.repeatable:
            shown[key] = [_masked(row, sight) for row in value]
        elif item.kind == "group":
            shown[key] = _masked(value, sight)
        else:
            shown[key] = MASK if key in sight.masked and value is not None else value
    return shown
