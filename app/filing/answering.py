"""What the applicant types, and the rows that they add and remove."""

from app.filing import events
from app.filing.branches import needed_for
from app.filing.case import Case
from app.filing.commands import AddRow, Answer, RemoveRow
from app.filing.draft import Draft
from app.filing.entering import (
    check_room_for_row,
    not_applicable,
    proposed_rows_above,
    stored_form,
)
from app.filing.refusals import Refusal
from app.filing.reviewing import accept_proposals
from app.filing.settling import settle
from app.filing.values import Changes, Json, same
from app.forms import Node


def answer(draft: Draft, command: Answer) -> dict[str, Json]:
    if command.accept:
        accept_proposals(draft, command.accept)
    case = draft.case
    node = case.find(command.path)
    path, item = node.path, node.item
    value = stored_form(item, path, command.value)
    creates = _check_open(case, node)

    current = case.ledger.answers.get(path)
    if same(current, value):
        if path in case.overlay and not creates:
            # Typing the committed value again turns down whatever was proposed in its place.
            over = [p.id for p in case.ledger.proposals.values() if path in p.changes]
            draft.emit(events.ProposalRejected(over))
            settle(draft, case, [path])
        return {"path": path, "value": value}
    expected = command.expected
    if not same(current, expected) and not same(current, stored_form(item, path, expected)):
        details = {"current": current, "yours": value}
        raise Refusal("CONFLICT", path=path, item=item, details=details)

    draft.emit(events.AnswerSet(path, value, creates))
    settle(draft, case, [path])
    return {"path": path, "value": value}


def add_row(draft: Draft, command: AddRow) -> dict[str, Json]:
    case = draft.case
    group = case.find(command.path)
    check_room_for_row(group.item, group.path, len(group.rows or ()) + 1)
    parents = _check_open(case, group)
    row, creates = draft.new_row(group.path)
    draft.emit(events.RowAdded(row, parents | creates))
    settle(draft, case, [row])
    return {"row": row}


def remove_row(draft: Draft, command: RemoveRow) -> dict[str, Json]:
    case = draft.case
    row = case.find(command.path)
    if not row.is_row:
        raise Refusal("UNKNOWN_FIELD", "not_a_row", path=row.path, item=row.item)
    if row.path in case.ledger.answers:
        _check_open(case, row)
        draft.emit(events.RowRemoved(row.path))
    else:
        proposals = case.ledger.proposals.values()
        inside = [p.id for p in proposals if row.path in p.creates or row.path in p.changes]
        draft.emit(events.ProposalRejected(inside))
    settle(draft, case, [row.path])
    return {}


def _check_open(case: Case, node: Node) -> Changes:
    """Refuse unless the applicant may write here now. Returns the rows that doing so creates."""
    path = node.path
    creates = proposed_rows_above(case, path)
    needed = needed_for(case, path, creates)
    if needed is None:
        raise not_applicable(node.item, path)
    if needed:
        raise Refusal("DEPENDS_ON", path=path, item=node.item, details={"proposals": needed})
    if case.committed.nodes.get(path, node).readonly:
        raise Refusal("READONLY", path=path, item=node.item)
    return creates
