"""The applicant's decisions on proposals."""

from app.filing import events
from app.filing.branches import needs
from app.filing.case import Case, applies
from app.filing.commands import Accept, Reject
from app.filing.draft import Draft
from app.filing.entering import not_applicable
from app.filing.ledger import Proposal
from app.filing.refusals import Refusal
from app.filing.settling import settle
from app.filing.values import Json, key_of


def accept(draft: Draft, command: Accept) -> dict[str, Json]:
    return {"accepted": accept_proposals(draft, command.proposals)}


def accept_proposals(draft: Draft, ids: list[str]) -> list[str]:
    """Commit them all or none. One that the others take out of the form lapses instead."""
    case = draft.case
    named = open_proposals(case, ids)
    _check_nothing_left_out(case, named)
    try:
        with draft.attempt():
            _commit(draft, named)
    except Refusal as refusal:
        named = [proposal for proposal in named if proposal.id not in refusal.details["proposals"]]
        if not named:
            raise
        _commit(draft, named)
    settle(draft, case, [path for proposal in named for path in proposal.changes])
    return [proposal.id for proposal in named]


def reject(draft: Draft, command: Reject) -> dict[str, Json]:
    case = draft.case
    named = open_proposals(case, command.proposals)
    ids = [proposal.id for proposal in named]
    draft.emit(events.ProposalRejected(ids, (command.reason or "").strip()))
    settle(draft, case, [path for proposal in named for path in proposal.changes])
    return {"rejected": ids}


def open_proposals(case: Case, ids: list[str]) -> list[Proposal]:
    proposals = case.ledger.proposals
    if gone := [proposal_id for proposal_id in ids if proposal_id not in proposals]:
        raise Refusal("PROPOSAL_GONE", details={"proposals": gone})
    return [proposals[proposal_id] for proposal_id in dict.fromkeys(ids)]


def _check_nothing_left_out(case: Case, named: list[Proposal]) -> None:
    ids = {proposal.id for proposal in named}
    if len(ids) == len(case.ledger.proposals):
        return
    lacking = {
        needed: proposal
        for proposal in named
        for needed in needs(case, proposal) or ()
        if needed not in ids
    }
    if lacking:
        path = next(iter(lacking.values())).path
        item = case.form.by_key[key_of(path)]
        raise Refusal("DEPENDS_ON", path=path, item=item, details={"proposals": list(lacking)})


def _commit(draft: Draft, named: list[Proposal]) -> None:
    draft.emit(events.ProposalAccepted([proposal.id for proposal in named]))
    committed = draft.case.committed
    hidden = [p for p in named if not applies(committed, p.path) and p.kind == "answer"]
    if hidden:
        path = hidden[0].path
        refusal = not_applicable(draft.case.form.by_key[key_of(path)], path)
        refusal.details["proposals"] = [proposal.id for proposal in hidden]
        raise refusal
