"""A filing as one role sees it in one language, kept up to date by patches.

A fresh view is the first update of an empty one, so the two cannot drift apart.
"""

from collections.abc import Iterable

import msgspec

from app.filing import readiness
from app.filing.actors import Role
from app.filing.branches import hides, is_dormant, needs
from app.filing.case import Case
from app.filing.documents import document_statuses
from app.filing.finish_view import FinishView
from app.filing.host import Host
from app.filing.ledger import Proposal
from app.filing.limits import MINUTE
from app.filing.patches import Operation, diff, member
from app.filing.reusing import profile_view
from app.filing.sight import Sight
from app.filing.values import Json, is_row, iso_time, key_of
from app.forms import Node, Problem, SectionState
from app.forms.guidance import Adviser

View = dict[str, Json]


def view_of(case: Case, host: Host, role: Role, language: str) -> View:
    return Projection(case, host, role, language).view


class Projection:
    def __init__(self, case: Case, host: Host, role: Role, language: str) -> None:
        self.role = role
        self.language = language
        self.view: View = {"id": host.filing_id, "role": role}
        self.view |= {"committed": {}, "pending": {}, "held": {}, "fields": {}}
        self._case: Case | None = None
        self._begin(case)
        self.update(case, host, case.paths())

    def _begin(self, case: Case) -> None:
        self._sight = Sight.of(case.form, self.role)
        self._adviser = Adviser.of(case.form)
        self._finish = FinishView(self._sight, self.language)
        self._cards: dict[str, View] = {}
        self._sections: dict[str, tuple[SectionState, int, View]] = {}

    def update(self, case: Case, host: Host, touched: Iterable[str]) -> list[Operation]:
        """Catch up with a later case in which only the `touched` paths may look different."""
        before, ledger = self._case, case.ledger
        if before and before.form is not case.form:
            self._begin(case)
            before = None
        operations: list[Operation] = []
        keys = self._update_paths(before, case, touched, operations)

        parts: View = {"seq": ledger.seq, "finish": self._finish.of(case, host, keys)}
        new_day = before is None or before.today != case.today
        if before is None:
            form = case.form
            parts["form"] = {"id": form.id, "digest": form.digest, "version": form.version}
            if self.role == "applicant":
                parts["vaultKey"] = host.vault_key
        if new_day:
            parts["today"] = case.today.isoformat()
        if new_day or not self._adviser.reads.isdisjoint(keys):
            guidance = self._adviser.advise(self._sight.for_guidance(case.pending), self.language)
            parts["guidance"] = msgspec.to_builtins(guidance)
        if before is None or ledger.proposals or before.ledger.proposals:
            parts["queue"] = self._queue(case)
        parts["sections"] = self._section_list(case)
        if before is None or before.pending.conflicts is not case.pending.conflicts:
            parts["conflicts"] = [
                self._problem(conflict) | {"paths": list(conflict.paths)}
                for conflict in case.pending.conflicts
                if not self._sight.is_private(conflict.paths)
            ]
        if before is None or before.ledger.steps is not ledger.steps:
            parts["undo"] = undo_preview(case, self._sight)
        parts |= self._ledger_parts(before, case, host)

        view = self.view
        for name, part in parts.items():
            if name == "undo" and view.get(name) != part:
                operations.append({"op": "replace", "path": "/undo", "value": part})
            elif name in view and view[name] != part:
                diff(f"/{name}", view[name], part, operations)
            view[name] = part
        self._case = case
        return operations

    def _update_paths(
        self, before: Case | None, case: Case, touched: Iterable[str], operations: list[Operation]
    ) -> set[str]:
        """Returns the keys whose committed or pending value changed."""
        view, sight = self.view, self._sight
        committed_nodes, pending_nodes = case.committed.nodes, case.pending.nodes
        answers, overlay = case.ledger.answers, case.overlay
        by_agent = {p.path for p in case.ledger.proposals.values() if p.by.role == "agent"}
        keys = set()
        for path in touched:
            committed = pending = held = field = None
            node, settled = pending_nodes.get(path), committed_nodes.get(path)
            known = node or settled
            key = known.item.key if known else key_of(path)
            if key not in sight.unseen:
                value = None if is_row(path) else answers.get(path)
                if settled and settled.relevant:
                    committed = value
                if node and node.relevant:
                    field = self._field(node, path in by_agent)
                    pending = None if node.is_row else overlay.get(path, value)
                    if committed is None and self.role != "agent":
                        held = value
            if before is None or _differs(before, case, path):
                keys.add(key)
            if key in sight.masked:
                committed, pending, held = (
                    sight.value(path, v) for v in (committed, pending, held)
                )
            for name, entry in (
                ("committed", committed),
                ("pending", pending),
                ("held", held),
                ("fields", field),
            ):
                shown = view[name]
                old = shown.get(path)
                if old is entry or (old == entry and type(old) is type(entry)):
                    continue
                pointer = member("/" + name, path)
                if entry is None:
                    del shown[path]
                    operations.append({"op": "remove", "path": pointer})
                else:
                    shown[path] = entry
                    operations.append({"op": "add", "path": pointer, "value": entry})
        return keys

    def _field(self, node: Node, agent_filled: bool) -> View:
        item, field = node.item, View()
        if node.required:
            field["required"] = True
        if node.readonly:
            field["readonly"] = True
        if item.calculate and node.value is not None:
            field["value"] = self._sight.value(node.path, node.value)
        if item.repeatable and not node.is_row:
            field["rows"] = list(node.rows)
        if node.problems:
            field["problems"] = [self._problem(problem) for problem in node.problems]
        if node.label is not item.label:
            field["label"] = node.label(self.language)
        if node.hint is not item.hint and node.hint:
            field["hint"] = node.hint(self.language)
        if agent_filled:
            field["agentFilled"] = True
        return field

    def _problem(self, problem: Problem) -> View:
        message = self._sight.words(problem)(self.language)
        return {"code": problem.code, "severity": problem.severity, "message": message}

    def _queue(self, case: Case) -> list[View]:
        cards = {}
        for proposal in case.ledger.proposals.values():
            needed = needs(case, proposal) or []
            hidden, dormant = hides(case, proposal, needed), is_dormant(case, proposal)
            if self._sight.unseen:
                hidden = [path for path in hidden if key_of(path) not in self._sight.unseen]
            card = self._cards.get(proposal.id)
            # A row's starting answers can be committed underneath a proposal that stays open.
            if (
                not card
                or "[" in proposal.path
                or (card["needs"], card["hides"], card["dormant"]) != (needed, hidden, dormant)
            ):
                fresh = self._card(case, proposal)
                fresh |= {"needs": needed, "hides": hidden, "dormant": dormant}
                card = card if card and card == fresh else fresh
            cards[proposal.id] = card
        self._cards = cards
        return list(cards.values())

    def _card(self, case: Case, proposal: Proposal) -> View:
        path, answers, sight = proposal.path, case.ledger.answers, self._sight
        card = {
            "id": proposal.id,
            "path": path,
            "section": case.form.by_key[key_of(path)].section,
            "kind": proposal.kind,
            "value": None if is_row(path) else sight.value(path, proposal.value),
            "before": None if is_row(path) else sight.value(path, answers.get(path)),
            "by": proposal.by.credit(),
            "at": iso_time(proposal.at),
        }
        if proposal.undoes is not None:
            card["changes"] = sight.changes(answers, proposal.changes)
        return card

    def _section_list(self, case: Case) -> list[View]:
        waiting: dict[str, int] = {}
        for card in self._cards.values():
            waiting[card["section"]] = waiting.get(card["section"], 0) + 1
        known, listed = self._sections, []
        for section, state in case.pending.sections.items():
            entry, count = known.get(section), waiting.get(section, 0)
            if entry is None or entry[0] is not state or entry[1] != count:
                shown = {
                    "id": section,
                    "state": state.state,
                    "why": state.why(self.language) if state.why else None,
                    "answered": state.answered,
                    "total": state.total,
                    "waiting": count,
                }
                entry = (state, count, entry[2] if entry and entry[2] == shown else shown)
                known[section] = entry
            listed.append(entry[2])
        return listed

    def _ledger_parts(self, before: Case | None, case: Case, host: Host) -> View:
        ledger, old = case.ledger, before and before.ledger
        # Rounded down, so that it does not change with every answer and is never later than true.
        activity = ledger.last_activity - ledger.last_activity % MINUTE
        parts: View = {
            "language": ledger.language,
            "outdated": readiness.is_outdated(case, host),
            "keeping": {
                "saved": ledger.saved,
                "shared": ledger.shared,
                "asked": ledger.asked_to_save,
                "expiresAt": iso_time(host.expires_at(ledger.saved, ledger.shared, activity)),
            },
        }
        if self.role == "applicant":
            parts["profile"] = profile_view(case, host)
        if not old or ledger.documents or ledger.on_paper is not old.on_paper:
            parts["documents"] = document_statuses(ledger, case.today)
        if not old or old.comments is not ledger.comments:
            parts["comments"] = [
                {
                    "id": remark.seq,
                    "path": remark.path,
                    "text": remark.text,
                    "by": remark.by.credit(),
                    "at": iso_time(remark.at),
                }
                for remark in (ledger.comments if self.role != "agent" else ())
            ]
        return parts


def undo_preview(case: Case, sight: Sight) -> View | None:
    if not case.ledger.steps:
        return None
    step = case.ledger.steps[0]
    changes = sight.changes(step.before, step.after)
    return {"target": step.seq, "changes": changes, "by": step.by.credit()}


def _differs(before: Case, case: Case, path: str) -> bool:
    for old, new in (
        (before.pending.nodes.get(path), case.pending.nodes.get(path)),
        (before.committed.nodes.get(path), case.committed.nodes.get(path)),
    ):
        if old is not new and (
            old is None or new is None or (old.value, old.relevant) != (new.value, new.relevant)
        ):
            return True
    return False
