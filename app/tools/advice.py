"""Tools that pass on the form's own guidance: category, dates, fee and what is left to do."""

from functools import lru_cache

import msgspec
from msgspec.structs import replace

from app.filing.case import Case
from app.filing.documents import document_statuses
from app.filing.draft import Draft
from app.filing.readiness import blockers, describe_blocker, spellings
from app.filing.sight import Sight
from app.filing.values import Json
from app.forms import Form
from app.forms.finder import Finder
from app.forms.guidance import Adviser, Guidance
from app.messages import say
from app.tools.budgets import OFFSET, paged
from app.tools.progress import conflicts
from app.tools.tool import Arguments, Tool, catalogued, descriptor

MAX_QUERY_LENGTH = 500


def _guidance(case: Case) -> Guidance:
    readable = Sight.of(case.form, "agent").for_guidance(case.pending)
    return Adviser.of(case.form).advise(readable, "en")


def _dated(guidance: Guidance, part: Json, offset: int) -> Json:
    head = {
        name: value
        for name, value in msgspec.to_builtins(part).items()
        if value not in (None, [], ()) and name != "marks"
    }
    lists = {name: list(head.pop(name)) for name in ("lines", "notes") if name in head}
    head["asOf"] = msgspec.to_builtins(guidance.as_of)
    if guidance.stale:
        head["warning"] = say("tools.stale")
    return paged(head, lists, offset)


def _window(draft: Draft, arguments: Arguments) -> Json:
    guidance = _guidance(draft.case)
    return _dated(guidance, guidance.window or _UNKNOWN, arguments.get("offset", 0))


def _fee(draft: Draft, arguments: Arguments) -> Json:
    guidance = _guidance(draft.case)
    return _dated(guidance, guidance.fee or _UNKNOWN, arguments.get("offset", 0))


_UNKNOWN = {"state": "unknown", "summary": say("tools.unknown_yet")}


def _results(case: Case, sight: Sight) -> dict[str, Json]:
    """What the form works out and puts first. A choice is given in words, with their caveats."""
    results = {}
    for item in case.form.by_key.values():
        node = case.pending.nodes.get(item.path) if item.notes.headline and item.calculate else None
        if node and node.relevant and node.value is not None:
            words = (option.label("en") for option in item.options if option.value == node.value)
            results[item.key] = sight.value(item.path, next(words, node.value))
    return results


def _precheck(draft: Draft, arguments: Arguments) -> Json:
    case = draft.case
    sight, guidance = Sight.of(case.form, "agent"), _guidance(case)
    # What the agent has proposed already is no gap, or it would ask the applicant for it again.
    stopping = blockers(replace(case, committed=case.pending), draft.host, spellings(case))
    to_fix = [describe_blocker(blocker, sight, "en")["message"] for blocker in stopping]
    noticed = [each["message"] for each in conflicts(case, sight)]
    noticed += [notice.message for notice in guidance.notices]
    statuses = document_statuses(case.ledger, case.today)
    head: dict[str, Json] = {"ready": not stopping, "asOf": msgspec.to_builtins(guidance.as_of)}
    if results := _results(case, sight):
        head["results"] = results
    if guidance.window:
        window = guidance.window
        head["window"] = {key: getattr(window, key) for key in ("state", "binding", "summary")}
    if guidance.fee:
        head["fee"] = {key: getattr(guidance.fee, key) for key in ("paper", "online", "certain")}
    if guidance.stale:
        head["warning"] = say("tools.stale")
    lists = {
        "toFix": to_fix,
        "warnings": [message for message in dict.fromkeys(noticed) if message not in to_fix],
        "documents": [
            {"label": line.label} | _standing(statuses.get(line.id, {}), line.expired_serves)
            for line in guidance.documents
        ],
    }
    return paged(head, lists, arguments.get("offset", 0))


def _standing(known: dict[str, Json], expired_serves: bool) -> dict[str, Json]:
    standing = {"status": known.get("status", "not_checked")}
    standing |= {key: known[key] for key in ("expires", "checkedOn") if known.get(key)}
    if standing["status"] in ("expired", "expiring"):
        standing["expiredServes"] = expired_serves
    return standing


@lru_cache(maxsize=64)
def advice_tools(form: Form) -> tuple[Tool, ...]:
    adviser = Adviser.of(form)
    tools = [catalogued("run-eligibility-precheck", _precheck, OFFSET, read_only=True)]
    if adviser.has_window:
        tools.append(catalogued("check-filing-window", _window, OFFSET, read_only=True))
    if adviser.has_fee:
        tools.append(catalogued("check-filing-fee", _fee, OFFSET, read_only=True))
    if finder := Finder.of(form):
        tools.append(_finder_tool(finder))
    return tuple(tools)


def _finder_tool(finder: Finder) -> Tool:
    query = {
        "type": "string",
        "maxLength": MAX_QUERY_LENGTH,
        "description": say("tools.finder.query"),
    }
    described = descriptor(
        finder.tool,
        finder.title("en"),
        finder.description("en"),
        {"query": query},
        required=("query",),
        read_only=True,
    )

    def find(draft: Draft, arguments: Arguments) -> Json:
        return msgspec.to_builtins(finder.find(arguments["query"], "en"))

    return Tool(finder.tool, lambda case: described, find)
