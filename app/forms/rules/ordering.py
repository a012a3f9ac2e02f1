"""The order in which cells run, and the cycles that would make one impossible."""

from collections.abc import Iterator
from graphlib import CycleError

from app.forms.errors import Sources
from app.forms.rules.graph import Cell


def put_in_order(cells: list[Cell], sources: Sources) -> list[Cell]:
    """Rank each cell after those that it reads, and tell each who reads it."""
    before = {
        cell: [edge.source for edge in cell.uses.edges if not edge.sideways] for cell in cells
    }
    try:
        ordered = [cell for cell in _depth_first(before) if cell.kind != "input"]
    except CycleError as error:
        _blame_cycle(error.args[0], sources)
        return []
    for rank, cell in enumerate(ordered):
        cell.rank = rank
        shared: dict[Cell, int] = {}
        for edge in cell.uses.edges:
            shared[edge.source] = min(edge.shared, shared.get(edge.source, edge.shared))
        for source, depth in shared.items():
            source.readers.append((rank, depth + 1))
    _refuse_two_way_loops(ordered, sources)
    return ordered


def _depth_first(before: dict[Cell, list[Cell]]) -> list[Cell]:
    """Unlike graphlib's order, this keeps a field's cells together, which runs faster."""
    done: dict[Cell, None] = {}
    for start in before:
        route: dict[Cell, Iterator[Cell]] = {start: iter(before[start])}
        while route:
            cell = next(reversed(route))
            source = next((each for each in route[cell] if each not in done), None)
            if source is None:
                done[cell] = None
                del route[cell]
            elif source in route:
                cells = list(route)
                raise CycleError([*cells[cells.index(source) :], source])
            else:
                route[source] = iter(before.get(source, ()))
    return list(done)


def _blame_cycle(cycle: list[Cell], sources: Sources) -> None:
    written = [cell for cell in cycle if cell.place.name] or cycle
    route = " -> ".join(cell.name for cell in cycle)
    sources.blame(written[0].place, f"circular dependency: {route}")


def _refuse_two_way_loops(cells: list[Cell], sources: Sources) -> None:
    """A loop through prev() alone ends at the first row. With next() in it, it need never end."""
    steps = [(cell, edge) for cell in cells for edge in cell.uses.edges if edge.sideways]
    for first, back in steps:
        for second, forward in steps:
            if (
                back.sideways < 0 < forward.sideways
                and back.source.uses.depends_on(second)
                and forward.source.uses.depends_on(first)
            ):
                _blame_cycle([first, second, first], sources)
                return
