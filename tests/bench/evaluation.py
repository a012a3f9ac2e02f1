"""Times form evaluation against formspec-py 0.2.0: python -m tests.bench.evaluation

Both engines get the same definition and answers, and must agree before they are timed. Every
figure is the median processor time of one call, in microseconds.
"""

import json
from itertools import cycle
from statistics import median
from time import process_time

from formspec._rust import evaluate_definition

from app.forms import Evaluation, answers_from, load_form
from app.resources import FORMS_DIR
from tests.support.applicants import stem_opt
from tests.support.definitions import TODAY, bind, definition, field, form_from, group, shape

SIZES = (100, 1000)
_BATCHES = 9
_BATCH_SECONDS = 0.04


def synthetic(size):
    """Sections of ten fields, with 14 expressions each, and answers that open every branch."""
    items, binds, shapes, data = [], [], [], {}
    for number in range(size // 10):
        answers = {"gate": True, "kind": "a", "name": "Ana", "note": "Text", "code": "01852"}
        answers |= {"low": 1, "high": 50, "start": "2020-01-01", "end": "2024-01-01"}
        types = {"gate": "boolean", "kind": "choice", "start": "date", "end": "date"}
        types |= dict.fromkeys(("low", "high", "total"), "integer")
        at = {name: f"s{number}.{name}{number}" for name in (*answers, "total")}
        fields = [field(f"{name}{number}", types.get(name, "string")) for name in at]
        fields[1]["options"] = [{"value": value, "label": value} for value in "abc"]
        items.append(group(f"s{number}", *fields))
        binds += [
            bind(at["gate"], required="true"),
            bind(at["kind"], required="true", relevant=f"${at['gate']} = true"),
            bind(at["name"], required="true", constraint="length($) <= 40"),
            bind(at["note"], required=f"${at['kind']} = 'a'", relevant=f"${at['gate']} = true"),
            bind(at["code"], constraint="matches($, '^[0-9]{5}$')"),
            bind(at["low"], constraint="$ >= 0"),
            bind(at["high"], constraint=f"$ >= ${at['low']}"),
            bind(at["start"], required="true", constraint="$ <= today()"),
            bind(at["total"], calculate=f"${at['low']} + ${at['high']}"),
        ]
        shapes.append(shape(f"order{number}", at["end"], f"${at['end']} >= ${at['start']}"))
        data |= {at[name]: value for name, value in answers.items()}
    return definition(*items, binds=binds, shapes=shapes), data


def _batch(call):
    call()
    start, calls, burst = process_time(), 0, 1
    while (spent := process_time() - start) < _BATCH_SECONDS:
        for _ in range(burst):
            call()
        calls, burst = calls + burst, burst * 2
    return spent / calls


def microseconds(**calls):
    """The calls take turns, so that a busy moment slows all of them."""
    rounds = [{name: _batch(call) for name, call in calls.items()} for _ in range(_BATCHES)]
    return {name: round(median(each[name] for each in rounds) * 1e6, 1) for name in calls}


def one_change(evaluation, changes):
    turns = cycle([{path: value} for path, value in changes.items()])
    return lambda: evaluation.updated(next(turns))


def against_peer(size):
    document, data = synthetic(size)
    form = form_from(document)
    answers = answers_from(form, data)
    evaluation = Evaluation.of(form, answers, TODAY)
    # Each kind of field in turn. Some edits close a branch, break a rule or change a total.
    edits = {"gate": False, "kind": "b", "name": "Bea", "note": None, "code": "1852"}
    edits |= {"low": 2, "high": 60, "start": "2021-01-01", "end": "2019-01-01"}
    changes = {f"s5.{name}5": value for name, value in edits.items()}

    def peer(given=data):
        clock = {"now_iso": f"{TODAY}T00:00:00"}
        return evaluate_definition(document, given, mode="submit", context=clock)

    for path, value in changes.items():
        ours = {(each.path, each.code) for each in evaluation.updated({path: value}).report()}
        assert ours == {(each["path"], each["code"]) for each in peer(data | {path: value}).results}

    times = microseconds(
        formspec_py_us=peer,
        full_us=lambda: Evaluation.of(form, answers, TODAY),
        one_answer_us=one_change(evaluation, changes),
    )
    return times | {
        f"{kind}_speedup": round(times["formspec_py_us"] / times[f"{kind}_us"], 1)
        for kind in ("full", "one_answer")
    }


def on_the_i765():
    form = load_form(FORMS_DIR / "i-765")
    answers = answers_from(form, json.loads(json.dumps(stem_opt(), default=str)))
    evaluation = Evaluation.of(form, answers, TODAY)

    def changing(key, value):
        return one_change(evaluation, {form.by_key[key].path: value})

    return microseconds(
        full_us=lambda: Evaluation.of(form, answers, TODAY),
        name_us=changing("familyName", "Diaz"),
        zip_us=changing("mailingZip", "99501"),
        category_us=changing("category", "(c)(9)"),
    )


def measure() -> dict:
    return {**{f"{size}_fields": against_peer(size) for size in SIZES}, "i-765": on_the_i765()}


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
