"""What stands beside the form: the next undo, comments, and the applicant's profile and vault."""

from app.filing.ledger import Remark
from app.filing.reusing import profile_view
from app.filing.values import iso_time
from app.filing.view.change import Change
from app.filing.view.part import Part, View


class Extras(Part):
    def update(self, change: Change) -> None:
        case, host = change.case, change.host
        ledger, old = case.ledger, change.before and change.before.ledger
        if not old or old.steps is not ledger.steps:
            undo = None
            if ledger.steps:
                step = ledger.steps[0]
                changes = self.sight.changes(step.before, step.after)
                undo = {"target": step.seq, "changes": changes, "by": step.by.credit()}
            self.members["undo"] = undo
            self.operations.append({"op": "replace", "path": "/undo", "value": undo})
        if not old or old.comments is not ledger.comments:
            readable = ledger.comments if self.role != "agent" else ()
            self.show("comments", list(map(_comment, readable)))
        if self.role == "applicant":
            if not old:
                self.show("vaultKey", host.vault_key)
            self.show("profile", profile_view(case, host))


def _comment(remark: Remark) -> View:
    return {
        "id": remark.seq,
        "path": remark.path,
        "text": remark.text,
        "by": remark.by.credit(),
        "at": iso_time(remark.at),
    }
