"""Answers to and from the documents that other Formspec tools exchange."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from typing import Literal

from app.fel import to_json
from app.forms.evaluation import Evaluation
from app.forms.form import Form
from app.forms.model import Json, Problem, Profile
from app.forms.paths import ROOT, ROW_ID, rows_of
from app.forms.rules.graph import Slot
from app.forms.rules.scope import suggestion
from app.forms.starting import with_initial_values

MAX_ROWS = 10_000


class AnswersError(ValueError):
    """A document of answers that does not fit its form."""


def answers_from(form: Form, document: Json, unknown: list[str] | None = None) -> dict[str, Json]:
    """From a Response, nested data, or an object keyed by path or by bare key.

    A key that the form lacks raises AnswersError, unless there is an `unknown` list to add it to.
    """
    return _read(form, document, unknown).answers


def evaluation_of(form: Form, document: Json, today: date, ignored: list[str]) -> Evaluation:
    """A Response is taken as it stands, and keys that the form lacks are added to `ignored`.

    Anything else starts a response, so fields that it does not mention get their initial values.
    """
    if _is_response(document):
        return Evaluation.of(form, answers_from(form, document, ignored), today)
    reader = _read(form, document, None)
    evaluation = Evaluation.of(form, reader.answers, today)
    state = evaluation.state()
    fields = [
        (slot, rows) for slot in form.plan.binds.initial for rows in state.instances(slot, ROOT)
    ]
    unmentioned = [each for each in fields if each[1][-1] + each[0].suffix not in reader.mentioned]
    return with_initial_values(evaluation, unmentioned)


def _is_response(document: Json) -> bool:
    keys = document.keys() if isinstance(document, dict) else set()
    return "$formspecResponse" in keys or {"definitionUrl", "data"} <= keys


def _read(form: Form, document: Json, unknown: list[str] | None) -> "_AnswerReader":
    if not isinstance(document, dict):
        raise AnswersError("the answers must be a JSON object")
    reader = _AnswerReader(form, bare_keys=not _is_response(document))
    if _is_response(document):
        if document.get("definitionUrl", form.url) != form.url:
            raise AnswersError(f"these answers are for {document['definitionUrl']}, not {form.url}")
        document = document.get("data")
        if not isinstance(document, dict):
            raise AnswersError("the response has no `data` object")
    elif isinstance(document.get("data"), dict) and not any(
        name.partition(".")[0].partition("[")[0] in form.by_key for name in document
    ):
        # A Response that was written by hand, without the members that say what it is.
        document = document["data"]
    reader.read(document, form.plan.root, "", "")
    if unknown is not None:
        unknown += reader.unknown
    elif reader.unknown:
        hint = suggestion(reader.unknown[0].rpartition(".")[2], form.by_key)
        raise AnswersError(f"the form has no question {', '.join(reader.unknown[:10])}{hint}")
    return reader


class _AnswerReader:
    def __init__(self, form: Form, *, bare_keys: bool) -> None:
        self._slots = form.plan.world.by_key if bare_keys else {}
        self._rows = 0
        self.answers: dict[str, Json] = {}
        self.mentioned: set[str] = set()
        self.unknown: list[str] = []

    def read(self, entries: Mapping[str, Json], container: Slot, row: str, shown: str) -> None:
        for name, value in entries.items():
            found = self._follow(name, container, row)
            if found is None:
                self.unknown.append(shown + name)
                continue
            self.mentioned.add(found[1] + found[0].suffix)
            if value is not None:
                self._take(*found, value, shown + name)

    def _follow(self, path: str, slot: Slot, row: str) -> tuple[Slot, str] | None:
        for segment in path.split("."):
            key, bracket, pick = segment.partition("[")
            inner = slot.named.get(key) or self._slots.get(key)
            if inner is None or slot not in inner.lineage() or inner.depth != slot.depth:
                return None
            slot = inner
            if bracket:
                pick = pick.removesuffix("]")
                is_index = pick.isascii() and pick.isdigit() and len(pick) < 9
                if not slot.row or not (is_index or ROW_ID.fullmatch(pick)):
                    return None
                group = row + slot.suffix
                row = self._row(group, int(pick)) if is_index else self._add(f"{group}[{pick}]")
                slot = slot.row
        return slot, row

    def _row(self, group: str, index: int) -> str:
        """The row at an index, after any before it that the document leaves out."""
        first = index
        while first and f"{group}[r{first - 1}]" not in self.answers and index - first <= MAX_ROWS:
            first -= 1
        return [self._add(f"{group}[r{each}]") for each in range(first, index + 1)][-1]

    def _add(self, row: str) -> str:
        if row not in self.answers:
            if self._rows >= MAX_ROWS:
                raise AnswersError(f"the answers have more than {MAX_ROWS:,} rows")
            self.answers[row] = self._rows
            self._rows += 1
        return row

    def _take(self, slot: Slot, row: str, value: Json, shown: str) -> None:
        path = row + slot.suffix
        if slot.is_field:
            stored = slot.item.codec.lenient(value) if slot.item.calculate is None else None
            if stored is not None and self.answers.setdefault(path, stored) != stored:
                raise AnswersError(f"{shown} is answered twice, differently")
        elif slot.row and isinstance(value, list):
            for index, entries in enumerate(value):
                self._take(slot.row, self._row(path, index), entries, f"{shown}[{index}]")
        elif slot.is_row and type(value) is int:
            self.answers[path] = value
        elif isinstance(value, dict) and not slot.row:
            self.read(value, slot, row, f"{shown}.")
        elif slot.item.kind != "display":
            raise AnswersError(f"{shown} must be {'a list of rows' if slot.row else 'an object'}")


def validation_results(
    evaluation: Evaluation, profile: Profile = "on-submit", language: str = "en"
) -> list[dict[str, Json]]:
    return [
        validation_result(evaluation, problem, language) for problem in evaluation.report(profile)
    ]


def validation_report(
    evaluation: Evaluation, timestamp: str, profile: Profile = "on-submit", language: str = "en"
) -> dict[str, Json]:
    """A Formspec ValidationReport. It also holds what is amiss with the form's extensions."""
    form = evaluation.form
    results = validation_results(evaluation, profile, language)
    results += [
        validation_result(evaluation, finding, language) for finding in form.extension_findings
    ]
    return report_of(form, results, timestamp)


def report_of(form: Form, results: list[dict[str, Json]], timestamp: str) -> dict[str, Json]:
    counts = Counter(result["severity"] for result in results)
    return {
        "$formspecValidationReport": "1.0",
        "definitionUrl": form.url,
        "definitionVersion": form.version,
        "valid": not counts["error"],
        "results": results,
        "counts": {severity: counts[severity] for severity in ("error", "warning", "info")},
        "timestamp": timestamp,
    }


def response_of(
    evaluation: Evaluation,
    authored: str,
    status: Literal["in-progress", "completed", "amended", "stopped"] = "in-progress",
    *,
    id: str | None = None,
    language: str = "en",
) -> dict[str, Json]:
    """A Formspec Response. With an error in it, a response is never marked completed."""
    return {
        "$formspecResponse": "1.0",
        **({"id": id} if id else {}),
        "definitionUrl": evaluation.form.url,
        "definitionVersion": evaluation.form.version,
        "status": "in-progress" if status == "completed" and not evaluation.valid else status,
        "authored": authored,
        "data": evaluation.data(),
        "validationResults": validation_results(evaluation, language=language),
    }


def validation_result(evaluation: Evaluation, problem: Problem, language: str) -> dict[str, Json]:
    result: dict[str, Json] = {
        "$formspecValidationResult": "1.0",
        "path": evaluation.index_path(problem.path),
        "severity": problem.severity,
        "constraintKind": problem.kind,
        "code": problem.code,
        "message": problem.message(language),
    }
    if problem.kind == "constraint" and problem.code != "CONSTRAINT_FAILED":
        result["source"] = "external"
    elif problem.kind != "cardinality":
        result["source"] = "shape" if problem.shape_id else "bind"
    if problem.constraint:
        result["constraint"] = problem.constraint
    if problem.shape_id:
        result["shapeId"] = problem.shape_id
        state = evaluation.state()
        state.rows = rows_of(problem.path)
        if context := evaluation.form.plan.shapes[problem.shape_id].context:
            result["context"] = {name: to_json(get(state)) for name, get in context.items()}
    return result
