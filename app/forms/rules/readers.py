"""Getters for the things that an expression can ask of a slot, and the edges that they add."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from app.fel import WILDCARD, Getter, Step, report
from app.fel.errors import INDEX_OUT_OF_BOUNDS
from app.forms.paths import split_row
from app.forms.rules.graph import Cell, Edge, Slot, State, Uses


class Address(NamedTuple):
    """A slot as seen from an expression."""

    slot: Slot
    # The outer repeats in which it is in the expression's own row.
    shared: int
    # The row meant in each repeat after those: a position from 1, or WILDCARD.
    picks: tuple[Step, ...] = ()
    # The row before (-1) or after (1) the expression's own, in the repeat after the shared ones.
    sideways: int = 0


class Reader:
    """Reads one address. Its getters expect `state.rows` to be there: pass them to `placed`."""

    def __init__(self, address: Address, uses: Uses, owner: Cell | None) -> None:
        self._address = address
        self._uses = uses
        self._owner = owner

    def _cell(self, cell: Cell) -> Callable[[State], Any]:
        _, shared, _, sideways = self._address
        outside = cell.depth <= shared
        self._uses.edges[Edge(cell, min(shared, cell.depth), 0 if outside else sideways)] = None
        return cell.getter()

    def placed(self, read: Getter) -> Getter:
        slot, shared, picks, sideways = self._address
        repeats = slot.repeats[shared:]
        if not repeats:
            return read
        for repeat in repeats:
            self.row_ids(repeat)
        many = WILDCARD in picks

        def get(state: State) -> Any:
            here, wanted = state.rows, picks
            if sideways:
                wanted = (position(state, shared + 1) + sideways, *picks[1:])
            found = [here[: shared + 1]]
            for repeat, pick in zip(repeats, wanted, strict=True):
                groups = [state.rows_in(repeat, rows) for rows in found]
                if isinstance(pick, int):
                    found = [rows[pick - 1] for rows in groups if 1 <= pick <= len(rows)]
                    if len(found) < len(groups) and not sideways:
                        report(INDEX_OUT_OF_BOUNDS, f"{repeat.item.key} has no row {pick}")
                else:
                    found = [row for rows in groups for row in rows]
            values = []
            for rows in found:
                state.rows = rows
                values.append(read(state))
            state.rows = here
            return values if many else next(iter(values), None)

        return get

    def row_ids(self, repeat: Slot) -> Callable[[State], Sequence[str]]:
        assert repeat.value
        self._uses.keys.add(repeat.item.key)
        return self._unless_excluded(repeat, self._cell(repeat.value), ())

    def _unless_excluded(self, slot: Slot, read: Getter, nothing: Any) -> Callable[[State], Any]:
        if not slot.excluded or slot.relevant is None:
            return read
        relevant = self._cell(slot.relevant)
        return lambda state: read(state) if relevant(state) else nothing

    def value(self, slot: Slot, wanted: Collection[str] | None = None) -> Getter:
        """A field's value, a repeat's rows, or a group as an object of its `wanted` keys."""
        if slot.row:
            return self._each_row(slot, self.value(slot.row, wanted))
        if slot.value:
            self._uses.keys.add(slot.item.key)
            self._uses.through.append(slot.value.uses)
            return self._unless_excluded(slot, self._cell(slot.value), None)
        members = [
            (
                member.item.name,
                self.value(member, None if wanted and _ends(member, wanted) else wanted),
            )
            for member in slot.members
            if (wanted is None or member.item.name in wanted)
            and (self._owner is None or member.value is not self._owner or self._address.sideways)
        ]
        return lambda state: {key: read(state) for key, read in members}

    def _each_row(self, repeat: Slot, read: Getter) -> Callable[[State], list[Any]]:
        row_ids, depth = self.row_ids(repeat), repeat.depth

        def get(state: State) -> list[Any]:
            here, values = state.rows, []
            for rows in state.rows_in(repeat, here[: depth + 1]) if row_ids(state) else ():
                state.rows = rows
                values.append(read(state))
            state.rows = here
            return values

        return get

    def flag(self, slot: Slot, name: str) -> Getter:
        self._uses.keys.add(slot.item.key)
        cell: Cell | bool | None = getattr(slot, name)
        if name == "readonly" and slot.item.calculate is not None:
            cell = True
        if not isinstance(cell, Cell):
            constant = name == "relevant" if cell is None else cell
            read: Getter = lambda _: constant  # noqa: E731
        else:
            self._uses.through.append(cell.uses)
            read = self._cell(cell)
        if name != "required":
            return read
        relevant = self.flag(slot, "relevant")
        return lambda state: relevant(state) and read(state)

    def valid(self, slot: Slot) -> Getter:
        """No error here or anywhere inside. A shape, lest it judge itself, sees no shapes."""
        self._uses.keys.add(slot.item.key)
        self._cell(slot.node)
        depth, suffix = slot.depth, slot.suffix
        in_shape = self._owner is not None and self._owner.kind == "shape"
        shapes = [] if in_shape else [self._cell(shape) for shape in slot.blocking_shapes]
        if slot.row:
            each = self._each_row(slot, self.valid(slot.row))
            parts: list[Getter] = [lambda state: all(each(state))]
        else:
            parts = [] if slot.is_field else [self.valid(member) for member in slot.members]

        def get(state: State) -> bool:
            node = state.nodes.get(state.rows[depth] + suffix)
            if (node and node.problems) or any(failure(state) for failure in shapes):
                return False
            return all(part(state) for part in parts)

        return get

    def passes(self, shape: Cell) -> Getter:
        self._uses.through.append(shape.uses)
        failure = self._cell(shape)
        return lambda state: failure(state) is None


def _ends(slot: Slot, wanted: Collection[str]) -> bool:
    """Whether a path that names this slot stops there, and so takes all of it."""
    return all(inner.item.name not in wanted for inner in (slot.row or slot).members)


def position(state: State, depth: int) -> int:
    """The current row's position, from 1, in the repeat at a depth."""
    group, row_id = split_row(state.rows[depth])
    return int(state.values[group].index(row_id)) + 1
