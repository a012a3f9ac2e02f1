"""Bringing cells up to date: all of them, or only those that a change can reach."""

from collections.abc import Iterable
from heapq import heappop, heappush
from typing import Any

from app.forms.model import Node
from app.forms.paths import ROOT, ROW_ID, Rows, rows_of, split_row
from app.forms.rules.graph import Cell, Slot, State
from app.forms.rules.plan import Plan

_ABSENT = object()
# Every instance of a cell, and for most cells the only one. It is shared and never added to.
_EVERYWHERE = {ROOT}


class Recalculation:
    """Writes to the state's dicts, so they must be this evaluation's own."""

    __slots__ = ("_dirty", "_plan", "_ranks", "_state", "before", "restructured", "shapes_changed")

    def __init__(self, plan: Plan, state: State) -> None:
        self._plan = plan
        self._state = state
        self._dirty: dict[int, set[Rows]] = {}
        self._ranks: list[int] = []
        # Each node that was added, changed or removed, as it was.
        self.before: dict[str, Node | None] = {}
        self.shapes_changed = False
        self.restructured = False

    def everything(self) -> None:
        plan, state = self._plan, self._state
        self.rows_changed()
        if plan.looks_sideways:
            self._mark_all(plan.root, ROOT)
            self.run()
            return
        values, nodes = state.values, state.nodes
        for compute, suffix, is_node, repeated in plan.steps:
            store = nodes if is_node else values
            if repeated is None:
                store[suffix] = compute(state)
                continue
            for rows in state.instances(repeated, ROOT):
                state.rows = rows
                store[rows[-1] + suffix] = compute(state)

    def input_changed(self, cell: Cell) -> None:
        self._mark(cell.readers, ROOT)

    def answer_changed(self, path: str) -> None:
        node = self._state.nodes.get(path)
        if node is not None:
            slot = self._plan.world.by_key[node.item.key]
            if slot.value and slot.value.kind == "answer":
                size = slot.depth + 1
                self._mark(((slot.value.rank, size), (slot.node.rank, size)), rows_of(path))

    def rows_changed(self) -> None:
        if self._plan.repeats_in:
            entries: dict[str, list[tuple[int, str]]] = {}
            for path, order in self._state.answers.items():
                if type(order) is int and path.endswith("]"):
                    group, row_id = split_row(path)
                    if ROW_ID.fullmatch(row_id):
                        entries.setdefault(group, []).append((order, row_id))
            self._arrange(self._plan.root, ROOT, entries)

    def _arrange(self, row: Slot, rows: Rows, entries: dict[str, list[tuple[int, str]]]) -> None:
        values = self._state.values
        for repeat in self._plan.repeats_in.get(row, ()):
            assert repeat.row and repeat.value
            path = rows[-1] + repeat.suffix
            old = values.get(path, ())
            new = values[path] = tuple([row_id for _, row_id in sorted(entries.get(path, ()))])
            if new != old:
                self.restructured = self.shapes_changed = True
                self._mark(repeat.value.readers, rows)
                for row_id in set(old).difference(new):
                    self._drop(repeat.row, f"{path}[{row_id}]")
                for row_id in set(new).difference(old):
                    self._mark_all(repeat.row, (*rows, f"{path}[{row_id}]"))
            if repeat.row in self._plan.repeats_in:
                for inner in self._state.rows_in(repeat, rows):
                    self._arrange(repeat.row, inner, entries)

    def _drop(self, row: Slot, path: str) -> None:
        values, nodes = self._state.values, self._state.nodes
        for repeat in self._plan.repeats_in.get(row, ()):
            assert repeat.row
            group = path + repeat.suffix
            for row_id in values.pop(group):
                self._drop(repeat.row, f"{group}[{row_id}]")
        for cell in self._plan.cells_in[row]:
            key = path + cell.suffix
            if cell.kind == "node":
                self.before[key] = nodes.pop(key)
            else:
                del values[key]

    def _mark_all(self, row: Slot, rows: Rows) -> None:
        self._mark([(cell.rank, len(rows)) for cell in self._plan.cells_in.get(row, ())], rows)

    def _mark(self, readers: Iterable[tuple[int, int]], rows: Rows) -> None:
        dirty = self._dirty
        for rank, shared in readers:
            marked = dirty.get(rank)
            if marked is None:
                dirty[rank] = _EVERYWHERE if shared == 1 else {rows[:shared]}
                heappush(self._ranks, rank)
            elif marked is not _EVERYWHERE:
                marked.add(rows[:shared])

    def run(self) -> None:
        state, cells, ranks, before = self._state, self._plan.cells, self._ranks, self.before
        while ranks:
            rank = heappop(ranks)
            cell, marked = cells[rank], self._dirty.pop(rank)
            is_node = cell.kind == "node"
            store: dict[str, Any] = state.nodes if is_node else state.values
            for rows in self._instances(cell, marked) if cell.depth else marked:
                state.rows = rows
                key = rows[-1] + cell.suffix
                old, new = store.get(key, _ABSENT), cell.compute(state)
                if type(old) is type(new) and old == new:
                    continue
                store[key] = new
                if is_node:
                    before.setdefault(key, None if old is _ABSENT else old)
                elif cell.kind == "shape":
                    self.shapes_changed = True
                if cell.readers:
                    self._mark(cell.readers, rows)
        if self._plan.looks_sideways:
            self._keep_unchanged()

    def _instances(self, cell: Cell, marked: set[Rows]) -> Iterable[Rows]:
        instances = self._state.instances
        return dict.fromkeys([rows for outer in marked for rows in instances(cell.slot, outer)])

    def _keep_unchanged(self) -> None:
        """Rows that read each other settle in several passes, and may end as they began."""
        nodes = self._state.nodes
        for path, old in list(self.before.items()):
            if old is not None and old == nodes.get(path):
                nodes[path] = old
                del self.before[path]
