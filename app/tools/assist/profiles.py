"""The profile tools. None of them returns a value from the profile."""

from dataclasses import replace

from app.filing import events
from app.filing.case import Case, applies
from app.filing.draft import Draft
from app.filing.host import Host
from app.filing.ledger import Request
from app.filing.matching import Match, learnable, matches
from app.filing.proposing import Entry
from app.filing.refusals import Refusal
from app.filing.reusing import APPLY, LEARN
from app.filing.values import Json
from app.forms import Node
from app.messages import say
from app.tools.assist.reading import form_report
from app.tools.assist.survey import PATH, Survey
from app.tools.assist.writing import MAX_ENTRIES, Outcome, carry_out, rehearse, write_schema
from app.tools.tool import Arguments, Wait, catalogued

PROFILE_PREFIX = "formspec.profile."
# An applicant has one profile, and this is its name.
_PROFILE_REF = {"profileRef": {"type": "string", "enum": ["default"]}}


def _writable_matches(draft: Draft) -> list[Match]:
    survey, nodes = Survey(draft.case), draft.case.pending.nodes
    found = [
        match
        for path, match in matches(draft.case.form, draft.host).items()
        if survey.is_relevant(nodes[path]) and not nodes[path].readonly
    ]
    return sorted(found, key=lambda match: (-match.confidence, match.item.path))


def _match(draft: Draft, arguments: Arguments) -> Json:
    found = [
        {
            "path": match.item.path,
            "concept": match.concept,
            "confidence": match.confidence,
            "relationship": match.relationship,
        }
        for match in _writable_matches(draft)
    ]
    return {"matches": found}


def _apply(draft: Draft, arguments: Arguments) -> Json | Wait:
    confirm, fitting = arguments.get("confirm"), matches(draft.case.form, draft.host)
    if confirm and not draft.host.can_confirm:
        raise Refusal("CONFIRMATION_REQUIRED")

    def matched_value(node: Node, write: Arguments) -> Json:
        if node.path not in fitting:
            raise Refusal("NOT_MATCHED", item=node.item)
        return fitting[node.path].detail.value

    named = arguments.get("paths", [match.item.path for match in _writable_matches(draft)])
    given = [each if isinstance(each, dict) else {"path": each} for each in named]
    writes = list({write["path"]: write for write in given}.values())
    outcomes = rehearse(draft, writes, matched_value)
    if confirm and (paths := _filled(outcomes)):
        _ask(draft, APPLY, {"paths": paths, "skipped": _skipped(outcomes)})
        return Wait(APPLY, _conclude_apply)
    outcomes = carry_out(draft, writes, outcomes)
    return _applied(draft, _filled(outcomes), _skipped(outcomes))


def _filled(outcomes: list[Outcome]) -> list[str]:
    return list(dict.fromkeys(each.path for each in outcomes if isinstance(each, Entry)))


def _skipped(outcomes: list[Outcome]) -> list[dict[str, Json]]:
    refusals = [each for each in outcomes if isinstance(each, Refusal)]
    return [{"path": each.path, "reason": each.kind.assist_code} for each in refusals]


def _applied(draft: Draft, filled: list[str], skipped: list[dict[str, Json]]) -> dict[str, Json]:
    result: dict[str, Json] = {"filled": [{"path": path} for path in filled], "skipped": skipped}
    if filled:
        result["validation"] = form_report(draft)
    if not draft.case.overlay.keys().isdisjoint(filled):
        result["x-review"] = "pending"
    return result


def _ask(draft: Draft, kind: str, details: Json = None) -> None:
    """Asking again for the same thing joins the request that is already on the page."""
    ledger = draft.case.ledger
    waiting = ledger.open_request(APPLY) or ledger.open_request(LEARN)
    if waiting is None:
        draft.emit(events.RequestOpened(kind, details=details))
    elif (waiting.opened.kind, waiting.opened.details) != (kind, details):
        raise Refusal("CONFIRMATION_REQUIRED", "busy")


def _outcome(request: Request) -> str:
    outcome = request.ended.outcome if request.ended else "waiting"
    if outcome not in ("approved", "declined", "waiting"):
        raise Refusal("REQUEST_GONE", "timed_out" if outcome == "timed_out" else "")
    return outcome


def _status(request: Request) -> dict[str, Json]:
    outcome = _outcome(request)
    return {"x-status": outcome, "x-message": say(f"assist.{request.opened.kind}.{outcome}")}


def _conclude_apply(draft: Draft, request: Request) -> Json:
    case, outcome, asked = draft.case, _outcome(request), request.opened.details
    queued = {each.path for each in case.ledger.proposals.values() if each.seq > request.seq}
    filled, skipped = [], list(asked["skipped"])
    for path in asked["paths"]:
        if outcome != "approved":
            reason = "DECLINED" if outcome == "declined" else "x-waiting"
        elif not applies(case.pending, path):
            reason = "NOT_RELEVANT"
        elif path in queued or case.pending.nodes[path].value is not None:
            filled.append(path)
            continue
        else:
            reason = "x-not-matched"
        skipped.append({"path": path, "reason": reason})
    return _applied(draft, filled, skipped) | _status(request)


def _learn(draft: Draft, arguments: Arguments) -> Json | Wait:
    if why := _why_nothing_to_learn(draft.case, draft.host):
        return _saved(0) | {"x-message": why}
    if not draft.host.can_confirm:
        raise Refusal("CONFIRMATION_REQUIRED")
    _ask(draft, LEARN)
    return Wait(LEARN, _conclude_learn)


def _conclude_learn(draft: Draft, request: Request) -> Json:
    return _saved(request.ended.count if request.ended else 0) | _status(request)


def _saved(concepts: int) -> dict[str, Json]:
    return {"savedConcepts": concepts, "savedFields": 0}


def _why_no_profile(case: Case, host: Host) -> str | None:
    return None if host.profile else say("assist.absent.no_profile")


def _why_nothing_to_learn(case: Case, host: Host) -> str | None:
    return None if any(learnable(case)) else say("assist.absent.nothing_to_learn")


_MATCH = catalogued(PROFILE_PREFIX + "match", _match, _PROFILE_REF, topic="assist", read_only=True)
_APPLY = catalogued(
    PROFILE_PREFIX + "apply",
    _apply,
    {
        "paths": {
            "type": "array",
            "items": {"anyOf": [PATH["path"], write_schema("path", "expected")]},
            "maxItems": MAX_ENTRIES,
        },
        "confirm": {"type": "boolean"},
    },
    topic="assist",
    consequential=True,
)
_LEARN = catalogued(
    PROFILE_PREFIX + "learn", _learn, _PROFILE_REF, topic="assist", consequential=True
)

PROFILE_TOOLS = (_MATCH, _APPLY, _LEARN)
PROFILE_TOOLS_WHEN_USEFUL = (
    replace(_MATCH, why_absent=_why_no_profile),
    replace(_APPLY, why_absent=_why_no_profile),
    replace(_LEARN, why_absent=_why_nothing_to_learn),
)
