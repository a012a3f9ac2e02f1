"""The parts of a form, and what an evaluation says about them. Nothing changes once loaded."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from msgspec import Struct

from app.forms.text import Text

if TYPE_CHECKING:
    from app.forms.values import Cleanup, Codec

Json: TypeAlias = Any
Answers: TypeAlias = Mapping[str, Json]
Severity: TypeAlias = Literal["error", "warning", "info"]
Profile: TypeAlias = Literal["live", "on-submit", "on-demand", "off"]


class Option(Struct, frozen=True):
    value: str
    label: Text
    keywords: tuple[str, ...] = ()


class Notes(Struct, frozen=True):
    """What `x-ombuds.fields` says about an item."""

    rule: Text | None = None
    where_to_find: Text | None = None
    example: Json = None
    human_only: bool = False
    sensitive: bool = False
    item: str = ""
    input_mode: str | None = None
    english: bool = False
    headline: bool = False
    exclusive: str | None = None
    noun: Text | None = None
    normalize: "Cleanup | None" = None


@dataclass(eq=False, repr=False, slots=True, kw_only=True)
class Item:
    key: str
    # The key as written. It differs only where two groups use the same one, which Formspec forbids.
    name: str
    kind: Literal["field", "group", "display"]
    path: str
    label: Text
    codec: "Codec"
    parent: "Item | None" = None
    children: tuple["Item", ...] = ()
    section: str = ""
    hint: Text | None = None
    description: Text | None = None
    data_type: str | None = None
    options: tuple[Option, ...] = ()
    option_set: str | None = None
    repeatable: bool = False
    min_repeat: int = 0
    max_repeat: int | None = None
    calculate: str | None = None
    semantic_type: str | None = None
    widget: str | None = None
    notes: Notes = field(default_factory=Notes)
    gates: frozenset[str] = frozenset()
    # The item as the definition has it.
    source: Mapping[str, Any] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Item {self.path}>"

    @property
    def is_alert(self) -> bool:
        """Words that some answer brings up, and that must then reach the person at once."""
        return self.kind == "display" and self.widget == "Alert" and bool(self.gates)

    def walk(self) -> Iterator["Item"]:
        """This item and everything in it, in definition order."""
        yield self
        for child in self.children:
            yield from child.walk()


class Section(Struct, frozen=True, eq=False, kw_only=True):
    id: str
    title: Text
    description: Text | None
    items: tuple[Item, ...]
    fields: tuple[Item, ...]
    tool: str
    tool_title: Text
    tool_description: Text | None
    after: tuple[str, ...]
    part: str
    not_applicable: Text
    # The repeat group that is the section's only writable content, if there is one.
    repeat: Item | None


class Problem(Struct, frozen=True, gc=False):
    code: str
    kind: Literal["required", "type", "cardinality", "constraint", "shape"]
    severity: Severity
    path: str
    paths: tuple[str, ...]
    message: Text
    shape_id: str | None = None
    # The fields whose values the message may quote.
    reads: frozenset[str] = frozenset()
    # The expression that failed.
    constraint: str | None = None


class Node(Struct, frozen=True, gc=False):
    path: str
    item: Item
    value: Json
    relevant: bool
    required: bool
    readonly: bool
    problems: tuple[Problem, ...]
    # The item's own objects, unless they quote answers.
    label: Text
    hint: Text | None
    description: Text | None
    rows: tuple[str, ...] = ()
    is_row: bool = False


class SectionState(Struct, frozen=True, gc=False):
    state: Literal["open", "complete", "locked", "not_applicable"]
    why: Text | None
    waiting_for: tuple[str, ...]
    answered: int
    total: int
    missing: tuple[str, ...]
