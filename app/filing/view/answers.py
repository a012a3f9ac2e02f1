"""The answers, and the state of each question that is asked."""

from app.filing.values import Json
from app.filing.view.change import Change
from app.filing.view.part import Part, View
from app.forms import Node, Problem

# Most questions are in one of these states, so every view shares them.
_OPTIONAL: View = {}
_REQUIRED: View = {"required": True}


class Answers(Part):
    def update(self, change: Change) -> None:
        if not self.members:
            self.members = {"committed": {}, "pending": {}, "held": {}, "fields": {}}
        case, sight, put = change.case, self.sight, self._put
        answers, overlay = case.ledger.answers, case.overlay
        members, unseen, masked = self.members, sight.unseen, sight.masked
        shown_committed, shown_pending = members["committed"].get, members["pending"].get
        shown_held, shown_field = members["held"].get, members["fields"].get
        for path, key, node, settled in change.places:
            committed = pending = held = field = None
            if key not in unseen:
                value = None if path[-1] == "]" else answers.get(path)
                if settled and settled.relevant:
                    committed = value
                if node and node.relevant:
                    field = self._field(node)
                    if not node.is_row:
                        pending = overlay.get(path, value)
                    if committed is None and self.role != "agent":
                        held = value
                if key in masked:
                    committed, pending = sight.value(path, committed), sight.value(path, pending)
                    held = sight.value(path, held)
            if shown_committed(path) is not committed:
                put("committed", path, committed)
            if shown_pending(path) is not pending:
                put("pending", path, pending)
            if shown_held(path) is not held:
                put("held", path, held)
            if shown_field(path) is not field:
                put("fields", path, field)

        if change.before is None or change.before.pending.conflicts is not case.pending.conflicts:
            conflicts = [
                self._problem(conflict) | {"paths": list(conflict.paths)}
                for conflict in case.pending.conflicts
                if not sight.is_private(conflict)
            ]
            self.show("conflicts", conflicts)

    def _put(self, name: str, path: str, entry: Json) -> None:
        """A path never holds the two characters that a JSON pointer would escape."""
        shown = self.members[name]
        if entry is None:
            del shown[path]
            self.operations.append({"op": "remove", "path": f"/{name}/{path}"})
        elif (old := shown.get(path)) != entry or type(old) is not type(entry):
            shown[path] = entry
            self.operations.append({"op": "add", "path": f"/{name}/{path}", "value": entry})

    def _field(self, node: Node) -> View:
        item = node.item
        plain = _REQUIRED if node.required else _OPTIONAL
        quotes = node.label is not item.label or node.hint is not item.hint
        if not (node.problems or node.readonly or item.repeatable or quotes):
            return plain
        field = dict(plain)
        if node.readonly:
            field["readonly"] = True
        if item.calculate and node.value is not None:
            field["value"] = self.sight.value(node.path, node.value)
        if item.repeatable and not node.is_row:
            field["rows"] = list(node.rows)
        if node.problems:
            field["problems"] = [self._problem(problem) for problem in node.problems]
        wording = self.sight.wording(node)
        if wording.label is not item.label:
            field["label"] = wording.label(self.language)
        if wording.hint is not item.hint and wording.hint:
            field["hint"] = wording.hint(self.language)
        return field

    def _problem(self, problem: Problem) -> View:
        message = (self.sight.words(problem) if problem.reads else problem.message)(self.language)
        return {"code": problem.code, "severity": problem.severity, "message": message}
