"""Slips of the pen that would otherwise change what a form does without a word."""

from collections.abc import Iterator
from difflib import get_close_matches

from app.fel import Expr, FieldRef, Literal, parse, walk
from app.fel.syntax import ArrayLiteral, Binary, Call
from app.forms.errors import Fault, Place
from app.forms.form import Form
from app.forms.loading import schema


def misspelt_properties(form: Form) -> Iterator[Fault]:
    definition, extension = form.definition, form.extension
    described: list[tuple[type[schema.Spec], list[schema.Object]]] = [
        (schema.DefinitionSpec, [definition]),
        (schema.ExtensionSpec, [extension]),
        (schema.ItemSpec, [item.source for item in form.by_key.values()]),  # type: ignore[misc]
        (schema.BindSpec, definition.get("binds", [])),
        (schema.ShapeSpec, definition.get("shapes", [])),
        (schema.NotesSpec, list(extension.get("fields", {}).values())),
        (schema.SectionSpec, list(extension.get("sections", {}).values())),
    ]
    for spec, objects in described:
        known = {name.lower(): name for name in spec.__struct_encode_fields__}
        for raw in objects:
            for name in sorted(raw.keys() - known.values() - _OTHER_PROPERTIES):
                for close in get_close_matches(name.lower()[:100], known, n=1, cutoff=0.8):
                    cause = f"this property has no meaning (did you mean `{known[close]}`?)"
                    yield form.sources.locate(Place(raw, name), cause)


# Formspec has these, and each is one letter from a property that we read.
_OTHER_PROPERTIES = {"labels", "extensions"}


def repeated_keys(form: Form) -> Iterator[Fault]:
    for item in form.by_key.values():
        if item.key != item.name:
            cause = (
                f"keys are unique across the form, and {form.by_key[item.name].path} has this one"
            )
            yield form.sources.locate(Place(item.source, "key", item.name), cause)


def unknown_options(form: Form) -> Iterator[Fault]:
    """A choice compared with a value that is none of its options."""
    for rule in form.plan.written:
        for ref, value in (pair for each in walk(parse(rule.source)) for pair in _compared(each)):
            item = form.by_key.get(str(ref.path[-1])) if ref.path else rule.slot.item
            if (
                item
                and item.options
                and item.key in rule.uses.keys
                and all(option.value != value for option in item.options)
            ):
                yield form.sources.locate(rule.place, f"`{item.key}` has no option {value!r}")


def _compared(expr: Expr) -> Iterator[tuple[FieldRef, str]]:
    match expr:
        case (
            Binary("=" | "!=" | "in" | "not in", FieldRef() as ref, other)
            | Binary("=" | "!=" | "in" | "not in", other, FieldRef() as ref)
            | Call("selected", (FieldRef() as ref, other))
        ):
            for each in other.items if isinstance(other, ArrayLiteral) else [other]:
                if isinstance(each, Literal) and isinstance(each.value, str) and each.value:
                    yield ref, each.value
