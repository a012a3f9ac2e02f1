"""All of a form's rules, compiled and put in order."""

from collections.abc import Mapping
from typing import Any

from app.fel import Value, from_json, parse_date
from app.forms.errors import Place, Sources
from app.forms.loading.extensions import Extensions
from app.forms.loading.items import ItemReader
from app.forms.loading.schema import BindSpec, DefinitionSpec, InstanceSpec, Object, VariableSpec
from app.forms.model import Item
from app.forms.rules.binds import Binds
from app.forms.rules.compiler import Compiler
from app.forms.rules.graph import Cell, Slot
from app.forms.rules.ordering import put_in_order
from app.forms.rules.scope import World
from app.forms.rules.shapes import Shapes
from app.forms.text import Translations
from app.forms.unsupported import Unsupported
from app.forms.values import Codec


class Plan:
    def __init__(
        self,
        definition: DefinitionSpec,
        items: ItemReader,
        binds: list[tuple[BindSpec, Place]],
        extensions: Extensions,
        words: Translations,
        sources: Sources,
        unsupported: list[Unsupported],
    ) -> None:
        top = Item(key="#", name="#", kind="group", path="", label=str, codec=Codec())
        top.children = items.items
        self.world = world = World(top, _instances(definition.instances, sources, unsupported))
        self.root = world.root
        self.root.when_hidden = definition.non_relevant_behavior
        compiler = Compiler(world, words, sources, unsupported)
        self.binds = Binds(compiler, binds, items.specs)
        shapes = Shapes(compiler, definition.shapes)
        for slot in world.slots:
            self.binds.declare(slot)
        variables = [found for raw in definition.variables if (found := _variable(compiler, raw))]

        for cell, source in variables:
            cell.compute = compiler.expression(source, cell.slot, cell.place, cell)
        for slot in world.slots:
            self.binds.compile(slot, extensions)
        for shape in shapes.by_id.values():
            shapes.compile(shape)

        self.shapes = shapes.by_id
        self.written = compiler.written
        cells = [cell for cell, _ in variables] + self.binds.cells
        self.cells = put_in_order(cells + [shape.cell for shape in self.shapes.values()], sources)
        # What a full evaluation needs of each cell, laid flat for its loop.
        self.steps = [
            (cell.compute, cell.suffix, cell.kind == "node", cell.slot if cell.depth else None)
            for cell in self.cells
        ]
        self.looks_sideways = any(edge.sideways for cell in self.cells for edge in cell.uses.edges)
        self.conflict_cells = [
            shape.cell for shape in self.shapes.values() if shape.spec.timing != "demand"
        ]
        # The cells and repeats that each row brings, and under the root those outside any row.
        self.cells_in: dict[Slot, list[Cell]] = {}
        self.repeats_in: dict[Slot, list[Slot]] = {}
        for cell in self.cells:
            self.cells_in.setdefault(self._row_around(cell.slot), []).append(cell)
        for slot in world.slots:
            if slot.row:
                self.repeats_in.setdefault(self._row_around(slot), []).append(slot)
            if slot.relevant and not slot.is_row:
                slot.item.gates = slot.relevant.uses.reads

    def _row_around(self, slot: Slot) -> Slot:
        return (slot.repeats[-1].row if slot.repeats else None) or self.root


def _variable(compiler: Compiler, raw: Object) -> tuple[Cell, str] | None:
    spec = compiler.sources.convert(Place(raw), VariableSpec)
    place, slot = Place(raw, subject=spec.name), compiler.world.root
    if spec.scope != "#":
        target = compiler.target(spec.scope, place.at("scope"))
        if target is None:
            return None
        slot = target[0].row or target[0]
    if spec.name in slot.variables:
        compiler.sources.blame(place.at("name"), "another variable in this scope has this name")
        return None
    cell = slot.variables[spec.name] = Cell(slot, "variable", f"@{spec.name}", f"@{spec.name}")
    cell.place = place.at("expression")
    return cell, spec.expression


def _instances(
    written: Mapping[str, Object], sources: Sources, unsupported: list[Unsupported]
) -> dict[str, Value]:
    found: dict[str, Value] = {}
    for name, raw in written.items():
        spec = sources.convert(Place(raw), InstanceSpec)
        if spec.source is not None:
            note = "data.empty" if spec.data is None else "data"
            unsupported.append(Unsupported(note, name=name, source=spec.source))
        elif "data" not in raw:
            sources.blame(Place(raw), "an instance needs `data` or `source`")
        found[name] = _with_dates(from_json(spec.data), spec.schema)
    return found


def _with_dates(data: Value, schema: Mapping[str, Any]) -> Value:
    if not isinstance(data, dict):
        return data
    dates = {
        key: parse_date(value)
        for key, value in data.items()
        if isinstance(value, str) and schema.get(key) in ("date", "dateTime")
    }
    return data | dates
