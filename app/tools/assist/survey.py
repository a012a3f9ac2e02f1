"""The pending view as Assist sees it."""

from collections.abc import Iterable
from functools import cached_property

from app.filing.case import Case
from app.filing.refusals import Refusal
from app.filing.reports import results_for, visible_problems
from app.filing.sight import Sight
from app.filing.values import Json
from app.filing.withholding import as_agents_see
from app.forms import Node, Problem, Profile

PATH = {"path": {"type": "string", "maxLength": 500}}


class Survey:
    def __init__(self, case: Case) -> None:
        self.case = case = as_agents_see(case)
        self.sight = Sight.of(case.form, "agent")
        sections = case.pending.sections.items()
        self._locked = {name for name, section in sections if section.state == "locked"}

    @cached_property
    def nodes(self) -> list[Node]:
        """In the form's order, without those whose very presence would give an answer away."""
        unseen = self.sight.unseen
        return [node for node in self.case.pending.walk() if node.item.key not in unseen]

    @cached_property
    def fields(self) -> list[Node]:
        return [node for node in self.nodes if node.item.kind == "field"]

    @cached_property
    def problems(self) -> dict[str, list[Problem]]:
        """The live ones, by path."""
        found: dict[str, list[Problem]] = {}
        for problem in self.report("live"):
            found.setdefault(problem.path, []).append(problem)
        return found

    @cached_property
    def invalid(self) -> set[str]:
        found = self.problems.items()
        return {path for path, own in found if any(each.severity == "error" for each in own)}

    def report(self, profile: Profile) -> list[Problem]:
        return visible_problems(self.case.pending.report(profile), self.sight)

    def results(self, problems: Iterable[Problem]) -> list[dict[str, Json]]:
        return results_for(self.case.pending, problems, self.sight)

    def results_at(self, path: str) -> list[dict[str, Json]]:
        return self.results(self.problems.get(path, ()))

    def find(self, path: str) -> Node:
        """The field at an index path, whether or not it applies."""
        if not path.strip():
            raise Refusal("INVALID_PATH", path=path)
        pending = self.case.pending
        node = pending.nodes.get(pending.resolve(path.strip()) or "")
        if node is None:
            is_missing_row = "[" in path and self.case.form.item_at(path)
            variant = "assist_row" if is_missing_row else "assist"
            raise Refusal("UNKNOWN_FIELD", variant, path=path, name=path[:100])
        if node.item.kind != "field":
            raise Refusal("UNKNOWN_FIELD", "assist_group", path=path, item=node.item)
        return node

    def find_visible(self, path: str) -> Node:
        node = self.find(path)
        if node.item.key in self.sight.unseen:
            raise Refusal("NEEDS_HUMAN_AFFIRMATION", path=path, item=node.item)
        return node

    def path_of(self, node: Node) -> str:
        return self.case.pending.index_path(node.path) if "[" in node.path else node.path

    def label(self, node: Node) -> str:
        return self.sight.wording(node).label("en")

    def is_relevant(self, node: Node) -> bool:
        return node.relevant and node.item.section not in self._locked

    def is_readonly(self, node: Node) -> bool:
        return node.readonly or node.item.notes.human_only

    def value(self, node: Node) -> Json:
        """An answer whose question no longer applies is not shown."""
        return self.sight.value(node.path, node.value) if node.relevant else None

    def summary(self, node: Node) -> dict[str, Json]:
        return {
            "path": self.path_of(node),
            "label": self.label(node),
            "dataType": node.item.data_type,
            "required": node.required,
            "relevant": self.is_relevant(node),
            "readonly": self.is_readonly(node),
            "filled": is_filled(node),
            "valid": node.path not in self.invalid,
        }


def is_filled(node: Node) -> bool:
    return node.relevant and node.value not in (None, "", [])
