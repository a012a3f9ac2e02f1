"""Tools for reading a filing and for managing the agent's own proposals."""

from app.filing.branches import is_dormant
from app.filing.case import Case, applies
from app.filing.draft import Draft
from app.filing.host import Host
from app.filing.ledger import Proposal
from app.filing.proposing import withdraw_proposals
from app.filing.sight import Sight
from app.filing.undoing import propose_undo
from app.filing.values import Changes, Json, is_row, key_of
from app.messages import say
from app.tools.arguments import bad_input
from app.tools.budgets import OFFSET, paged, quoted
from app.tools.groups import tool_names
from app.tools.progress import alerts, conflicts, next_move, waiting_on_applicant
from app.tools.tool import Arguments, catalogued

_MOST_CHANGES = 3


def _status(draft: Draft, arguments: Arguments) -> Json:
    case, offset = draft.case, arguments.get("offset", 0)
    sight = Sight.of(case.form, "agent")
    if "section" in arguments:
        return _section_answers(case, sight, arguments["section"], offset)
    head = {"waitingForReview": len(case.ledger.proposals), "next": next_move(case, draft.host)}
    if human_only := waiting_on_applicant(case):
        head["onlyApplicantCanAnswer"] = list(dict.fromkeys(human_only))[:10]
    lists = {
        "rejected": _dismissed(case, sight, "rejected"),
        "conflicts": conflicts(case, sight),
        "sections": [
            {"id": section, "state": state.state} | ({"why": state.why("en")} if state.why else {})
            for section, state in case.pending.sections.items()
        ],
    }
    if lapsed := _dismissed(case, sight, "lapsed"):
        lists["lapsed"] = lapsed
    return paged(alerts(case, sight) | head, lists, offset)


def _dismissed(case: Case, sight: Sight, outcome: str) -> list[Json]:
    return [
        {"path": path, "reason": quoted(dismissal.reason)}
        | (
            {"value": quoted(sight.value(path, dismissal.value))}
            if applies(case.pending, path) and not is_row(path)
            else {}
        )
        for path, dismissal in reversed(case.ledger.dismissed.items())
        if dismissal.outcome == outcome
    ]


def _section_answers(case: Case, sight: Sight, name: str, offset: int) -> Json:
    tools = tool_names(case.form)
    section = next((each for each, tool in tools.items() if tool == name), name)
    if section not in case.pending.sections:
        raise bad_input("enum", "section", values=", ".join(case.pending.sections))
    answers = []
    for node in case.pending.walk():
        item = node.item
        if item.section == section and item.kind == "field" and node.relevant:
            entry = {"path": node.path, "value": quoted(sight.value(node.path, node.value))}
            if node.path in case.overlay:
                entry["waitingForReview"] = True
            if node.problems:
                entry["problem"] = node.problems[0].code
            if item.key not in sight.unseen:
                answers.append(entry)
    head = {"section": section, "state": case.pending.sections[section].state}
    return paged(head | {"tool": tools.get(section)}, {"answers": answers}, offset)


def _proposed_changes(draft: Draft, arguments: Arguments) -> Json:
    case = draft.case
    sight = Sight.of(case.form, "agent")
    queue = [_queued(case, sight, proposal) for proposal in case.ledger.proposals.values()]
    return paged({"total": len(queue)}, {"proposals": queue}, arguments.get("offset", 0))


def _queued(case: Case, sight: Sight, proposal: Proposal) -> Json:
    entry: dict[str, Json] = {"id": proposal.id, "path": proposal.path, "by": proposal.by.role}
    if proposal.kind != "answer":
        return entry | {"kind": proposal.kind}
    entry["value"] = quoted(sight.value(proposal.path, proposal.value))
    if (before := case.ledger.answers.get(proposal.path)) is not None:
        entry["before"] = quoted(sight.value(proposal.path, before))
    return entry | {"dormant": True} if is_dormant(case, proposal) else entry


def _withdraw(draft: Draft, arguments: Arguments) -> Json:
    name, proposals = arguments["id"], draft.case.ledger.proposals
    by_place = (p.id for p in proposals.values() if name in (p.path, key_of(p.path)))
    [withdrawn] = withdraw_proposals(draft, [name if name in proposals else next(by_place, name)])
    return {"withdrawn": withdrawn, "waitingForReview": len(draft.case.ledger.proposals)}


def _undo(draft: Draft, arguments: Arguments) -> Json:
    committed = draft.case.committed
    proposal_id, step = propose_undo(draft)
    shown: Changes = {p: v for p, v in step.after.items() if is_row(p) or applies(committed, p)}
    changes = Sight.of(draft.case.form, "agent").changes(step.before, shown)
    return {
        "proposed": proposal_id,
        "enteredBy": step.by.role,
        "changes": len(changes),
        "wouldRevert": [
            {
                "path": change["path"],
                "from": quoted(change["value"]),
                "to": quoted(change["before"]),
            }
            for change in changes[:_MOST_CHANGES]
        ],
    }


def _why_nothing_to_withdraw(case: Case, host: Host) -> str | None:
    if any(proposal.by.role == "agent" for proposal in case.ledger.proposals.values()):
        return None
    return say("tools.absent.nothing_to_withdraw")


def _why_nothing_to_undo(case: Case, host: Host) -> str | None:
    return None if case.ledger.steps else say("tools.absent.nothing_to_undo")


READING_TOOLS = (
    catalogued(
        "get-form-status",
        _status,
        {"section": {"type": "string"}} | OFFSET,
        read_only=True,
        untrusted=True,
    ),
    catalogued("get-proposed-changes", _proposed_changes, OFFSET, read_only=True, untrusted=True),
    catalogued(
        "withdraw-proposed-change",
        _withdraw,
        {"id": {"type": "string"}},
        required=("id",),
        why_absent=_why_nothing_to_withdraw,
    ),
    catalogued("undo-last-change", _undo, why_absent=_why_nothing_to_undo, untrusted=True),
)
