"""What each role may read of a filing's answers."""

from functools import lru_cache

from app.filing.actors import Role
from app.filing.branches import gates_of
from app.filing.values import Changes, Json, is_row, key_of
from app.forms import Evaluation, Form, Item, Node, Problem, Text
from app.messages import say

MASK = "••••"


def _with_calculated(form: Form, keys: set[str]) -> frozenset[str]:
    """What is calculated from a private answer may repeat it."""
    cells = {key: form.plan.world.by_key[key].value for key in form.by_key}
    return frozenset(keys).union(
        key
        for key, cell in cells.items()
        if cell and cell.kind == "calculate" and not keys.isdisjoint(cell.uses.reads)
    )


class Sight:
    def __init__(self, form: Form, role: Role) -> None:
        self.form = form
        self.role = role
        notes = {key: item.notes for key, item in form.by_key.items()}
        sensitive = {key for key, note in notes.items() if note.sensitive}
        self.human_only = frozenset(key for key, note in notes.items() if note.human_only)
        self._human_only_paths = [form.by_key[key].path for key in self.human_only]
        self._human_only_in_rows = any("[" in path for path in self._human_only_paths)
        self.masked: frozenset[str] = frozenset()
        # A private follow-up would give away the private answer that it follows just by showing.
        self.unseen: frozenset[str] = frozenset()
        self._private_rules: set[str] = set()
        if role == "caseworker":
            self.masked = _with_calculated(form, sensitive)
        elif role == "agent":
            self.masked = _with_calculated(form, sensitive | self.human_only)
            above = gates_of(form).above
            self.unseen = frozenset(
                key
                for key, item in form.by_key.items()
                if (key in self.human_only or item.kind == "display")
                and not above[key].isdisjoint(self.human_only)
            )
            self._private_rules = {
                name
                for name, shape in form.plan.shapes.items()
                if self._compares_with_masked(shape.cell.uses.reads)
            }
        slots = form.plan.world.by_key
        self._quoting = {key for key in notes if self.masked & slots[key].node.uses.reads}
        # How many questions one of these asks would show whether a private follow-up is among them.
        self.uncounted = {
            item.section for key in self.unseen if (item := form.by_key[key]).kind == "field"
        }

    @staticmethod
    @lru_cache(maxsize=256)
    def of(form: Form, role: Role) -> "Sight":
        return Sight(form, role)

    def value(self, path: str, value: Json) -> Json:
        if value is not None and self.masked and key_of(path) in self.masked:
            return MASK
        return value

    def wording(self, node: Node) -> Node | Item:
        """Whose label and hint to show: the author's own, if filling them in may quote a secret."""
        return node.item if node.item.key in self._quoting else node

    def _compares_with_masked(self, keys: frozenset[str]) -> bool:
        """A rule about one answer alone says only that it looks wrong, which an agent may know."""
        return any(
            len(keys) > 1 or key in self.human_only or "[" in self.form.by_key[key].path
            for key in keys & self.masked
        )

    def is_private(self, conflict: Problem) -> bool:
        """Whether just showing it would give an answer away, or confirm a guess at one."""
        return self.role == "agent" and (
            conflict.shape_id in self._private_rules
            or any(key_of(path) in self.human_only for path in conflict.paths)
        )

    def changes(self, before: Changes, after: Changes) -> list[dict[str, Json]]:
        """A list for people to read, in which a row is simply there or not."""
        listed = []
        for path, value in after.items():
            earlier = before.get(path)
            key = key_of(path) if self.masked or self.unseen else ""
            if is_row(path):
                earlier, value = earlier is not None, value is not None
            elif key in self.masked:
                earlier, value = self.value(path, earlier), self.value(path, value)
            # Listing a private answer would set it apart from the follow-ups that are left out.
            if self.role != "agent" or key not in self.human_only:
                listed.append({"path": path, "before": earlier, "value": value})
        return listed

    def words(self, problem: Problem, own: str = "") -> Text:
        """A problem's message, unless it may quote a hidden value other than the reader's `own`."""
        if (self.masked - {own}).isdisjoint(problem.reads):
            return problem.message
        labels = [self.form.by_key[key_of(path)].label for path in problem.paths]

        def without_values(language: str) -> str:
            named = ", ".join(f"“{label(language)}”" for label in labels)
            return say("filing.private_problem", language, labels=named)

        return without_values

    def for_guidance(self, evaluation: Evaluation) -> Evaluation:
        """Advice must not tell an agent what the applicant alone answered."""
        if self.role != "agent":
            return evaluation
        answers = evaluation.answers
        private = [path for path in self._human_only_paths if path in answers]
        if self._human_only_in_rows:
            private = [path for path in answers if key_of(path) in self.human_only]
        return evaluation.updated(dict.fromkeys(private)) if private else evaluation
