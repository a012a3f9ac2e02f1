"""Mistakes in a form's PDF mapping and hand-over pages. Needs no blank PDF."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

import msgspec

from app.fel import FelError
from app.forms import Form, FormError
from app.forms.pdf_mapping import PLACEHOLDER, Box, PdfMapping, pdf_mapping, placeholder_keys
from app.forms.spelling import UNPRINTABLE, spelled_keys
from app.packet.handover import handover_texts, handovers


def check_pdf_mapping(form: Form) -> list[str]:
    """One sentence for each mistake, beginning with its place."""
    found: list[str] = []
    for place, check in (("x-ombuds.pdf", _check_mapping), ("x-ombuds.handovers", _check_pages)):
        try:
            found += [f"{place}: {mistake}" for mistake in check(form)]
        except msgspec.ValidationError as error:
            found.append(f"{place}: {error}")
    return found


def declare_packet_texts(form: Form) -> None:
    """Make the words that only packets use known to `Form.translatable`."""
    with suppress(msgspec.ValidationError, re.error):
        spelled_keys(form)
        for name, handover in handovers(form).items():
            handover_texts(form, name, handover)


def _check_pages(form: Form) -> Iterator[str]:
    for name, handover in handovers(form).items():
        mistakes = [*_check_condition(form, handover.when), *_check_keys(form, handover.fields)]
        yield from (f"{name}: {mistake}" for mistake in mistakes)


def _check_mapping(form: Form) -> Iterator[str]:
    mapping = pdf_mapping(form)
    if mapping is None:
        return
    yield from _check_inventory(mapping)
    yield from _check_pattern(mapping.edition_pattern)
    if mapping.edition != form.extension.get("edition", mapping.edition):
        yield f"maps edition {mapping.edition}, but the form is {form.extension['edition']}"
    carried = {box.text for _, _, box in mapping.boxes() if box.item}
    for name, _, box in mapping.boxes():
        yield from (f"box {name}: {mistake}" for mistake in _check_box(form, box, carried))
    for addition in mapping.continuation.additions:
        mistakes = [each for text in addition.templates() for each in _check_template(form, text)]
        rows = form.by_key.get(addition.rows or "")
        if addition.rows and not (rows and rows.repeatable):
            mistakes.append(f"{addition.rows} is not a repeating group")
        yield from (f"addition to item {addition.item}: {mistake}" for mistake in mistakes)
    for line in mapping.continuation.heading:
        yield from (f"heading: {mistake}" for mistake in _check_template(form, line))
    for name, alphabet in mapping.alphabets.items():
        mistakes = [*_check_keys(form, alphabet.fields)]
        mistakes += _check_pattern(f"([^{alphabet.letters}])")
        yield from (f"alphabet {name}: {mistake}" for mistake in mistakes)
    yield from _check_coverage(form, mapping)


def _check_inventory(mapping: PdfMapping) -> Iterator[str]:
    names = Counter(mapping.box_names())
    yield from (f"box {name} is mapped twice" for name, count in names.items() if count > 1)
    if len(names) != mapping.box_count:
        yield f"the PDF has {mapping.box_count} boxes, but {len(names)} are mapped"


def _check_box(form: Form, box: Box, carried: set[str | None]) -> Iterator[str]:
    if sum(map(bool, (box.text, box.check, box.blank))) != 1:
        yield "unmapped: it needs exactly one of text, check and blank"
    if box.text and box.text not in carried:
        yield "it needs an item, to cite when its answer does not fit"
    for template in box.templates():
        yield from _check_template(form, template)
    yield from _check_condition(form, box.check)
    if box.match:
        yield from _check_pattern(box.match)


def _check_template(form: Form, template: str) -> Iterator[str]:
    if UNPRINTABLE.search(template):
        yield f"the PDF cannot print all of {template!r}"
    for placeholder in PLACEHOLDER.findall(template):
        if placeholder.partition(":")[2] not in ("", "label"):
            yield f"only :label may follow the field in {{{placeholder}}}"
        rows, bracket, _ = placeholder.partition("[")
        if bracket and not (rows in form.by_key and form.by_key[rows].repeatable):
            yield f"{rows} is not a repeating group"
    yield from _check_keys(form, placeholder_keys(template))


def _check_keys(form: Form, keys: list[str] | tuple[str, ...]) -> Iterator[str]:
    for key in keys:
        if key not in form.by_key or form.by_key[key].kind != "field":
            yield f"unknown field {key}"


def _check_condition(form: Form, source: str | None) -> Iterator[str]:
    try:
        if source:
            form.query(source)
    except (FelError, FormError) as error:
        yield f"{source}: {error}"


def _check_pattern(pattern: str) -> Iterator[str]:
    try:
        if not re.compile(pattern).groups:
            yield f"the pattern {pattern} needs a group around the part to keep"
    except re.error as error:
        yield f"the pattern {pattern} is malformed: {error}"


def _check_coverage(form: Form, mapping: PdfMapping) -> Iterator[str]:
    """A field that cites an item of the official form must reach the PDF."""
    used = {key for template in mapping.templates() for key in placeholder_keys(template)}
    for _, _, box in mapping.boxes():
        if box.check and not any(_check_condition(form, box.check)):
            used |= form.query(box.check).reads
    for key, item in form.by_key.items():
        if item.kind == "field" and item.notes.item and key not in used:
            yield f"field {key} is {item.notes.item}, but no box prints it"
