"""Filling a filing from its applicant's profile, and the requests that agents make about it."""

from app.filing.case import Case, applies
from app.filing.commands import AnswerProfileRequest, ApplyProfile
from app.filing.draft import Draft
from app.filing.host import Host
from app.filing.matching import blanks_matched, matches, unsaved
from app.filing.proposing import Entry, propose_entries
from app.filing.refusals import Refusal
from app.filing.settling import end_request
from app.filing.values import Json

# The kinds of request. One to apply names paths only, so a refusal leaves no value in the log.
APPLY = "profile.apply"
LEARN = "profile.learn"


def apply_profile(draft: Draft, command: ApplyProfile) -> dict[str, Json]:
    fitting = blanks_matched(draft.case, draft.host)
    entries = [Entry(path, match.detail.value) for path, match in fitting.items()]
    return {"proposals": list(propose_entries(draft, entries).queued.values())}


def answer_profile_request(draft: Draft, command: AnswerProfileRequest) -> dict[str, Json]:
    asked = (draft.case.ledger.open_request(kind) for kind in (APPLY, LEARN))
    request = next((each for each in asked if each and each.seq == command.request), None)
    if request is None:
        raise Refusal("REQUEST_GONE")
    kind = request.opened.kind
    if kind == LEARN and command.approve:
        raise Refusal("BAD_REQUEST", "profile_consent")
    end_request(draft, kind, "approved" if command.approve else "declined")
    if command.approve:
        entries = [Entry(*each) for each in _requested(draft.case, draft.host).items()]
        # Allowing them is not accepting them: they join the queue as the agent's suggestions.
        with draft.acting_as(request.by):
            propose_entries(draft, entries)
    return {}


def _requested(case: Case, host: Host) -> dict[str, Json]:
    fitting, paths = matches(case.form, host), case.ledger.requests[APPLY].opened.details["paths"]
    return {path: fitting[path].detail.value for path in paths if path in fitting}


def profile_view(case: Case, host: Host) -> dict[str, Json]:
    """For the applicant alone."""
    shown = None
    if request := case.ledger.open_request(APPLY) or case.ledger.open_request(LEARN):
        shown = {"id": request.seq, "kind": request.opened.kind, "by": request.by.credit()}
        if request.opened.kind == APPLY:
            shown["entries"] = [{"path": p, "value": v} for p, v in _requested(case, host).items()]
    fillable = [
        path
        for path in blanks_matched(case, host)
        if applies(case.pending, path) and path not in case.ledger.dismissed
    ]
    # The page invites the applicant to save their details only once they have certified.
    worth_saving = case.ledger.certification is not None and any(unsaved(case, host))
    return {"fillable": len(fillable), "learnable": worth_saving, "request": shown}
