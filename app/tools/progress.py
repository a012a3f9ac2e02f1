"""Where a filing stands, as an agent needs to know it."""

from app.filing.case import Case
from app.filing.host import Host
from app.filing.readiness import is_ready, packet_available
from app.filing.sight import Sight
from app.filing.values import Json, key_of
from app.messages import say
from app.tools.groups import SectionGroup, groups_of, tool_names

_MOST_NAMED = 8


def conflicts(case: Case, sight: Sight) -> list[dict[str, Json]]:
    return [
        {
            "code": conflict.code,
            "severity": conflict.severity,
            "message": sight.words(conflict)("en"),
            "paths": list(conflict.paths),
        }
        for conflict in sorted(case.pending.conflicts, key=lambda each: each.severity != "error")
        if conflict.severity != "info" and not sight.is_private(conflict)
    ]


def alerts(case: Case, sight: Sight) -> dict[str, Json]:
    """What to tell the person at once, for the head of a result. They may not see the page."""
    shown = [node for node in case.pending.alerts() if node.item.key not in sight.unseen]
    # The item's own words, which quote no answer.
    return {"alerts": [node.item.label("en") for node in shown]} if shown else {}


def missing_for_agent(case: Case, section: str) -> list[str]:
    """Keys outside lists, and whole paths inside them, which also name the row."""
    human_only = Sight.of(case.form, "agent").human_only
    return [
        path if "[" in path else key_of(path)
        for path in case.pending.sections[section].missing
        if key_of(path) not in human_only
    ]


def waiting_on_applicant(case: Case) -> list[str]:
    sight = Sight.of(case.form, "agent")
    return [
        key
        for state in case.pending.sections.values()
        for path in state.missing
        if (key := key_of(path)) in sight.human_only and key not in sight.unseen
    ]


def next_move(case: Case, host: Host, just_used: SectionGroup | None = None) -> dict[str, Json]:
    """The first section with work left, starting from the one just written."""
    groups = list(groups_of(case.form).values())
    start = groups.index(just_used) if just_used else 0
    for turn, group in enumerate(groups[start:] + groups[:start]):
        for section in group.sections:
            state = case.pending.sections[section.id]
            if state.state == "open" and (missing := missing_for_agent(case, section.id)):
                return {"tool": group.name, "missing": missing[:_MOST_NAMED]}
            lies_ahead = just_used and 0 < turn < len(groups) - start
            if lies_ahead and state.state == "complete" and state.total and not state.answered:
                return {"tool": group.name, "missing": []}
    return _closing_move(case, host)


def _closing_move(case: Case, host: Host) -> dict[str, Json]:
    sight = Sight.of(case.form, "agent")
    for conflict in case.pending.conflicts:
        item = case.form.by_key.get(key_of(conflict.path))
        tool = item and not sight.is_private(conflict) and tool_names(case.form).get(item.section)
        if conflict.severity == "error" and tool:
            return {"tool": tool, "note": say("tools.next.conflict")}
    if packet_available(case, host):
        return {"tool": "generate-filing-packet"}
    if is_ready(case, host):
        return {"tool": "request-certification"}
    return {"note": say("tools.next.review" if case.ledger.proposals else "tools.next.applicant")}
