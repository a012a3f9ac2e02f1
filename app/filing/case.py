"""A ledger together with the form's verdict on its committed and its pending answers."""

from datetime import date

from msgspec import Struct

from app.filing.evolve import combined_changes
from app.filing.ledger import Ledger
from app.filing.refusals import Refusal
from app.filing.values import Changes, differences
from app.forms import Evaluation, Form, Node


class Case(Struct, frozen=True):
    form: Form
    ledger: Ledger
    committed: Evaluation
    pending: Evaluation
    # What the open proposals lay over the committed answers.
    overlay: Changes

    @classmethod
    def of(cls, form: Form, ledger: Ledger, today: date) -> "Case":
        committed = Evaluation.of(form, ledger.answers, today, _facts(ledger))
        overlay = combined_changes(ledger.proposals.values())
        return cls(form, ledger, committed, committed.updated(overlay), overlay)

    @property
    def today(self) -> date:
        return self.committed.today

    def following(
        self, ledger: Ledger, today: date, touched: set[str], ahead: Evaluation | None = None
    ) -> "Case":
        """The case for a later ledger. Paths that may now look different are added to `touched`.

        `ahead` is one step on from the pending view, where the caller has already worked that out.
        """
        before = self.ledger
        changes = differences(before.answers, ledger.answers)
        same_setting = (
            today == self.today
            and ledger.helped == before.helped
            and ledger.language == before.language
        )
        if not same_setting:
            later = Case.of(self.form, ledger, today)
            touched.update(self.paths(), later.paths())
            return later

        overlay = self.overlay
        if overlay and not ledger.proposals and _holds_exactly(self.pending, ledger):
            # Everything was accepted, so the pending view is the committed one now.
            touched.update(
                overlay, changes, (n.path for n in self.pending.nodes_unlike(self.committed))
            )
            return Case(self.form, ledger, self.pending, self.pending, {})

        committed = _step(self.committed, changes, touched)
        if ledger.proposals is not before.proposals:
            overlay = combined_changes(ledger.proposals.values())
            moved = differences(self.overlay, overlay)
            changes |= moved | dict.fromkeys(overlay.keys() ^ self.overlay.keys())
        touched.update(changes)

        pending = committed
        if overlay or self.overlay:
            pending = self.pending
            if ahead is not None and ahead is not pending:
                pending = ahead
                touched.update(ahead.changed)
            laid = {path: overlay.get(path, ledger.answers.get(path)) for path in changes}
            pending = _step(pending, laid, touched)
        return Case(self.form, ledger, committed, pending if overlay else committed, overlay)

    def paths(self) -> set[str]:
        return self.committed.nodes.keys() | self.pending.nodes.keys()

    def find(self, path: str) -> Node:
        """The question, group or row that a caller means, whether or not it applies."""
        for evaluation in (self.pending, self.committed):
            node = evaluation.nodes.get(path) or evaluation.nodes.get(
                evaluation.resolve(path) or ""
            )
            if node:
                return node
        raise Refusal("UNKNOWN_FIELD", "row" if "[" in path else "", path=path, name=path[:100])


def applies(evaluation: Evaluation, path: str) -> bool:
    node = evaluation.nodes.get(path)
    return node is not None and node.relevant


def _holds_exactly(evaluation: Evaluation, ledger: Ledger) -> bool:
    return not differences(evaluation.answers, ledger.answers)


def _facts(ledger: Ledger) -> dict[str, object]:
    return {"helped": ledger.helped, "language": ledger.language}


def _step(evaluation: Evaluation, changes: Changes, touched: set[str]) -> Evaluation:
    if not changes:
        return evaluation
    later = evaluation.updated(changes)
    if later is not evaluation:
        touched.update(later.changed)
    return later
