"""A field's help: its references within a byte cap, and its concept."""

from collections import Counter
from collections.abc import Iterator

import msgspec

from app.filing.draft import Draft
from app.filing.values import Json
from app.forms import Form, Item
from app.forms.help import Audience
from app.messages import say
from app.tools.assist.survey import PATH, Survey
from app.tools.tool import Arguments, catalogued

DEFAULT_MAX_BYTES = 4096

Grouped = dict[str, list[dict[str, Json]]]


def field_help(
    form: Form,
    item: Item,
    path: str,
    audience: Audience = "agent",
    include_content: bool = False,
    max_bytes: int = DEFAULT_MAX_BYTES,
) -> dict[str, Json]:
    found = form.references.around(item, audience)
    grouped: Grouped = {each.spec.type: [] for each in found}
    types, places = list(grouped), []
    for reference in sorted(found, key=lambda each: (each.rank, types.index(each.spec.type))):
        entry = reference.entry("en")
        if not include_content:
            entry.pop("content", None)
        grouped[entry["type"]].append(entry)
        places.append(entry)

    result: dict[str, Json] = {"path": path, "label": item.label("en"), "references": grouped}
    if concept := form.concepts.get(item.key):
        result["concept"] = msgspec.to_builtins(concept)
        if equivalents := result["concept"].pop("equivalents", None):
            result["equivalents"] = list(equivalents)
    if summary := " ".join(_guidance(item)):
        result["summary"] = summary
    if (omitted := _fit(grouped, places[::-1], max_bytes)) is not None:
        result["truncated"] = {"omitted": dict(omitted)}
    return result


def _guidance(item: Item) -> Iterator[str]:
    notes = item.notes
    if notes.rule:
        yield notes.rule("en")
    if notes.where_to_find:
        yield say("assist.where_to_find", place=notes.where_to_find("en"))
    if notes.example is not None:
        yield say("assist.example", example=msgspec.json.encode(notes.example).decode())


def _fit(
    grouped: Grouped, least_wanted: list[dict[str, Json]], max_bytes: int
) -> Counter[str] | None:
    """Cut `grouped` down. Returns how many entries of each type went, or None if nothing did."""
    excess = _size(grouped) - max_bytes
    omitted: Counter[str] = Counter()
    uncut = excess
    for name in ("content", "description"):
        for entry in least_wanted:
            if excess > 0 and name in entry:
                # As an object of its own it has two braces, where in the entry it had one comma.
                excess -= _size({name: entry.pop(name)}) - 1
    for entry in least_wanted:
        group = grouped[entry["type"]]
        if excess > 0 and len(group) > 1:
            excess -= _size(group.pop()) + 1
            omitted[entry["type"]] += 1
    return omitted if excess < uncut else None


def _size(value: Json) -> int:
    return len(msgspec.json.encode(value))


def _help(draft: Draft, arguments: Arguments) -> Json:
    form, survey, path = draft.case.form, Survey(draft.case), arguments["path"]
    # Help does not depend on the answers, so a field of a list has some before any row exists.
    item = form.item_at(path) or form.by_key.get(path)
    if item is None or item.kind != "field":
        item = survey.find(path).item
    return field_help(
        form,
        item,
        item.path if path == item.key else path,
        arguments.get("audience", "agent"),
        arguments.get("includeContent", False),
        arguments.get("maxBytes", DEFAULT_MAX_BYTES),
    )


HELP = catalogued(
    "formspec.field.help",
    _help,
    PATH
    | {
        "audience": {"type": "string", "enum": ["human", "agent", "both"]},
        "includeContent": {"type": "boolean"},
        "maxBytes": {"type": "integer", "minimum": 512},
    },
    topic="assist",
    required=("path",),
    read_only=True,
    untrusted=True,
)
