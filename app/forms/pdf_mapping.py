"""`x-ombuds.pdf`: which answer goes in which box of a form's official PDF."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

import msgspec

if TYPE_CHECKING:
    from app.forms import Form

# `{key}`; `{rows[0].key}` for a field in one row; `{key:label}` for a choice in words.
PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


class Data(msgspec.Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    """A piece of form data, in which a misspelt key is an error."""


class Box(Data, frozen=True):
    """A text box has `text`, a checkbox `check`, and one that stays empty says why in `blank`."""

    item: str | None = None
    text: str | None = None
    otherwise: str | None = None
    match: str | None = None
    empty: str | None = None
    check: str | None = None
    blank: str | None = None

    def templates(self) -> list[str]:
        return [template for template in (self.text, self.otherwise) if template]


class BoxGroup(Data, frozen=True):
    boxes: dict[str, Box]
    prefix: str = ""
    part: str = ""


class Addition(Data, frozen=True):
    """Answers that have no box of their own and always go in the space for more information."""

    page: str
    part: str
    item: str
    lines: tuple[str, ...]
    rows: str | None = None
    skip: int = 0

    def templates(self) -> list[str]:
        return [self.page, self.part, self.item, *self.lines]


class Block(Data, frozen=True):
    page: str
    part: str
    item: str
    text: str


class Continuation(Data, frozen=True):
    """The form's own space for more information, and the sheets that follow when it is full."""

    title: str = "Additional Information"
    markers: tuple[str, ...] = ("See attached sheet", "Attached", "*")
    heading: tuple[str, ...] = ()
    line_height: float = 12
    blocks: tuple[Block, ...] = ()
    additions: tuple[Addition, ...] = ()


class Alphabet(Data, frozen=True):
    """Fields whose boxes take fewer characters than the PDF's font has."""

    letters: str
    rule: str
    fields: tuple[str, ...]


class PdfMapping(Data, frozen=True):
    name: str
    edition: str
    edition_pattern: str
    box_count: int
    groups: tuple[BoxGroup, ...]
    url: str | None = None
    date_format: str = "MM/dd/yyyy"
    empty: str = ""
    zero: str = "0"
    alphabets: dict[str, Alphabet] = {}
    continuation: Continuation = Continuation()

    def boxes(self) -> Iterator[tuple[str, BoxGroup, Box]]:
        """Each box under its full name in the PDF."""
        for group in self.groups:
            for name, box in group.boxes.items():
                yield group.prefix + name, group, box

    def box_names(self) -> list[str]:
        names = [name for name, _, _ in self.boxes()]
        for block in self.continuation.blocks:
            names += msgspec.structs.astuple(block)
        return names

    def templates(self) -> list[str]:
        """Every text that is printed with answers in it."""
        return [
            *(text for _, _, box in self.boxes() for text in box.templates()),
            *(text for addition in self.continuation.additions for text in addition.templates()),
            *self.continuation.heading,
        ]


def placeholder_keys(template: str) -> list[str]:
    references = (found.partition(":")[0] for found in PLACEHOLDER.findall(template))
    return [reference.rpartition(".")[2] for reference in references]


@lru_cache(maxsize=64)
def pdf_mapping(form: Form) -> PdfMapping | None:
    """The form's mapping, if it has one. Raises msgspec.ValidationError for a malformed one."""
    mapping: PdfMapping | None = msgspec.convert(form.extension.get("pdf"), PdfMapping | None)
    return mapping
