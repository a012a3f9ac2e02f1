"""A section tool's shape, read from the pending answers."""

import re
from collections.abc import Iterator
from functools import lru_cache

from app.filing.branches import gates_of
from app.filing.case import Case, applies
from app.filing.values import Json
from app.forms import Evaluation, Item
from app.messages import say
from app.tools.budgets import DESCRIPTION_LENGTH, PARAMETER_LENGTH, within
from app.tools.groups import SectionGroup, writable
from app.tools.tool import Descriptor, Schema, descriptor

# Longer lists, such as countries, are taken by name and left out of the schema.
_MOST_LISTED_OPTIONS = 60
_MOST_TRIED_OPTIONS = 8
_JSON_TYPES = {"boolean": "boolean", "integer": "integer", "decimal": "number"}

# A parameter's key, whether it may be left empty, and the key of the answer that reveals it.
Shape = tuple[tuple[str, bool, str], ...]


def describe_section_tool(group: SectionGroup, case: Case) -> Descriptor:
    """The same object for as long as the tool's shape stays the same."""
    return _described(group, () if group.only_list else _shape(group, case))


def _shape(group: SectionGroup, case: Case) -> Shape:
    pending, below = case.pending, gates_of(case.form).below
    nodes, states = pending.nodes, pending.sections
    offered: dict[str, tuple[bool, str]] = {}
    unanswered = []
    for key, item in group.parameters.items():
        node = nodes[item.path]
        if not node.relevant or node.readonly or item.notes.human_only:
            continue
        if states[item.section].state != "locked":
            offered[key] = (not node.required, "")
            if node.value is None and key in below:
                unanswered.append((item, pending))

    # Follow-ups are offered with the question that reveals them, so one call can answer both.
    for gate, evaluation in unanswered:
        hidden = [
            group.parameters[key]
            for key in below.get(gate.key, ())
            if key not in offered and key in group.parameters
        ]
        for answer in _trial_answers(gate) if hidden else ():
            trial = evaluation.updated({gate.path: answer})
            for item in hidden:
                if item.key in offered or item.notes.human_only or not applies(trial, item.path):
                    continue
                offered[item.key] = (False, gate.key)
                if _is_unanswered(trial, item):
                    unanswered.append((item, trial))
    return tuple((key, *offered[key]) for key in group.parameters if key in offered)


def _is_unanswered(evaluation: Evaluation, item: Item) -> bool:
    return item.kind == "field" and evaluation.nodes[item.path].value is None


def _trial_answers(gate: Item) -> Iterator[Json]:
    if gate.data_type == "boolean":
        yield from (True, False)
    elif gate.data_type == "multiChoice":
        yield from ([option.value] for option in gate.options[:_MOST_LISTED_OPTIONS])
    elif gate.options:
        if len(gate.options) <= _MOST_TRIED_OPTIONS:
            yield from (option.value for option in gate.options)
    elif gate.notes.example is not None:
        yield gate.notes.example


@lru_cache(maxsize=4096)
def _described(group: SectionGroup, shape: Shape) -> Descriptor:
    if group.only_list:
        properties = _row_properties(group.only_list)
    else:
        properties = {
            key: _parameter(group.parameters[key], optional, gate) for key, optional, gate in shape
        }
    description = within(DESCRIPTION_LENGTH, group.description, say("tools.section.reviewed"))
    return descriptor(group.name, group.title, description, properties)


def _row_properties(group: Item) -> dict[str, Schema]:
    properties = {
        item.key: _parameter(item, optional=False, gate="")
        for item in writable(group.children)
        if not item.notes.human_only
    }
    for name, kind in (("row", "string"), ("remove", "boolean")):
        properties.setdefault(name, {"type": kind, "description": say(f"tools.section.{name}")})
    return properties


def _parameter(item: Item, optional: bool, gate: str) -> Schema:
    label = item.label("en")
    label += "" if label.endswith((".", "?", "!")) else "."
    notes = [say("tools.section.follow_up", key=gate)] if gate else []
    if item.repeatable:
        schema: Schema = {
            "type": "array",
            "items": {"type": "object", "properties": _row_properties(item)},
        }
    else:
        schema = _value_schema(item)
        schema |= _meanings(item, schema)
        if optional:
            notes.append(say("tools.section.optional"))
        if _needs_example(item, schema):
            notes.append(say("tools.section.example", example=item.notes.example))
        notes.append(_hint(item))
    room = PARAMETER_LENGTH - sum(len(note) + 1 for note in notes[:1])
    return schema | {"description": within(PARAMETER_LENGTH, within(room, label), *notes)}


def _value_schema(item: Item) -> Schema:
    if item.data_type == "date":
        return {"type": "string", "format": "date"}
    schema: Schema = {"type": _JSON_TYPES.get(item.data_type or "", "string")}
    if 0 < len(item.options) <= _MOST_LISTED_OPTIONS:
        values = [option.value for option in item.options]
        # Labels are accepted too, and say more than codes such as 1, 2, 3.
        opaque = all(re.fullmatch(r"\w?\d*", str(value)) for value in values)
        schema["enum"] = [option.label("en") for option in item.options] if opaque else values
    return {"type": "array", "items": schema} if item.data_type == "multiChoice" else schema


def _meanings(item: Item, schema: Schema) -> Schema:
    """What each of a few codes stands for, unless their labels only repeat them."""
    codes = schema.get("enum", ())
    if len(codes) > _MOST_TRIED_OPTIONS:
        return {}
    titles = {option.value: option.label("en") for option in item.options if option.value in codes}
    if all(title.casefold() == code.casefold() for code, title in titles.items()):
        return {}
    return {"anyOf": [{"type": "string", "const": c, "title": t} for c, t in titles.items()]}


def _hint(item: Item) -> str:
    hint = item.hint("en") if item.hint else ""
    return "" if "{{" in hint else hint


def _needs_example(item: Item, schema: Schema) -> bool:
    shaped = bool(item.notes.normalize or item.options) or item.data_type != "string"
    plain_text = schema == {"type": "string"} and item.data_type != "text"
    return shaped and plain_text and item.notes.example is not None
