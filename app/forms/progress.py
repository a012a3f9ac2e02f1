"""How far each section has come, kept up by the nodes that change."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from app.forms.model import Node, Section, SectionState
from app.forms.rules.graph import Slot
from app.forms.rules.scope import World
from app.forms.text import message


def walk_nodes(nodes: Mapping[str, Node], level: Iterable[Slot], row: str = "") -> Iterator[Node]:
    for slot in level:
        node = nodes[row + slot.suffix]
        yield node
        if slot.row:
            for row_id in node.rows:
                yield from walk_nodes(nodes, slot.row.level, f"{node.path}[{row_id}]")


def _counts_the_same(old: Node, new: Node) -> bool:
    return (
        old.relevant == new.relevant
        and old.readonly == new.readonly
        and (old.value is None) == (new.value is None)
        and bool(old.problems) == bool(new.problems)
    )


class Progress(NamedTuple):
    states: dict[str, SectionState]
    # How many nodes give each section something to show.
    shown: dict[str, int]


class Tracker:
    def __init__(self, sections: Sequence[Section], world: World) -> None:
        self._sections = {section.id: section for section in sections}
        self._levels = {
            section.id: [slot for item in section.items for slot in world.by_key[item.key].level]
            for section in sections
        }
        self._fixed_paths = {
            name: [slot.suffix for slot in level]
            for name, level in self._levels.items()
            if not any(slot.row for slot in level)
        }
        self._after = {
            section.id: [world.by_key[key].item.path for key in section.after]
            for section in sections
        }
        self._prerequisites = {path for paths in self._after.values() for path in paths}
        self._only_words = {
            name for name, level in self._levels.items() if not any(slot.value for slot in level)
        }

    def start(self, nodes: Mapping[str, Node]) -> Progress:
        progress = Progress({}, {})
        locks = self._locks(nodes)
        for name in self._levels:
            inside = self._inside(name, nodes)
            progress.shown[name], answered, total = self._count(name, inside)
            missing = tuple([node.path for node in inside if node.problems])
            progress.states[name] = self._state(
                name, nodes, locks[name], progress.shown[name], answered, total, missing
            )
        return progress

    def _inside(self, name: str, nodes: Mapping[str, Node]) -> list[Node]:
        if paths := self._fixed_paths.get(name):
            return [nodes[path] for path in paths]
        return list(walk_nodes(nodes, self._levels[name]))

    def advance(
        self,
        earlier: Progress,
        nodes: Mapping[str, Node],
        before: Mapping[str, Node | None],
        restructured: bool,
    ) -> Progress:
        touched: dict[str, tuple[list[Node], list[Node]]] = {}
        for path, old in before.items():
            new = nodes.get(path)
            if old and new and not restructured and _counts_the_same(old, new):
                continue
            for side, node in enumerate((old, new)):
                if node is not None:
                    touched.setdefault(node.item.section, ([], []))[side].append(node)
        locks = None if self._prerequisites.isdisjoint(before) else self._locks(nodes)
        for name in locks or ():
            if locks and locks[name] != earlier.states[name].waiting_for:
                touched.setdefault(name, ([], []))
        if not touched:
            return earlier
        states, shown = earlier
        for name, (olds, news) in touched.items():
            was, gone, come = states[name], self._count(name, olds), self._count(name, news)
            waiting = locks[name] if locks else was.waiting_for
            missing = self._missing(name, was.missing, olds, news, nodes, restructured)
            if gone == come and missing == was.missing and waiting == was.waiting_for:
                continue
            if gone[0] != come[0]:
                shown = {**shown, name: shown[name] - gone[0] + come[0]}
            answered, total = was.answered - gone[1] + come[1], was.total - gone[2] + come[2]
            now = self._state(name, nodes, waiting, shown[name], answered, total, missing)
            if now != was:
                states = {**states, name: now}
        return Progress(states, shown)

    def _count(self, name: str, nodes: list[Node]) -> tuple[int, int, int]:
        shown = answered = total = 0
        for node in nodes:
            if node.relevant:
                item = node.item
                if item.kind == "field":
                    shown += 1
                    if not node.readonly:
                        total += 1
                        answered += node.value is not None
                elif item.repeatable or (item.kind == "display" and name in self._only_words):
                    shown += 1
        return shown, answered, total

    def _missing(
        self,
        name: str,
        missing: tuple[str, ...],
        olds: list[Node],
        news: list[Node],
        nodes: Mapping[str, Node],
        restructured: bool,
    ) -> tuple[str, ...]:
        gone = {node.path for node in olds if node.problems}
        come = {node.path for node in news if node.problems}
        if restructured or not come <= gone:
            return tuple([node.path for node in self._inside(name, nodes) if node.problems])
        for path in gone - come:
            index = missing.index(path)
            missing = missing[:index] + missing[index + 1 :]
        return missing

    def _locks(self, nodes: Mapping[str, Node]) -> dict[str, tuple[str, ...]]:
        """The answers that each section waits for."""
        locks: dict[str, tuple[str, ...]] = {}

        def waits(name: str) -> tuple[str, ...]:
            if name not in locks:
                locks[name] = ()
                found: list[str] = []
                for path in self._after[name]:
                    node = nodes[path]
                    if node.problems:
                        found.append(path)
                    elif not node.relevant:
                        found += waits(node.item.section)
                locks[name] = tuple(dict.fromkeys(found)) if found else ()
            return locks[name]

        for name in self._after:
            waits(name)
        return locks

    def _state(
        self,
        name: str,
        nodes: Mapping[str, Node],
        waiting: tuple[str, ...],
        shown: int,
        answered: int,
        total: int,
        missing: tuple[str, ...],
    ) -> SectionState:
        if waiting:
            questions = tuple([nodes[path].item.label for path in waiting])
            why = message("fields.locked", questions=questions)
            return SectionState("locked", why, waiting, answered, total, missing)
        if not shown:
            return SectionState("not_applicable", self._sections[name].not_applicable, (), 0, 0, ())
        return SectionState("open" if missing else "complete", None, (), answered, total, missing)
