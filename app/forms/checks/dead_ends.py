"""Requirements and conflicts that nobody could meet, or whose fix lies behind a lock."""

from collections.abc import Iterator

from app.forms.errors import Fault, Place
from app.forms.form import Form
from app.forms.model import Section
from app.forms.rules.graph import Slot


def dead_ends(form: Form) -> Iterator[Fault]:
    waits = _waits(form)
    for section in form.sections:
        for cause in _stuck_locks(form, section, waits):
            place = Place(form.extension["sections"][section.id], "after")
            yield form.sources.locate(place, f"dead end: {cause}")
    for place, cause in (*_unanswerable(form), *_unfixable(form)):
        yield form.sources.locate(place, f"dead end: {cause}")


def _waits(form: Form) -> dict[str, set[str]]:
    """The fields that each section waits for, itself or through the sections that ask them."""
    after = {section.id: section.after for section in form.sections}
    found: dict[str, set[str]] = {}
    for name, keys in after.items():
        reached, pending = found.setdefault(name, set()), list(keys)
        while pending:
            if (key := pending.pop()) not in reached:
                reached.add(key)
                pending += after[form.by_key[key].section]
    return found


def _stuck_locks(form: Form, section: Section, waits: dict[str, set[str]]) -> Iterator[str]:
    for key in section.after:
        slot = form.plan.world.by_key[key]
        if slot.item.notes.human_only:
            yield f"`{key}` is human-only, so an agent could never open this section"
        if key in waits[slot.item.section]:
            yield f"`{key}` is asked in the section `{slot.item.section}`, which waits for it"
            continue
        judges = [
            rule.uses.reads for rule in form.plan.written if rule.owner in (slot.node, slot.value)
        ]
        for other in sorted(set().union(*judges)):
            if key in waits[behind := form.by_key[other].section]:
                yield (
                    f"whether `{key}` is valid depends on `{other}` in the section `{behind}`, "
                    "which is locked while it is not; state the rule as a shape"
                )


def _is_frozen(form: Form, slot: Slot) -> bool:
    """Whether it is read-only whatever the answers."""
    return slot.item.calculate is not None or any(
        bind.spec.readonly in (True, "true") and bind.row is None
        for outer in slot.lineage()
        for bind in form.plan.binds.by_slot.get(outer, ())
    )


def _unanswerable(form: Form) -> Iterator[tuple[Place, str]]:
    binds = form.plan.binds
    for slot in form.plan.world.slots:
        starts_filled = slot in binds.initial or slot in binds.defaults
        is_asked = slot.is_field and slot.item.calculate is None
        if is_asked and slot.required and not starts_filled and _is_frozen(form, slot):
            cause = f"`{slot.item.key}` is required and read-only, and nothing fills it"
            yield binds.by_slot[slot][0].place, cause


def _unfixable(form: Form) -> Iterator[tuple[Place, str]]:
    world = form.plan.world
    for spec, cell, _, _ in form.plan.shapes.values():
        if spec.severity != "error" or spec.timing == "demand":
            continue
        inputs = [world.by_key[key] for key in sorted(cell.uses.reads)]
        if inputs and all(_is_frozen(form, slot) for slot in inputs):
            yield cell.place, "this conflict reads only answers that nobody can change"
        for slot in inputs:
            if slot.relevant and slot.relevant.uses.depends_on(cell):
                yield cell.place, f"through valid(), this conflict hides `{slot.item.key}`, its fix"
