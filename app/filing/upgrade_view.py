"""What moving to a newer form would do, for the applicant to read first."""

from app.filing.case import Case
from app.filing.host import Host
from app.filing.upgrading import Effect, plan_upgrade
from app.filing.values import Json
from app.forms import Evaluation, Node


def upgrade_view(case: Case, host: Host, language: str) -> dict[str, Json]:
    plan = plan_upgrade(case, host)
    return {
        "digest": plan.digest(host),
        "version": host.current_form.version,
        "changes": [_described(effect, case.committed, language) for effect in plan.effects],
        "lapsing": len(plan.lapsing),
    }


def _described(effect: Effect, old: Evaluation, language: str) -> dict[str, Json]:
    kind, before, after = effect
    described: dict[str, Json] = {"kind": kind}
    if before:
        described["before"] = _answer(before, old.answers[before.path], language)
    if after and kind != "removed":
        described["after"] = _answer(after, after.value, language)
        if kind == "tightened":
            described["problem"] = after.problems[0].message(language)
    return described


def _answer(node: Node, value: Json, language: str) -> dict[str, Json]:
    chosen = value if isinstance(value, list) else [value]
    return {
        "path": node.path,
        "label": node.label(language),
        "dataType": node.item.data_type,
        "value": value,
        "options": [
            {"value": option.value, "label": option.label(language)}
            for option in node.item.options
            if option.value in chosen
        ],
    }
