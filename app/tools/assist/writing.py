"""Assist's writes. Each that passes its checks becomes a proposal."""

from collections.abc import Callable, Sequence

from app.filing.case import Case
from app.filing.draft import Draft
from app.filing.entering import not_applicable
from app.filing.proposing import Entry, propose_entries
from app.filing.refusals import Refusal
from app.filing.values import Json, same
from app.forms import Node
from app.messages import say
from app.tools.assist.reading import options_of
from app.tools.assist.survey import PATH, Survey, is_filled
from app.tools.tool import Arguments, Schema, catalogued

MAX_ENTRIES = 200
_MOST_LISTED_OPTIONS = 60

Outcome = Entry | Refusal
ValueFor = Callable[[Node, Arguments], Json]


def _given_value(node: Node, write: Arguments) -> Json:
    return write.get("value")


def rehearse(
    draft: Draft, writes: Sequence[Arguments], value_for: ValueFor = _given_value
) -> list[Outcome]:
    """What each write would come to if they were made in order. The draft is left as it is."""
    trial = Draft(draft.case, draft.host, draft.actor, draft.now)
    outcomes: list[Outcome] = []
    for write in writes:
        try:
            survey = Survey(trial.case)
            node = _writable(survey, write["path"])
            entry = Entry(node.path, value_for(node, write))
            _compare(survey, node, write)
            with trial.attempt():
                for refusal in propose_entries(trial, [entry]).refused.values():
                    raise refusal
            outcomes.append(entry)
        except Refusal as refusal:
            outcomes.append(_for_assist(refusal, write))
    return outcomes


def carry_out(draft: Draft, writes: Sequence[Arguments], rehearsed: list[Outcome]) -> list[Outcome]:
    """Propose them as one step. A later one may yet close the branch of an earlier one."""
    refused = propose_entries(draft, [e for e in rehearsed if isinstance(e, Entry)]).refused
    return [
        _for_assist(refused[outcome.path], write)
        if isinstance(outcome, Entry) and outcome.path in refused
        else outcome
        for write, outcome in zip(writes, rehearsed, strict=True)
    ]


def _writable(survey: Survey, path: str) -> Node:
    node = survey.find(path)
    item, section = node.item, survey.case.pending.sections[node.item.section]
    if item.notes.human_only:
        raise Refusal("NEEDS_HUMAN_AFFIRMATION", item=item)
    if node.readonly:
        raise Refusal("READONLY", item=item)
    if section.state == "locked":
        raise Refusal("SECTION_LOCKED", item=item, why=section.why or "")
    if not node.relevant:
        raise not_applicable(item, path)
    return node


def _compare(survey: Survey, node: Node, write: Arguments) -> None:
    """`expected` is held against what the agent can read, so a masked value cannot be guessed."""
    if not is_filled(node) or _is_agents(survey.case, node.path):
        return
    if not same(write.get("expected"), survey.value(node)):
        raise Refusal("CONFLICT", "expected", item=node.item)


def _is_agents(case: Case, path: str) -> bool:
    return any(p.path == path and p.by.role == "agent" for p in case.ledger.proposals.values())


def _for_assist(refusal: Refusal, write: Arguments) -> Refusal:
    refusal.path, item = write["path"], refusal.item
    if refusal.code == "INVALID_VALUE" and item and 0 < len(item.options) <= _MOST_LISTED_OPTIONS:
        refusal.details = {"options": options_of(item)}
    return refusal


def _accepted(survey: Survey, path: str) -> dict[str, Json]:
    result = {"accepted": True, "validation": survey.results_at(path)}
    return result | {"x-review": "pending"} if path in survey.case.overlay else result


def _set(draft: Draft, arguments: Arguments) -> Json:
    [outcome] = carry_out(draft, [arguments], rehearse(draft, [arguments]))
    if isinstance(outcome, Refusal):
        raise outcome
    survey = Survey(draft.case)
    value = survey.value(draft.case.pending.nodes[outcome.path])
    return _accepted(survey, outcome.path) | {"value": value}


def _bulk_set(draft: Draft, arguments: Arguments) -> Json:
    writes = arguments["entries"]
    outcomes = carry_out(draft, writes, rehearse(draft, writes))
    survey = Survey(draft.case)
    results = [
        {"path": write["path"]}
        | (
            _accepted(survey, outcome.path)
            if isinstance(outcome, Entry)
            else {"accepted": False, "validation": [], "error": outcome.describe_for_assist()}
        )
        for write, outcome in zip(writes, outcomes, strict=True)
    ]
    refused = [outcome.code for outcome in outcomes if isinstance(outcome, Refusal)]
    skipped = refused.count("CONFLICT")
    summary = {
        "accepted": len(writes) - len(refused),
        "rejected": len(refused) - skipped,
        "skipped": skipped,
        "errors": len(refused),
    }
    return {"results": results, "summary": summary}


def write_schema(*names: str) -> Schema:
    properties = {
        name: PATH.get(name, {})
        | {"description": say(f"assist.formspec.field.set.parameter.{name}")}
        for name in names
    }
    return {"type": "object", "properties": properties, "required": ["path"]}


_WRITE = write_schema("path", "value", "expected")

SET = catalogued(
    "formspec.field.set",
    _set,
    _WRITE["properties"],
    topic="assist",
    required=("path",),
    consequential=True,
)
BULK_SET = catalogued(
    "formspec.field.bulkSet",
    _bulk_set,
    {"entries": {"type": "array", "items": _WRITE, "maxItems": MAX_ENTRIES}},
    topic="assist",
    required=("entries",),
    consequential=True,
)
