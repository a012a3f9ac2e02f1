"""Listing, describing and validating fields."""

from collections.abc import Callable
from typing import get_args

from app.filing.draft import Draft
from app.filing.values import Json, iso_time, rows_above
from app.forms import Item, Node, Profile
from app.forms.paths import split_row
from app.forms.response import report_of
from app.tools.assist.helping import field_help
from app.tools.assist.survey import PATH, Survey, is_filled
from app.tools.tool import Arguments, catalogued

_FILTERS: dict[str, Callable[[Survey, Node], bool]] = {
    "all": lambda survey, node: True,
    "required": lambda survey, node: survey.is_relevant(node) and node.required,
    "empty": lambda survey, node: survey.is_relevant(node) and not is_filled(node),
    "invalid": lambda survey, node: survey.is_relevant(node) and node.path in survey.invalid,
    "relevant": Survey.is_relevant,
}


def _list(draft: Draft, arguments: Arguments) -> Json:
    survey, wanted = Survey(draft.case), _FILTERS[arguments.get("filter", "relevant")]
    return [survey.summary(node) for node in survey.fields if wanted(survey, node)]


def options_of(item: Item) -> list[dict[str, str]]:
    return [{"value": option.value, "label": option.label("en")} for option in item.options]


def _describe(draft: Draft, arguments: Arguments) -> Json:
    case, survey = draft.case, Survey(draft.case)
    node = survey.find_visible(arguments["path"])
    item, section = node.item, case.pending.sections[node.item.section]
    hint = survey.sight.wording(node).hint
    optional = {
        "hint": hint and hint("en"),
        "widget": item.widget,
        "options": options_of(item),
        "calculated": bool(item.calculate),
        "expression": item.calculate,
        "x-review": "pending" if node.relevant and node.path in case.overlay else None,
        "x-masked": item.key in survey.sight.masked,
        "x-humanOnly": item.notes.human_only,
        "x-locked": section.state == "locked" and section.why and section.why("en"),
    }
    return {
        **survey.summary(node),
        "value": survey.value(node),
        "validation": survey.results_at(node.path),
        **{name: value for name, value in optional.items() if value},
        **_place_in_list(survey, node),
        "help": field_help(case.form, item, survey.path_of(node)),
    }


def _place_in_list(survey: Survey, node: Node) -> dict[str, Json]:
    rows = list(rows_above(node.path))
    if not rows:
        return {}
    path, row = split_row(rows[-1])
    group = survey.case.pending.nodes[path]
    place = {
        "repeatIndex": group.rows.index(row),
        "repeatCount": len(group.rows),
        "minRepeat": group.item.min_repeat,
    }
    return place | {"maxRepeat": group.item.max_repeat} if group.item.max_repeat else place


def form_report(draft: Draft, profile: Profile = "live") -> dict[str, Json]:
    survey = Survey(draft.case)
    return report_of(draft.case.form, survey.results(survey.report(profile)), iso_time(draft.now))


def _validate_field(draft: Draft, arguments: Arguments) -> Json:
    survey = Survey(draft.case)
    return {"results": survey.results_at(survey.find_visible(arguments["path"]).path)}


LIST = catalogued(
    "formspec.field.list",
    _list,
    {"filter": {"type": "string", "enum": list(_FILTERS)}},
    topic="assist",
    read_only=True,
)
DESCRIBE_FIELD = catalogued(
    "formspec.field.describe",
    _describe,
    PATH,
    topic="assist",
    required=("path",),
    read_only=True,
    untrusted=True,
)
VALIDATE_FORM = catalogued(
    "formspec.form.validate",
    lambda draft, arguments: form_report(draft, arguments.get("profile", "live")),
    {"profile": {"type": "string", "enum": list(get_args(Profile))}},
    topic="assist",
    read_only=True,
)
VALIDATE_FIELD = catalogued(
    "formspec.field.validate",
    _validate_field,
    PATH,
    topic="assist",
    required=("path",),
    read_only=True,
)
