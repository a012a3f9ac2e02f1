"""How far the form has come, and where to go next. Assist's pages are the form's sections."""

from app.filing.draft import Draft
from app.filing.values import Json
from app.forms import Node
from app.messages import say
from app.tools.assist.survey import Survey, is_filled
from app.tools.tool import Arguments, catalogued


def _is_blocked(survey: Survey, node: Node) -> bool:
    return node.path in survey.invalid and survey.is_readonly(node)


def _pages(survey: Survey) -> list[dict[str, Json]]:
    states = survey.case.pending.sections
    pages: dict[str, dict[str, Json]] = {
        section.id: {
            "id": section.id,
            "title": section.title("en"),
            "fieldCount": 0,
            "filledCount": 0,
            "complete": states[section.id].state != "locked",
        }
        for section in survey.case.form.sections
        if states[section.id].state != "not_applicable"
    }
    for node in survey.nodes:
        if survey.is_relevant(node) and (page := pages.get(node.item.section)):
            if node.item.kind == "field":
                page["fieldCount"] += 1
                page["filledCount"] += is_filled(node)
            if node.path in survey.invalid:
                page["complete"] = False
    for name, page in pages.items():
        if states[name].state == "locked" and (why := states[name].why):
            page["x-locked"] = why("en")
    return list(pages.values())


def _describe(draft: Draft, arguments: Arguments) -> Json:
    form, survey = draft.case.form, Survey(draft.case)
    described = {
        "title": form.title("en"),
        "url": form.url,
        "version": form.version,
        "fieldCount": len(survey.fields),
        "pageCount": len(_pages(survey)),
        "status": "in-progress" if survey.invalid else "complete",
    }
    return described | {"description": form.description("en")} if form.description else described


def _progress(draft: Draft, arguments: Arguments) -> Json:
    survey = Survey(draft.case)
    fields = list(filter(survey.is_relevant, survey.fields))
    required = [node for node in fields if node.required]
    return {
        "total": len(fields),
        "filled": sum(map(is_filled, fields)),
        "valid": sum(node.path not in survey.invalid for node in fields),
        "required": len(required),
        "requiredFilled": sum(map(is_filled, required)),
        "complete": not survey.invalid,
        "pages": _pages(survey),
        "x-waitingForReview": len(draft.case.ledger.proposals),
    }


def _next_field(survey: Survey, with_optional: bool) -> tuple[Node, str] | None:
    """What the agent must fill or mend, then what only the applicant can, then optional blanks."""
    nodes = list(filter(survey.is_relevant, survey.nodes))
    for node in sorted(nodes, key=lambda node: _is_blocked(survey, node)):
        if _is_blocked(survey, node):
            return node, "blocked-readonly"
        if node.path in survey.invalid:
            lacking = survey.problems[node.path][0].code in ("REQUIRED", "MIN_REPEAT")
            return node, "required" if lacking else "invalid"
    for node in nodes if with_optional else ():
        if node.item.kind == "field" and not (is_filled(node) or survey.is_readonly(node)):
            return node, "empty"
    return None


def _next_incomplete(draft: Draft, arguments: Arguments) -> Json:
    survey, by_page = Survey(draft.case), arguments.get("scope") == "page"
    found = _next_field(survey, with_optional=not by_page)
    # An error may belong to the whole form and to no field.
    if survey.invalid and (found is None or found[1] == "empty"):
        return {"label": draft.case.form.title("en"), "reason": "invalid"}
    if found is None:
        return {"label": say("assist.complete"), "reason": "complete"}
    node, reason = found
    page = next(each for each in draft.case.form.sections if each.id == node.item.section)
    if by_page:
        return {"pageId": page.id, "label": page.title("en"), "reason": reason}
    place = {"path": survey.path_of(node), "pageId": page.id}
    return place | {"label": survey.label(node), "reason": reason}


DESCRIBE_FORM = catalogued("formspec.form.describe", _describe, topic="assist", read_only=True)
PROGRESS = catalogued("formspec.form.progress", _progress, topic="assist", read_only=True)
PAGES = catalogued(
    "formspec.form.pages",
    lambda draft, arguments: {"pages": _pages(Survey(draft.case))},
    topic="assist",
    read_only=True,
)
NEXT_INCOMPLETE = catalogued(
    "formspec.form.nextIncomplete",
    _next_incomplete,
    {"scope": {"type": "string", "enum": ["field", "page"]}},
    topic="assist",
    read_only=True,
)
