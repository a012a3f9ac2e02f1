"""Events told in plain words."""

from app.filing import events
from app.filing.events import Record
from app.filing.ledger import Ledger, Proposal
from app.filing.sight import Sight
from app.filing.values import Changes, Json, iso_time, key_of
from app.messages import say


def tell(before: Ledger, record: Record, at: int, sight: Sight, language: str) -> dict[str, Json]:
    """One line of history, for the event that came next after `before`."""
    event, by = record.event, record.by
    proposals = proposals_named(before, event)
    changes = sight.changes(before.answers, changes_in(before, event))
    for change in changes:
        change["label"] = sight.form.by_key[key_of(change["path"])].label(language)
    variant = getattr(event, "why", None) or getattr(event, "outcome", None)
    summary = say(
        ".".join(filter(None, ("history", event.name, variant))),
        language,
        version=getattr(event, "version", ""),
        count=len(proposals) or len(changes),
        name=getattr(event, "caseworker", None) or getattr(event, "signer", ""),
    )
    entry = {
        "seq": before.seq + 1,
        "at": iso_time(at),
        "type": event.name,
        "summary": summary,
        "by": by.credit() | {"channel": by.channel},
        "changes": changes,
    }
    if proposals:
        entry["proposedBy"] = [author.credit() for author in dict.fromkeys(p.by for p in proposals)]
    if reason := getattr(event, "reason", None) or getattr(event, "text", None):
        entry["reason"] = reason
    if isinstance(event, events.CommentAdded):
        entry["commentOn"] = event.path
    return entry


def proposals_named(before: Ledger, event: events.Event) -> list[Proposal]:
    """The open proposals that the event settles."""
    if isinstance(event, events.ProposalMade):
        return []
    return [before.proposals[named] for named in getattr(event, "proposals", ())]


def changes_in(before: Ledger, event: events.Event) -> Changes:
    """The values that an event is about, whether it commits, proposes or dismisses them."""
    match event:
        case events.AnswerSet():
            return {event.path: event.value}
        case events.DefaultsApplied():
            return event.answers
        case events.RowAdded():
            return {event.path: event.creates[event.path]}
        case events.RowRemoved():
            return {event.path: None}
        case events.ChangeUndone():
            return event.changes
        case events.SpellingApproved():
            return {event.path: event.printed}
        case events.ProposalMade():
            return {path: value for made in event.proposals for path, value in made.changes.items()}
    return {
        path: value
        for proposal in proposals_named(before, event)
        for path, value in proposal.changes.items()
    }
