"""What follows by itself from a change, or from time passing."""

from collections.abc import Collection

from app.filing import events
from app.filing.actors import SYSTEM
from app.filing.branches import closed_out
from app.filing.case import Case
from app.filing.draft import Draft
from app.filing.ledger import Ledger
from app.filing.limits import REQUEST_LIFE, UNUSED_CERTIFICATION_LIFE

CERTIFICATION = "certification"


def settle(draft: Draft, before: Case, decided: Collection[str], *, defaults: bool = True) -> None:
    """Record the consequences of settling the paths in `decided` since `before`."""
    case = draft.case
    if case.committed is not before.committed:
        if defaults and (answers := case.committed.defaults_since(before.committed)):
            draft.emit(events.DefaultsApplied(dict(answers)), SYSTEM)
        end_request(draft, CERTIFICATION, "outdated")
    while draft.case.ledger.proposals and (gone := closed_out(draft.case, decided)):
        draft.emit(events.ProposalLapsed(gone, "branch_closed"), SYSTEM)


def end_request(draft: Draft, kind: str, outcome: events.RequestOutcome, reason: str = "") -> bool:
    """End the open request of this kind. False if there is none."""
    if not draft.case.ledger.open_request(kind):
        return False
    by = SYSTEM if outcome in ("timed_out", "outdated") else None
    draft.emit(events.RequestEnded(kind, outcome, reason), by)
    return True


def next_lapse(ledger: Ledger) -> int | None:
    """When something next runs out of time."""
    times = [proposal.lapses_at for proposal in ledger.proposals.values()]
    times += [r.at + REQUEST_LIFE for r in ledger.requests.values() if not r.ended]
    if ledger.certification and not ledger.certification.packet_made:
        times.append(ledger.certification.at + UNUSED_CERTIFICATION_LIFE)
    return min(times, default=None)


def lapse_overdue(draft: Draft) -> None:
    before, now = draft.case, draft.now
    ledger = before.ledger
    if overdue := [proposal for proposal in ledger.proposals.values() if proposal.lapses_at <= now]:
        draft.emit(events.ProposalLapsed([p.id for p in overdue], "unreviewed"), SYSTEM)
        settle(draft, before, [path for proposal in overdue for path in proposal.changes])
    for kind, request in ledger.requests.items():
        if request.at + REQUEST_LIFE <= now:
            end_request(draft, kind, "timed_out")
    given = ledger.certification
    if given and not given.packet_made and given.at + UNUSED_CERTIFICATION_LIFE <= now:
        draft.emit(events.CertificationLapsed(), SYSTEM)
