"""The static shape of a form's rules.

A Slot is a position in the item tree, and a Cell is one thing computed there: a value, a flag, a
variable, a shape's verdict or the Node itself. Inside a repeat each stands for one instance a
row, stored under the row's path plus its own suffix.
"""

from collections.abc import Callable, Iterator
from datetime import date
from functools import cached_property
from typing import Any, Literal, NamedTuple

from app.forms.errors import Place
from app.forms.model import Answers, Item, Node
from app.forms.paths import ROOT, Rows


class State:
    """What compiled expressions read. `rows` says in which row they are being run."""

    __slots__ = ("answers", "facts", "nodes", "rows", "today", "values")

    def __init__(
        self,
        answers: dict[str, Any],
        values: dict[str, Any],
        nodes: dict[str, Node],
        today: date,
        facts: Answers,
    ) -> None:
        self.answers = answers
        self.values = values
        self.nodes = nodes
        self.today = today
        self.facts = facts
        self.rows = ROOT

    def instances(self, slot: "Slot", rows: Rows) -> list[Rows]:
        """Every instance of a slot within some of its enclosing rows."""
        found = [rows]
        for repeat in slot.repeats[len(rows) - 1 :]:
            found = [inner for outer in found for inner in self.rows_in(repeat, outer)]
        return found

    def rows_in(self, repeat: "Slot", rows: Rows) -> list[Rows]:
        path = rows[-1] + repeat.suffix
        return [(*rows, f"{path}[{row_id}]") for row_id in self.values.get(path, ())]


class Edge(NamedTuple):
    source: "Cell"
    # How many levels of rows the reader shares with the instance that it reads.
    shared: int
    # -1 or 1 through prev() or next(). Such an edge may close a loop, since the rows end.
    sideways: int = 0


class Uses:
    """What some expressions read."""

    def __init__(self) -> None:
        self.edges: dict[Edge, None] = {}
        self.keys: set[str] = set()
        # Variables, calculations and shapes, whose own reads count too.
        self.through: list[Uses] = []

    @cached_property
    def reads(self) -> frozenset[str]:
        """The keys of the fields and repeats read. Ask only after every rule is compiled."""
        reached = _reach(self, lambda uses: iter(uses.through))
        return frozenset(key for uses in reached for key in uses.keys)

    def cells(self) -> set["Cell"]:
        """Every cell that these expressions read, at any remove."""
        reached = _reach(self, lambda uses: (edge.source.uses for edge in uses.edges))
        return {edge.source for uses in reached for edge in uses.edges}

    def depends_on(self, cell: "Cell") -> bool:
        return cell.uses is self or cell in self.cells()

    def include(self, other: "Uses") -> None:
        self.edges.update(other.edges)
        self.through.append(other)


def _reach(start: Uses, onward: Callable[[Uses], Iterator[Uses]]) -> set[Uses]:
    reached, pending = {start}, [start]
    while pending:
        for found in onward(pending.pop()):
            if found not in reached:
                reached.add(found)
                pending.append(found)
    return reached


Kind = Literal["input", "answer", "calculate", "flag", "variable", "shape", "node"]


class Cell:
    __slots__ = (
        "compute",
        "depth",
        "kind",
        "name",
        "place",
        "rank",
        "readers",
        "slot",
        "suffix",
        "uses",
    )
    compute: Callable[[State], Any]

    def __init__(self, slot: "Slot", kind: Kind, tag: str = "", name: str = "") -> None:
        self.slot = slot
        self.kind = kind
        self.depth = slot.depth
        self.suffix = slot.suffix + tag
        self.name = name or slot.item.key
        self.place = Place(slot.item.source, subject=slot.item.key)
        self.uses = Uses()
        self.rank = -1
        # (rank, length of the rows that it shares) for each cell to run again after a change.
        self.readers: list[tuple[int, int]] = []

    def getter(self) -> Callable[[State], Any]:
        return self._get_in_row if self.depth else self._get

    def _get(self, state: State) -> Any:
        return state.values.get(self.suffix)

    def _get_in_row(self, state: State) -> Any:
        return state.values.get(state.rows[self.depth] + self.suffix)

    def read(self, source: "Cell | None") -> None:
        """Depend on a cell of this slot or of one around it."""
        if source is not None:
            self.uses.edges[Edge(source, source.depth)] = None


class Slot:
    """An item, or the rows of a repeat group, which have a slot of their own below the group's."""

    def __init__(self, item: Item, parent: "Slot | None", *, is_row: bool = False) -> None:
        self.item = item
        self.parent = parent
        self.is_row = is_row
        self.repeats: tuple[Slot, ...] = parent.repeats if parent else ()
        self.suffix: str = ""
        if parent and is_row:
            self.repeats += (parent,)
        elif parent:
            self.suffix = f"{parent.suffix}.{item.key}" if parent.parent else item.key
        self.depth = len(self.repeats)
        self.is_field = item.kind == "field"
        self.row = Slot(item, self, is_row=True) if item.repeatable and not is_row else None
        self.children: list[Slot] = (
            [self.row] if self.row else [Slot(child, self) for child in item.children]
        )
        # A field's value, or a repeat's row ids.
        self.value: Cell | None = None
        if self.is_field or self.row:
            self.value = Cell(self, "answer" if self.is_field else "input")
        self.node = Cell(self, "node")
        # The nearest cell at or above this slot that decides each.
        self.relevant: Cell | None = None
        self.readonly: Cell | None = None
        self.required: Cell | bool = False
        self.excluded = False
        self.when_hidden = "remove"
        self.variables: dict[str, Cell] = {}
        self.blocking_shapes: list[Cell] = []

    def walk(self) -> Iterator["Slot"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def lineage(self) -> Iterator["Slot"]:
        slot: Slot | None = self
        while slot:
            yield slot
            slot = slot.parent

    @cached_property
    def level(self) -> list["Slot"]:
        """This slot and those in it, in order, without entering a repeat's rows."""
        if self.row:
            return [self]
        return [self, *(inner for child in self.children for inner in child.level)]

    @cached_property
    def members(self) -> list["Slot"]:
        """The keys of this slot's data object. A field's sub-questions lie beside it."""
        found = []
        for child in self.children:
            if child.item.kind != "display":
                found += [child, *child.members] if child.is_field else [child]
        return found

    @cached_property
    def named(self) -> dict[str, "Slot"]:
        """What a path can name next, by the key as written."""
        inner = self.row.named.values() if self.row else (*self.children, *self.members)
        return {slot.item.name: slot for slot in inner}

    def shared_depth(self, other: "Slot") -> int:
        pairs = zip(self.repeats, other.repeats, strict=False)
        return sum(mine is theirs for mine, theirs in pairs)
