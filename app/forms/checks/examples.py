"""Examples that their own field would refuse."""

from collections.abc import Iterator
from datetime import date

from app.forms.checks.trial import blank_trial, state_at, trial_path
from app.forms.errors import Fault, Place
from app.forms.evaluation import Evaluation
from app.forms.form import Form
from app.forms.model import Problem
from app.forms.rules.graph import Slot


def invalid_examples(form: Form, today: date) -> Iterator[Fault]:
    slots = [
        slot
        for slot in form.plan.world.slots
        if slot.is_field and slot.item.calculate is None and slot.item.notes.example is not None
    ]
    examples = {
        trial_path(slot.item): slot.item.codec.lenient(slot.item.notes.example) for slot in slots
    }
    blank = blank_trial(form, today)
    filled = blank.updated(examples)
    for slot, (path, example) in zip(slots, examples.items(), strict=True):
        # A constraint that reads other fields may pass beside their examples, or without them.
        problems = _if_asked(filled, slot) and _if_asked(blank.updated({path: example}), slot)
        if problems or example is None:
            why = problems[0].message("en") if problems else "It is empty."
            place = Place(form.extension["fields"][slot.item.key], "example")
            yield form.sources.locate(place, f"{slot.item.notes.example!r} is refused: {why}")


def _if_asked(evaluation: Evaluation, slot: Slot) -> tuple[Problem, ...]:
    state = state_at(evaluation, slot)
    flags = [outer.relevant for outer in slot.lineage() if outer.relevant]
    state.values = state.values | {state.rows[flag.depth] + flag.suffix: True for flag in flags}
    problems: tuple[Problem, ...] = slot.node.compute(state).problems
    return problems
