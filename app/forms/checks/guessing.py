"""Rules through which an agent could test guesses at a private answer."""

from collections.abc import Iterator

from app.forms.errors import Fault
from app.forms.form import Form


def guessable_answers(form: Form) -> Iterator[Fault]:
    """A field's own constraint refuses proposals, where a shape can be kept from agents."""
    notes = {key: item.notes for key, item in form.by_key.items()}
    private = {key for key, note in notes.items() if note.sensitive or note.human_only}
    for rule in form.plan.written:
        item = rule.slot.item
        is_constraint = rule.owner is rule.slot.node and rule.place.name == "constraint"
        if is_constraint and not item.notes.human_only:
            for key in sorted(rule.uses.reads & private - {item.key}):
                cause = f"an agent could guess `{key}` from what this refuses: make it a shape"
                yield form.sources.locate(rule.place, cause)
