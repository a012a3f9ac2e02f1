"""Running a section tool: its arguments become proposals, each standing alone."""

from app.filing.case import Case, applies
from app.filing.draft import Draft
from app.filing.entering import check_room_for_row, not_applicable, stored_form
from app.filing.proposing import Entry, path_in_row, propose_entries
from app.filing.refusals import Refusal
from app.filing.sight import Sight
from app.filing.values import Changes, Json, is_row, key_of, same
from app.filing.withholding import as_agents_see
from app.forms import Item
from app.tools.arguments import check_type
from app.tools.budgets import RESULT_LENGTH, size
from app.tools.groups import SectionGroup, tool_names, writable
from app.tools.progress import alerts, conflicts, next_move
from app.tools.schemas import describe_section_tool
from app.tools.tool import Arguments

_MOST_CONFLICTS = 2


def run_section_tool(group: SectionGroup, draft: Draft, arguments: Arguments) -> Json:
    reading = _Reading(draft, group)
    if group.only_list:
        reading.read_list(group.only_list, group.only_list.path, [arguments], {})
    else:
        reading.read_fields(group.parameters, "", arguments, {})
    verdicts = propose_entries(draft, reading.entries)

    case = as_agents_see(draft.case)
    sight, given = Sight.of(case.form, "agent"), {e.path: e.value for e in reading.entries}
    proposed: list[dict[str, Json]] = []
    for path, proposal_id in verdicts.queued.items():
        proposed.append({"id": proposal_id, "path": path})
        value = case.overlay.get(path)
        if not same(value, given[path]) and key_of(path) not in sight.masked and size(value) < 60:
            proposed[-1]["value"] = value
    result = alerts(case, sight) | {
        "proposed": proposed,
        "refused": [each.describe() for each in (*reading.refused, *verdicts.refused.values())],
        "conflicts": conflicts(case, sight)[:_MOST_CONFLICTS],
        "next": next_move(case, draft.host, group),
    }
    if verdicts.unchanged:
        result["unchanged"] = len(verdicts.unchanged)
    # The rest can be read with the tool that lists the queue.
    while proposed and not result["refused"] and size(result) > RESULT_LENGTH:
        proposed.pop()
        result["moreProposed"] = len(verdicts.queued) - len(proposed)
    return result


class _Reading:
    """Turns nested arguments into entries at concrete paths."""

    def __init__(self, draft: Draft, group: SectionGroup) -> None:
        self.draft = draft
        self.group = group
        self.entries: list[Entry] = []
        self.refused: list[Refusal] = []

    def read_fields(
        self, items: dict[str, Item], row: str, arguments: Arguments, creates: Changes
    ) -> None:
        for key in arguments:
            if key not in items:
                self.refused.append(self._stray(key, items, row))
        for key, item in items.items():
            if key in arguments:
                path = path_in_row(self.draft, row, key) if row else item.path
                if item.repeatable:
                    self.read_list(item, path, arguments[key], creates)
                else:
                    self.entries.append(Entry(path, arguments[key], creates))

    def read_list(self, item: Item, path: str, rows: Json, creates: Changes) -> None:
        items = {child.key: child for child in writable(item.children)}
        node = self.draft.case.pending.nodes.get(path)
        starting = [entry for entry in creates if is_row(entry) and _list_of(entry) == path]
        unclaimed = [f"{path}[{row}]" for row in node.rows] if node else starting
        added = 0
        try:
            check_type(rows, "array", item.key)
            for arguments in rows:
                check_type(arguments, "object", f"{item.key}[]")
                values = {k: v for k, v in arguments.items() if k in items or k not in _CONTROLS}
                controls = {k: v for k, v in arguments.items() if k not in values}
                if controls.get("row") or controls.get("remove"):
                    row = self._named_row(item, path, controls.get("row"))
                    if controls.get("remove"):
                        self.entries.append(Entry(row, None))
                    else:
                        self.read_fields(items, row, values, creates)
                elif reusable := self._reusable_row(unclaimed, items, values):
                    unclaimed.remove(reusable)
                    self.read_fields(items, reusable, values, creates)
                else:
                    added += 1
                    check_room_for_row(
                        item, path, (len(node.rows) if node else len(starting)) + added
                    )
                    row, new = self.draft.new_row(path)
                    self.read_fields(items, row, values, creates | new)
        except Refusal as refusal:
            refusal.path = refusal.path or path
            self.refused.append(refusal)

    def _named_row(self, item: Item, path: str, name: Json) -> str:
        check_type(name, "string", "row")
        row = name if name.endswith("]") else f"{path}[{name}]"
        if _list_of(row) != path or not applies(self.draft.case.pending, row):
            raise Refusal("UNKNOWN_FIELD", "row", path=path, name=row[:100])
        return str(row)

    def _reusable_row(
        self, rows: list[str], items: dict[str, Item], values: Arguments
    ) -> str | None:
        """A row that already says this, so that a repeated call adds nothing, or a blank one."""
        case = self.draft.case
        fields = {key: item for key, item in items.items() if not item.repeatable}
        blank = None
        for row in rows:
            held = {key: _value_at(case, path_in_row(self.draft, row, key)) for key in fields}
            if all(value is None for value in held.values()):
                blank = blank or row
            elif values.keys() <= fields.keys() and all(
                not item.notes.sensitive and _reads_as(item, values.get(key), held[key])
                for key, item in fields.items()
                if key in values or held[key] is not None
            ):
                return row
        return blank

    def _stray(self, key: str, items: dict[str, Item], row: str) -> Refusal:
        case = self.draft.case
        item, name = case.form.by_key.get(key), key[:100]
        if item and item.notes.human_only:
            return Refusal("NEEDS_HUMAN_AFFIRMATION", path=item.path, item=item)
        if item and item.calculate:
            return Refusal("READONLY", path=item.path, item=item)
        tool = item and tool_names(case.form).get(item.section)
        if item and tool and tool != self.group.name:
            if not applies(case.pending, item.path) and "[" not in item.path:
                return not_applicable(item, item.path)
            return Refusal(
                "FIELD_NOT_APPLICABLE", "elsewhere", path=item.path, name=name, tool=tool
            )
        names = (
            items if row else describe_section_tool(self.group, case)["inputSchema"]["properties"]
        )
        return Refusal(
            "FIELD_NOT_APPLICABLE", "parameter", path=name, name=name, names=", ".join(names)
        )


_CONTROLS = ("row", "remove")


def _list_of(row: str) -> str:
    return row.rpartition("[")[0]


def _value_at(case: Case, path: str) -> Json:
    node = case.pending.nodes.get(path)
    return node.value if node else None


def _reads_as(item: Item, given: Json, held: Json) -> bool:
    try:
        return same(stored_form(item, item.path, given), held)
    except Refusal:
        return False
