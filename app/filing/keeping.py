"""Starting a filing, and choices about it that are not answers."""

from functools import cache
from itertools import count
from zoneinfo import available_timezones

from app.filing import events
from app.filing.actors import Actor
from app.filing.commands import Comment, KeepTemporary, Save, SetLanguage
from app.filing.draft import Draft, local_day
from app.filing.limits import MAX_COMMENTS, VISIT_INTERVAL
from app.filing.refusals import Refusal
from app.filing.values import Json
from app.forms import Form
from app.messages import languages

_time_zones = cache(available_timezones)


def start(
    form: Form, applicant: str, actor: Actor, now: int, time_zone: str, language: str
) -> events.Record:
    if time_zone != "UTC" and time_zone not in _time_zones():
        raise Refusal("BAD_REQUEST", "time_zone")
    _check_language(form, language)
    today, rows = local_day(now, time_zone), count(1)
    answers = dict(form.initial_answers(today, lambda: f"r1x{next(rows)}"))
    started = events.FilingStarted(form.id, form.digest, applicant, time_zone, language, answers)
    return events.Record(1, started, actor, today)


def save(draft: Draft, command: Save) -> dict[str, Json]:
    if not draft.case.ledger.saved:
        draft.emit(events.FilingSaved())
    return {}


def keep_temporary(draft: Draft, command: KeepTemporary) -> dict[str, Json]:
    if not draft.case.ledger.asked_to_save:
        draft.emit(events.FilingKeptTemporary())
    return {}


def note_visit(draft: Draft) -> dict[str, Json]:
    if draft.now - draft.case.ledger.last_activity >= VISIT_INTERVAL:
        draft.emit(events.FilingVisited())
    return {}


def note_sharing(draft: Draft, caseworker: str) -> None:
    """Access is granted first and logged second, so a crash between them leaves this to do."""
    if not draft.case.ledger.shared:
        draft.emit(events.FilingShared(caseworker))


def set_language(draft: Draft, command: SetLanguage) -> dict[str, Json]:
    _check_language(draft.case.form, command.language)
    if command.language != draft.case.ledger.language:
        draft.emit(events.LanguageSet(command.language))
    return {}


def comment(draft: Draft, command: Comment) -> dict[str, Json]:
    path, text = draft.case.find(command.path).path, command.text.strip()
    if not text:
        raise Refusal("BAD_REQUEST", "comment", path=path)
    if len(draft.case.ledger.comments) >= MAX_COMMENTS:
        raise Refusal("LIMIT_REACHED", "comments", limit=MAX_COMMENTS)
    draft.emit(events.CommentAdded(path, text))
    return {}


def _check_language(form: Form, language: str) -> None:
    offered = dict.fromkeys((*languages(), *form.languages))
    if language not in offered:
        raise Refusal("BAD_REQUEST", "language", languages=", ".join(offered))
