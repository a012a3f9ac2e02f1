"""Shapes: rules across fields. A shape's cell holds its Problem, or None while it passes."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from app.fel import FelError, FieldRef, Getter, parse, walk
from app.forms.errors import Place
from app.forms.loading.schema import Object, ShapeSpec
from app.forms.model import Problem
from app.forms.rules.compiler import Compiler, expression_source, in_row, none_false
from app.forms.rules.graph import Cell, State, Uses
from app.forms.rules.scope import FormScope


class Shape(NamedTuple):
    spec: ShapeSpec
    cell: Cell
    row: int | None
    context: dict[str, Getter]


class Shapes:
    def __init__(self, compiler: Compiler, written: list[Object]) -> None:
        self._compiler = compiler
        self.by_id: dict[str, Shape] = {}
        for raw in written:
            self._declare(compiler.sources.convert(Place(raw), ShapeSpec), raw)

    def _declare(self, spec: ShapeSpec, raw: Object) -> None:
        compiler, place = self._compiler, Place(raw, subject=spec.id)
        if spec.id in self.by_id:
            compiler.sources.blame(place.at("id"), "another shape has this id")
        if not raw.keys() & {"constraint", "and", "or", "not", "xone"}:
            compiler.sources.blame(
                place, "a shape needs `constraint`, `and`, `or`, `not` or `xone`"
            )
        whole = (compiler.world.root, None)
        if (
            target := whole
            if spec.target == "#"
            else compiler.target(spec.target, place.at("target"))
        ):
            cell = Cell(target[0], "shape", f"!{spec.id}", spec.id)
            cell.place = place.at("constraint" if spec.constraint else "id")
            self.by_id[spec.id] = Shape(spec, cell, target[1], {})
            if spec.severity == "error" and spec.timing == "continuous":
                target[0].blocking_shapes.append(cell)

    def compile(self, shape: Shape) -> None:
        spec, cell, row, context = shape
        compiler, slot, place = self._compiler, cell.slot, cell.place
        passes = none_false(list(self._tests(spec, cell)))
        active = None
        if spec.active_when is not None or row is not None:
            source = in_row(
                expression_source(spec.active_when or spec.active_when is None), row, "false"
            )
            active = compiler.expression(source, slot, place.at("activeWhen"), cell)
        for name, source in spec.context.items():
            context[name] = compiler.expression(source, slot, place.at(f"context.{name}"), None)
        text = compiler.words.text(f"$shape.{spec.id}.message", spec.message)
        text = compiler.words.replacing(text, f"{slot.item.key}.errors.{spec.code}")
        wording = compiler.text(text, place.at("message"), cell)
        named = self._named_fields(spec, cell)
        cell.read(slot.relevant)
        relevant = slot.relevant.getter() if slot.relevant else None
        depth, suffix = slot.depth, slot.suffix
        written = spec.constraint if isinstance(spec.constraint, str) else None

        def compute(state: State) -> Problem | None:
            if relevant and not relevant(state):
                return None
            if (active and active(state) is False) or passes(state):
                return None
            target = state.rows[depth] + suffix
            paths = dict.fromkeys([target, *(path for find in named for path in find(state))])
            return Problem(
                spec.code, "shape", spec.severity, target or "#", tuple(filter(None, paths)),
                wording(state), spec.id, wording.uses.reads, written,
            )  # fmt: skip

        cell.compute = compute

    def _tests(self, spec: ShapeSpec, cell: Cell) -> Iterator[Getter]:
        if spec.constraint is not None:
            source = expression_source(spec.constraint)
            yield self._compiler.expression(source, cell.slot, cell.place, cell)
        for element in spec.all_of or ():
            yield self._element(element, cell, "and")
        if spec.any_of is not None:
            either = [self._element(element, cell, "or") for element in spec.any_of]
            yield lambda state: any(test(state) is not False for test in either)
        if spec.one_of is not None:
            rivals = [self._element(element, cell, "xone") for element in spec.one_of]
            yield lambda state: sum(test(state) is not False for test in rivals) == 1
        if spec.negated is not None:
            negated = self._element(spec.negated, cell, "not")
            yield lambda state: negated(state) is not True

    def _element(self, element: str, cell: Cell, operator: str) -> Getter:
        if element not in self.by_id:
            return self._compiler.expression(element, cell.slot, cell.place.at(operator), cell)
        other = self.by_id[element].cell
        scope = FormScope(self._compiler.world, cell.slot, cell.uses, cell)
        reader = scope.reader(scope.address(other.slot, {}))
        verdicts = reader.placed(reader.passes(other))
        return lambda state: all(found) if isinstance(found := verdicts(state), list) else found

    def _named_fields(self, spec: ShapeSpec, cell: Cell) -> list[Callable[[State], list[str]]]:
        """The fields in `context`. A rule for the whole form that has none names those it reads."""
        sources = list(spec.context.values())
        if spec.target == "#" and not sources:
            elements = [spec.constraint, spec.negated, *(spec.all_of or ()), *(spec.any_of or ())]
            elements += spec.one_of or ()
            sources = [
                each for each in elements if isinstance(each, str) and each not in self.by_id
            ]
        uses = Uses()
        scope = FormScope(self._compiler.world, cell.slot, uses, cell)
        try:
            refs = [each for source in sources for each in walk(parse(source))]
            finders = [scope.paths(ref) for ref in dict.fromkeys(refs) if isinstance(ref, FieldRef)]
        except FelError:
            # It was blamed when it was compiled.
            return []
        cell.uses.edges.update(uses.edges)
        return finders
