"""How each event changes the ledger. No rule of the form is evaluated here."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from app.filing import events
from app.filing.actors import Actor
from app.filing.events import Record
from app.filing.ledger import (
    Certification,
    Dismissal,
    DocumentCheck,
    Ledger,
    Proposal,
    Remark,
    Request,
    Step,
    Steps,
)
from app.filing.values import Changes, overlaid, same

# The ledger's fields that an event replaces.
Updates = dict[str, Any]
Handler = Callable[[Ledger, Any, Record, int], Updates]
_HANDLERS: dict[type, Handler] = {}


def evolve(ledger: Ledger, record: Record, at: int) -> Ledger:
    updates = _HANDLERS[type(record.event)](ledger, record.event, record, at)
    if record.by.role == "applicant":
        updates["last_activity"] = at
    return replace(ledger, seq=ledger.seq + 1, **updates)


def on(*kinds: type) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _HANDLERS.update(dict.fromkeys(kinds, handler))
        return handler

    return register


def _commit(ledger: Ledger, changes: Changes, chosen: Iterable[str] | None = None) -> Updates:
    """`chosen` names the changes that someone meant, where others are a new row's defaults."""
    updates: Updates = {"answers": overlaid(ledger.answers, changes)}
    if ledger.proposals:
        updates["proposals"] = _not_superseded(ledger.proposals, changes, set(chosen or changes))
    if ledger.dismissed:
        updates["dismissed"] = _without(ledger.dismissed, changes)
    if ledger.certification and not all(
        same(ledger.answers.get(path), value) for path, value in changes.items()
    ):
        updates["certification"] = None
    return updates


def _commit_step(
    ledger: Ledger, changes: Changes, by: Actor, chosen: Iterable[str] | None = None
) -> Updates:
    before = {path: ledger.answers.get(path) for path in changes}
    updates = _commit(ledger, changes, chosen)
    updates["steps"] = (Step(ledger.seq + 1, before, changes, by), ledger.steps)
    return updates


def _not_superseded(
    proposals: dict[str, Proposal], committed: Changes, chosen: set[str]
) -> dict[str, Proposal]:
    kept = {}
    for proposal in proposals.values():
        if not chosen.isdisjoint(proposal.changes):
            continue
        if proposal.creates:
            # Once a row is real, removing it must not be reversed by a proposal inside it.
            proposal = replace(proposal, creates=_without(proposal.creates, committed))
        kept[proposal.id] = proposal
    return kept


def _without(entries: dict[str, Any], keys: Iterable[str]) -> dict[str, Any]:
    remaining = dict(entries)
    for key in keys:
        remaining.pop(key, None)
    return remaining if len(remaining) < len(entries) else entries


def _steps_without(steps: Steps, target: int) -> Steps:
    newer = []
    while steps and steps[0].seq >= target:
        step, steps = steps
        if step.seq != target:
            newer.append(step)
    for step in reversed(newer):
        steps = (step, steps)
    return steps


@on(events.FilingStarted)
def _started(ledger: Ledger, event: events.FilingStarted, record: Record, at: int) -> Updates:
    return {
        "form_id": event.form,
        "form_digest": event.digest,
        "applicant": event.applicant,
        "time_zone": event.time_zone,
        "language": event.language,
        "answers": event.answers,
        "last_activity": at,
    }


@on(events.AnswerSet)
def _answered(ledger: Ledger, event: events.AnswerSet, record: Record, at: int) -> Updates:
    return _commit_step(ledger, {**event.creates, event.path: event.value}, record.by, [event.path])


@on(events.DefaultsApplied)
def _defaulted(ledger: Ledger, event: events.DefaultsApplied, record: Record, at: int) -> Updates:
    """Defaults belong to the change that set them off, and are undone with it."""
    updates = _commit(ledger, event.answers)
    if ledger.steps:
        cause, earlier = ledger.steps
        before = {path: ledger.answers.get(path) for path in event.answers} | cause.before
        updates["steps"] = (
            replace(cause, before=before, after=cause.after | event.answers),
            earlier,
        )
    return updates


@on(events.RowAdded)
def _row_added(ledger: Ledger, event: events.RowAdded, record: Record, at: int) -> Updates:
    return _commit_step(ledger, event.creates, record.by, [event.path])


@on(events.RowRemoved)
def _row_removed(ledger: Ledger, event: events.RowRemoved, record: Record, at: int) -> Updates:
    return _commit_step(ledger, {event.path: None}, record.by)


@on(events.ChangeUndone)
def _undone(ledger: Ledger, event: events.ChangeUndone, record: Record, at: int) -> Updates:
    return _commit(ledger, event.changes) | {"steps": _steps_without(ledger.steps, event.target)}


@on(events.ProposalMade)
def _proposed(ledger: Ledger, event: events.ProposalMade, record: Record, at: int) -> Updates:
    paths = {path for made in event.proposals for path in made.changes}
    proposals = {
        older.id: older for older in ledger.proposals.values() if paths.isdisjoint(older.changes)
    }
    seq = ledger.seq + 1
    for made in event.proposals:
        proposals[made.id] = Proposal.of(made, record.by, at, seq)
    return {"proposals": proposals, "dismissed": _without(ledger.dismissed, paths)}


@on(events.ProposalAccepted)
def _accepted(ledger: Ledger, event: events.ProposalAccepted, record: Record, at: int) -> Updates:
    accepted = [ledger.proposals[proposal_id] for proposal_id in event.proposals]
    updates: Updates = {}
    for undo in accepted:
        if undo.undoes is not None:
            steps = _steps_without(ledger.steps, undo.undoes)
            updates |= _commit(ledger, undo.changes) | {"steps": steps}
            ledger = replace(ledger, **updates)
    if values := [proposal for proposal in accepted if proposal.undoes is None]:
        updates |= _commit_step(
            ledger, combined_changes(values), values[0].by, [p.path for p in values]
        )
    if not ledger.helped and any(proposal.by.role == "caseworker" for proposal in accepted):
        updates |= {"helped": True, "certification": None}
    return updates


def combined_changes(proposals: Iterable[Proposal]) -> Changes:
    starting: Changes = {}
    changes: Changes = {}
    for proposal in proposals:
        if proposal.creates:
            starting.update(proposal.creates)
        changes.update(proposal.changes)
    return starting | changes if starting else changes


@on(events.ProposalWithdrawn)
def _withdrawn(ledger: Ledger, event: events.ProposalWithdrawn, record: Record, at: int) -> Updates:
    return {"proposals": _without(ledger.proposals, event.proposals)}


@on(events.ProposalRejected)
def _rejected(ledger: Ledger, event: events.ProposalRejected, record: Record, at: int) -> Updates:
    return _dismiss(ledger, event.proposals, "rejected", event.reason)


@on(events.ProposalLapsed)
def _lapsed(ledger: Ledger, event: events.ProposalLapsed, record: Record, at: int) -> Updates:
    return _dismiss(ledger, event.proposals, "lapsed", event.why)


def _dismiss(ledger: Ledger, ids: list[str], outcome: str, reason: str) -> Updates:
    dismissed = dict(ledger.dismissed)
    for proposal_id in ids:
        proposal = ledger.proposals[proposal_id]
        dismissed[proposal.path] = Dismissal(proposal.value, outcome, reason)
    return {"proposals": _without(ledger.proposals, ids), "dismissed": dismissed}


@on(events.FormUpgraded)
def _upgraded(ledger: Ledger, event: events.FormUpgraded, record: Record, at: int) -> Updates:
    retired, moved = set(event.retired), event.moved
    steps: Steps = None
    for step in reversed([each for each in ledger.undoable() if retired.isdisjoint(each.after)]):
        steps = (step, steps)
    return {
        "form_digest": event.digest,
        "answers": overlaid(ledger.answers, event.answers),
        "steps": steps,
        "dismissed": _without(ledger.dismissed, retired),
        "spellings": _without(ledger.spellings, retired),
        "comments": tuple(replace(c, path=moved.get(c.path, c.path)) for c in ledger.comments),
        "certification": None,
    }


@on(events.FilingSaved)
def _saved(ledger: Ledger, event: events.FilingSaved, record: Record, at: int) -> Updates:
    return {"saved": True, "asked_to_save": True}


@on(events.FilingKeptTemporary)
def _temporary(ledger: Ledger, event: events.Event, record: Record, at: int) -> Updates:
    return {"asked_to_save": True}


@on(events.FilingShared)
def _shared(ledger: Ledger, event: events.FilingShared, record: Record, at: int) -> Updates:
    return {"saved": True, "asked_to_save": True, "shared": True}


@on(events.FilingVisited, events.FilingUnshared)
def _only_history(ledger: Ledger, event: events.Event, record: Record, at: int) -> Updates:
    return {}


@on(events.DeviceAdmitted)
def _admitted(ledger: Ledger, event: events.DeviceAdmitted, record: Record, at: int) -> Updates:
    return {"admitted": ledger.admitted | {event.device: event.caseworker}}


@on(events.LanguageSet)
def _language(ledger: Ledger, event: events.LanguageSet, record: Record, at: int) -> Updates:
    return {"language": event.language}


@on(events.SpellingApproved)
def _spelled(ledger: Ledger, event: events.SpellingApproved, record: Record, at: int) -> Updates:
    spellings = ledger.spellings | {event.path: (event.value, event.printed)}
    return {"spellings": spellings, "certification": None}


@on(events.RequestOpened)
def _requested(ledger: Ledger, event: events.RequestOpened, record: Record, at: int) -> Updates:
    request = Request(ledger.seq + 1, event, record.by, at)
    return {"requests": ledger.requests | {event.kind: request}}


@on(events.RequestEnded)
def _request_ended(ledger: Ledger, event: events.RequestEnded, record: Record, at: int) -> Updates:
    request = replace(ledger.requests[event.kind], ended=event)
    return {"requests": ledger.requests | {event.kind: request}}


@on(events.CertificationGiven)
def _certified(
    ledger: Ledger, event: events.CertificationGiven, record: Record, at: int
) -> Updates:
    return {"certification": Certification(ledger.seq + 1, event, record.by, at)}


@on(events.CertificationLapsed)
def _uncertified(ledger: Ledger, event: events.Event, record: Record, at: int) -> Updates:
    return {"certification": None}


@on(events.PacketMade)
def _packet_made(ledger: Ledger, event: events.PacketMade, record: Record, at: int) -> Updates:
    certification = ledger.certification
    return {"certification": certification and replace(certification, packet_made=True)}


@on(events.DocumentsRecorded)
def _checked(ledger: Ledger, event: events.DocumentsRecorded, record: Record, at: int) -> Updates:
    device = record.by.device
    checks = ledger.documents.get(device, {}) | {
        document: DocumentCheck(found.status, found.expires, record.day)
        for document, found in event.statuses.items()
    }
    return {"documents": _without(ledger.documents, [device]) | {device: checks}}


@on(events.DocumentMarked)
def _marked(ledger: Ledger, event: events.DocumentMarked, record: Record, at: int) -> Updates:
    if event.on_paper:
        return {"on_paper": ledger.on_paper | {event.document: record.day}}
    return {"on_paper": _without(ledger.on_paper, [event.document])}


@on(events.CommentAdded)
def _commented(ledger: Ledger, event: events.CommentAdded, record: Record, at: int) -> Updates:
    remark = Remark(ledger.seq + 1, event.path, event.text, record.by, at)
    return {"comments": (*ledger.comments, remark)}
