"""A form with some answers on some day. A change gives a new evaluation, which shares the rest."""

from collections.abc import Iterator, Mapping
from datetime import date
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Self

from app.forms.model import Answers, Json, Node, Problem, Profile, SectionState
from app.forms.paths import BRACKETS, KEYS, ROOT, split_row
from app.forms.progress import Progress, walk_nodes
from app.forms.rules.graph import Cell, Slot, State
from app.forms.rules.recalculation import Recalculation

if TYPE_CHECKING:
    from app.forms.form import Form

NO_FACTS: Answers = MappingProxyType({})
_TIMINGS = {
    "live": ("continuous",),
    "on-submit": ("continuous", "submit"),
    "on-demand": ("demand",),
    "off": (),
}


class Evaluation:
    __slots__ = (
        "__weakref__",
        "_answers",
        "_nodes",
        "_progress",
        "_values",
        "answers",
        "changed",
        "conflicts",
        "facts",
        "form",
        "nodes",
        "sections",
        "today",
    )

    def __init__(
        self,
        form: "Form",
        state: State,
        changed: frozenset[str],
        conflicts: tuple[Problem, ...],
        progress: Progress,
    ) -> None:
        self.form = form
        self.today = state.today
        self.facts = state.facts
        self.answers: Answers = state.answers
        self.nodes: Mapping[str, Node] = state.nodes
        self.sections: Mapping[str, SectionState] = progress.states
        # The paths of the nodes that the last step added, removed or changed.
        self.changed = changed
        # The continuous and submit shapes that fail, of any severity.
        self.conflicts = conflicts
        self._answers = state.answers
        self._nodes = state.nodes
        self._values = state.values
        self._progress = progress

    @classmethod
    def of(cls, form: "Form", answers: Answers, today: date, facts: Answers = NO_FACTS) -> Self:
        given = {path: value for path, value in answers.items() if value or not _is_empty(value)}
        state = State(given, {}, {}, today, facts)
        Recalculation(form.plan, state).everything()
        conflicts = _failures(state, form.plan.conflict_cells)
        return cls(form, state, frozenset(state.nodes), conflicts, form.tracker.start(state.nodes))

    def updated(self, changes: Answers) -> "Evaluation":
        """With some answers or rows set, or removed by None."""
        answers = self._answers
        paths = [path for path, value in changes.items() if _differs(answers.get(path), value)]
        if not paths:
            return self
        answers = answers.copy()
        for path in paths:
            if _is_empty(value := changes[path]):
                del answers[path]
            else:
                answers[path] = value
        work, state = self._begin(answers, self.today, self.facts)
        for path in paths:
            if path.endswith("]"):
                work.rows_changed()
                break
        for path in paths:
            work.answer_changed(path)
        return self._finish(work, state)

    def on(self, today: date) -> "Evaluation":
        if today == self.today:
            return self
        work, state = self._begin(self._answers, today, self.facts)
        work.input_changed(self.form.plan.world.today)
        return self._finish(work, state)

    def with_facts(self, facts: Answers) -> "Evaluation":
        if facts == self.facts:
            return self
        work, state = self._begin(self._answers, self.today, facts)
        work.input_changed(self.form.plan.world.facts)
        return self._finish(work, state)

    def _begin(
        self, answers: dict[str, Json], today: date, facts: Answers
    ) -> tuple[Recalculation, State]:
        state = State(answers, self._values.copy(), self._nodes.copy(), today, facts)
        return Recalculation(self.form.plan, state), state

    def _finish(self, work: Recalculation, state: State) -> "Evaluation":
        work.run()
        form, conflicts, before = self.form, self.conflicts, work.before
        if work.shapes_changed and (now := _failures(state, form.plan.conflict_cells)) != conflicts:
            conflicts = now
        progress = form.tracker.advance(self._progress, state.nodes, before, work.restructured)
        return Evaluation(form, state, frozenset(before), conflicts, progress)

    def state(self) -> State:
        """For running a compiled expression against this evaluation."""
        return State(self._answers, self._values, self._nodes, self.today, self.facts)

    def nodes_unlike(self, other: "Evaluation") -> list[Node]:
        """The nodes, of either evaluation, that the other lacks or has differently."""
        mine, theirs = self._nodes, other._nodes
        differing = [
            node
            for path, node in mine.items()
            if node is not (twin := theirs.get(path)) and node != twin
        ]
        if mine.keys() != theirs.keys():
            differing += [theirs[path] for path in theirs.keys() - mine.keys()]
        return differing

    def walk(self) -> Iterator[Node]:
        return walk_nodes(self._nodes, self.form.plan.root.level[1:])

    def alerts(self) -> list[Node]:
        nodes = self.walk() if self.form.has_alerts else ()
        return [node for node in nodes if node.item.is_alert and node.relevant]

    @property
    def valid(self) -> bool:
        if any(section.missing for section in self.sections.values()):
            return False
        return all(conflict.severity != "error" for conflict in self.conflicts)

    def report(self, profile: Profile = "live") -> list[Problem]:
        """Each field's own problems in order, then those of the shapes that the profile runs."""
        timings = _TIMINGS[profile]
        shapes = self.form.plan.shapes.values()
        cells = [shape.cell for shape in shapes if shape.spec.timing in timings]
        nodes = self.walk() if "continuous" in timings else ()
        own = [problem for node in nodes for problem in node.problems]
        return [*own, *_failures(self.state(), cells)]

    def data(self) -> dict[str, Json]:
        """The answers as a Formspec Response holds them."""
        return self._object(self.form.plan.root, "")

    def _object(self, container: Slot, row: str) -> dict[str, Json]:
        found: dict[str, Json] = {}
        for slot in container.members:
            node = self._nodes[row + slot.suffix]
            key, kept = slot.item.name, node.relevant or slot.when_hidden == "keep"
            if not kept and slot.when_hidden == "remove":
                continue
            if slot.row:
                rows = [self._nodes[f"{node.path}[{row_id}]"] for row_id in node.rows]
                kept_rows = [
                    each for each in rows if each.relevant or slot.row.when_hidden != "remove"
                ]
                found[key] = [self._object(slot.row, each.path) for each in kept_rows]
            elif not slot.is_field:
                if inner := self._object(slot, row):
                    found[key] = inner
            elif not kept or node.value is not None:
                found[key] = node.value if kept else None
        return found

    def defaults_since(self, earlier: "Evaluation") -> dict[str, Json]:
        """The answers that `default` binds give to fields that have become relevant."""
        found: dict[str, Json] = {}
        if defaults := self.form.plan.binds.defaults:
            state = self.state()
            for slot, default in defaults.items():
                for rows in state.instances(slot, ROOT):
                    path, state.rows = rows[-1] + slot.suffix, rows
                    was, now = earlier.nodes.get(path), self._nodes[path]
                    if was and not was.relevant and now.relevant:
                        value = slot.item.codec.lenient(default(state))
                        if _differs(now.value, value):
                            found[path] = value
        return found

    def resolve(self, path: str) -> str | None:
        """The concrete path for a concrete path, an index path, or one that starts at any key."""
        if path in self._nodes:
            return path
        concrete, slot = "", self.form.plan.root
        for segment in path.split("."):
            key, bracket, row = segment.partition("[")
            inner = slot.named.get(key) or self.form.plan.world.by_key.get(key)
            if inner is None or (bracket and not row.endswith("]")):
                return None
            slot = inner
            enclosing = concrete[: concrete.rfind("]") + 1]
            node = self._nodes.get(enclosing + slot.suffix)
            if node is None or (concrete and not node.path.startswith(f"{concrete}.")):
                return None
            concrete, row = node.path, row[:-1]
            if row.isdecimal() and len(row) < 9 and int(row) < len(node.rows):
                row = node.rows[int(row)]
            if bracket:
                concrete += f"[{row}]"
        return concrete if concrete in self._nodes else None

    def index_path(self, path: str) -> str:
        """A concrete path with rows counted from 0. A row that does not exist keeps its id."""

        def index(found: Any) -> str:
            group, row_id = split_row(path[: found.end()])
            rows = self._nodes[group].rows if group in self._nodes else ()
            return f"[{rows.index(row_id) if row_id in rows else row_id}]"

        def as_written(found: Any) -> str:
            item = self.form.by_key.get(found[0])
            return item.name if item else str(found[0])

        return KEYS.sub(as_written, BRACKETS.sub(index, path))


def _is_empty(value: Json) -> bool:
    return not value and (value is None or value == "" or value == [])


def _differs(old: Json, new: Json) -> bool:
    if _is_empty(new):
        return old is not None
    # In Python, True equals 1.
    return type(old) is not type(new) or old != new


def _failures(state: State, shapes: list[Cell]) -> tuple[Problem, ...]:
    values, found = state.values, []
    for cell in shapes:
        if cell.depth == 0:
            found.append(values[cell.suffix])
        else:
            found += [values[rows[-1] + cell.suffix] for rows in state.instances(cell.slot, ROOT)]
    return tuple(filter(None, found))
