"""Which of the checklist's papers the applicant has. Only a status and a date are ever known."""

from datetime import date, timedelta

from app.filing import events
from app.filing.case import Case
from app.filing.commands import MarkOnPaper, RecordDocuments
from app.filing.draft import Draft
from app.filing.ledger import DocumentCheck, Ledger
from app.filing.refusals import Refusal
from app.filing.values import Json
from app.forms.guidance import Adviser

EXPIRING_WITHIN = timedelta(days=90)
_BEST_FIRST = ("on_file", "on_paper", "expiring", "expired", "missing")


def record_documents(draft: Draft, command: RecordDocuments) -> dict[str, Json]:
    case = draft.case
    listed, known = _checklist(case), case.ledger.documents.get(draft.actor.device, {})
    news = {
        document: events.CheckedDocument(found.status, found.expires)
        for document, found in command.statuses.items()
        # The checklist may have changed while the vault was looking.
        if document in listed
        and found.status != "not_checked"
        and known.get(document) != DocumentCheck(found.status, found.expires, case.today)
    }
    if news:
        draft.emit(events.DocumentsRecorded(news))
    return {}


def mark_on_paper(draft: Draft, command: MarkOnPaper) -> dict[str, Json]:
    if command.document not in _checklist(draft.case):
        raise Refusal("NOT_FOUND", "document")
    if command.on_paper != (command.document in draft.case.ledger.on_paper):
        draft.emit(events.DocumentMarked(command.document, command.on_paper))
    return {}


def document_statuses(ledger: Ledger, today: date) -> dict[str, dict[str, Json]]:
    """The best that any device reported, so a phone without a paper does not undo the laptop."""
    checks = [
        (document, _as_of(check, today))
        for reported in reversed(ledger.documents.values())
        for document, check in reported.items()
    ]
    checks += [
        (name, DocumentCheck("on_paper", None, day)) for name, day in ledger.on_paper.items()
    ]
    checks.sort(key=lambda pair: _BEST_FIRST.index(pair[1].status))
    statuses: dict[str, dict[str, Json]] = {}
    for document, check in checks:
        statuses.setdefault(
            document,
            {
                "status": check.status,
                "checkedOn": check.checked_on.isoformat(),
                "expires": check.expires and check.expires.isoformat(),
                "onPaper": document in ledger.on_paper,
            },
        )
    return statuses


def _as_of(check: DocumentCheck, today: date) -> DocumentCheck:
    """A paper keeps ageing after it was checked."""
    if check.expires is None or check.status == "missing":
        return check
    if check.expires < today:
        return DocumentCheck("expired", check.expires, check.checked_on)
    if check.expires - today <= EXPIRING_WITHIN:
        return DocumentCheck("expiring", check.expires, check.checked_on)
    return check


def _checklist(case: Case) -> set[str]:
    return {line.id for line in Adviser.of(case.form).advise(case.pending, "en").documents}
