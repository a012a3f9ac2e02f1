"""Binds: relevance, requirement, calculation and constraints, gathered by the slot they are for."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from app.fel import Getter, to_json
from app.forms.errors import Place
from app.forms.loading.extensions import Extensions
from app.forms.loading.schema import BindSpec, ItemSpec
from app.forms.model import Json
from app.forms.rules.compiler import Compiler, any_true, expression_source, in_row, none_false
from app.forms.rules.graph import Cell, Slot, State
from app.forms.rules.nodes import (
    AnswerReader,
    Checks,
    Constraint,
    calculation,
    node_builder,
    required_message,
)
from app.forms.rules.templates import Interpolation
from app.forms.text import message
from app.forms.unsupported import Unsupported

Starter = Callable[[State], Json]


class Bind(NamedTuple):
    spec: BindSpec
    place: Place
    row: int | None


class Binds:
    """First `declare` every slot's cells, so that `compile` can refer to any of them."""

    def __init__(
        self,
        compiler: Compiler,
        written: list[tuple[BindSpec, Place]],
        items: Mapping[str, ItemSpec],
    ) -> None:
        self._compiler = compiler
        self._items = items
        self.by_slot: dict[Slot, list[Bind]] = {}
        self.cells: list[Cell] = []
        self.defaults: dict[Slot, Starter] = {}
        self.initial: dict[Slot, Starter] = {}
        for spec, place in written:
            if target := compiler.target(spec.path, place.at("path")):
                self.by_slot.setdefault(target[0], []).append(Bind(spec, place, target[1]))

    def _written(self, slot: Slot, name: str) -> Iterator[tuple[str, Bind]]:
        if slot.item.kind != "display" or name == "relevant":
            for bind in self.by_slot.get(slot, ()):
                if (source := getattr(bind.spec, name)) is not None:
                    yield in_row(expression_source(source).strip(), bind.row), bind

    def _conditions(self, slot: Slot, name: str, needless: str) -> list[tuple[str, Place]]:
        written = self._written(slot, name)
        found = [(source, bind.place.at(name)) for source, bind in written if source != needless]
        filled = self._items[slot.item.key].pre_populate
        if name == "readonly" and filled and not filled.editable:
            # Locked only if there is something to fill it with, or nobody could ever answer it.
            lookup = f"present(instance({filled.instance!r}, {filled.path!r}))"
            found.append((lookup, slot.node.place.at("prePopulate")))
        return found

    def declare(self, slot: Slot) -> None:
        parent = slot.parent
        assert parent
        slot.excluded, slot.when_hidden = parent.excluded, parent.when_hidden
        for spec, _, _ in self.by_slot.get(slot, ()):
            slot.excluded = spec.excluded_value == "null" if spec.excluded_value else slot.excluded
            slot.when_hidden = spec.non_relevant_behavior or slot.when_hidden
        slot.relevant = self._flag(slot, "relevant", "true") or parent.relevant
        slot.readonly = self._flag(slot, "readonly", "false") or parent.readonly
        if slot.value:
            always = any(source == "true" for source, _ in self._written(slot, "required"))
            slot.required = always or self._flag(slot, "required", "false") or False
        self._declare_calculation(slot)

    def _flag(self, slot: Slot, name: str, needless: str) -> Cell | None:
        conditions = self._conditions(slot, name, needless)
        if not conditions:
            return None
        cell = Cell(slot, "flag", f"#{name}", f"{name}(${slot.item.key})")
        cell.place = conditions[0][1]
        self.cells.append(cell)
        return cell

    def _declare_calculation(self, slot: Slot) -> None:
        item, compiler = slot.item, self._compiler
        for source, (_, place, row) in self._written(slot, "calculate"):
            if not (slot.is_field and slot.value):
                compiler.sources.blame(place.at("calculate"), "only a field can be calculated")
            elif row is not None:
                compiler.unsupported.append(Unsupported("row_calculation", path=item.path))
            elif item.calculate is not None:
                compiler.sources.blame(place.at("calculate"), "another bind calculates this field")
            else:
                item.calculate = source
                slot.value.kind, slot.value.place = "calculate", place.at("calculate")
                if any(each == "false" for each, _ in self._written(slot, "readonly")):
                    compiler.unsupported.append(Unsupported("calculated", path=item.path))

    def compile(self, slot: Slot, extensions: Extensions) -> None:
        parent, item, value = slot.parent, slot.item, slot.value
        assert parent
        if slot.relevant and slot.relevant is not parent.relevant:
            own = none_false(self._getters(slot.relevant, "relevant", "true"))
            _inherit(slot.relevant, own, parent.relevant, decisive=False)
        if slot.readonly and slot.readonly is not parent.readonly:
            own = any_true(self._getters(slot.readonly, "readonly", "false"))
            _inherit(slot.readonly, own, parent.readonly, decisive=True)
        if isinstance(slot.required, Cell):
            slot.required.compute = any_true(self._getters(slot.required, "required", "false"))
            slot.node.read(slot.required)
        if value and item.calculate is not None:
            formula = self._compiler.expression(item.calculate, slot, value.place, value)
            value.compute = calculation(item, formula)
        elif value and slot.is_field:
            value.compute = AnswerReader(slot.depth, slot.suffix, item.codec).compute
            self._compile_starters(slot)
        for source in (value, slot.relevant, slot.readonly):
            slot.node.read(source)
        limits = () if slot.is_row else extensions.limits(item)
        checks = Checks(self._required(slot), self._constraints(slot), limits, self._words(slot))
        slot.node.compute = node_builder(slot, checks, self._compiler.words)
        self.cells += filter(None, [value, slot.node])

    def _getters(self, cell: Cell, name: str, needless: str) -> list[Getter]:
        conditions = self._conditions(cell.slot, name, needless)
        return [self._compiler.expression(each, cell.slot, at, cell) for each, at in conditions]

    def _required(self, slot: Slot) -> Interpolation | None:
        if not slot.required:
            return None
        binds = self.by_slot[slot]
        spec, place, _ = next((bind for bind in binds if bind.spec.required_message), binds[0])
        text = required_message(slot.item, spec.required_message, self._compiler.words)
        return self._compiler.text(text, place.at("requiredMessage"), slot.node)

    def _constraints(self, slot: Slot) -> list[Constraint]:
        item, compiler, found = slot.item, self._compiler, []
        words, key = compiler.words, f"{item.key}.constraintMessage"
        for number, (source, bind) in enumerate(self._written(slot, "constraint"), 1):
            own_key = key if number == 1 else f"{key}@{number}"
            if bind.spec.constraint_message:
                text = words.replacing(
                    words.text(own_key, bind.spec.constraint_message), own_key, key
                )
            else:
                text = words.replacing(item.notes.rule or message("fields.constraint"), key)
            text = words.replacing(text, f"{item.key}.errors.CONSTRAINT_FAILED")
            holds = compiler.expression(source, slot, bind.place.at("constraint"), slot.node)
            wording = compiler.text(text, bind.place.at("constraintMessage"), slot.node)
            found.append(Constraint(source, holds, wording))
        return found

    def _words(self, slot: Slot) -> list[Interpolation | None] | None:
        item, node = slot.item, slot.node
        # A repeat's words that need a row are filled in for its rows only.
        needs_row = slot.row and any("@" in str(item.source.get(name)) for name in _WORDS)
        found = [
            text and self._compiler.text(text, node.place.at(name), node)
            for name in _WORDS
            if not needs_row
            for text in [getattr(item, name)]
        ]
        return found if any(each and not each.is_constant for each in found) else None

    def _compile_starters(self, slot: Slot) -> None:
        spec, place = self._items[slot.item.key], slot.node.place
        if filled := spec.pre_populate:
            if filled.instance not in self._compiler.world.instances:
                cause = f"the form declares no instance `{filled.instance}`"
                self._compiler.sources.blame(place.at("prePopulate.instance"), cause)
            lookup = f"=instance({filled.instance!r}, {filled.path!r})"
            self.initial[slot] = self._starter(lookup, slot, place.at("prePopulate"))
        elif spec.initial_value is not None:
            self.initial[slot] = self._starter(spec.initial_value, slot, place.at("initialValue"))
        for bind in self.by_slot.get(slot, ()):
            if bind.spec.default is not None:
                self.defaults[slot] = self._starter(
                    bind.spec.default, slot, bind.place.at("default")
                )

    def _starter(self, written: Any, slot: Slot, place: Place) -> Starter:
        if isinstance(written, str) and written.startswith("="):
            get = self._compiler.expression(written[1:], slot, place, None)
            return lambda state: to_json(get(state))
        return lambda _: written


_WORDS = ("label", "hint", "description")


def _inherit(cell: Cell, own: Getter, outer: Cell | None, *, decisive: bool) -> None:
    """Where the flag around this one has the decisive value, so has this one."""
    cell.compute = own
    if outer:
        around = outer.getter()
        cell.read(outer)
        cell.uses.through.append(outer.uses)
        cell.compute = lambda state: decisive if around(state) is decisive else own(state)
