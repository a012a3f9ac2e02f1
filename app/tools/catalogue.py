"""The one list of tools behind WebMCP, MCP and HTTP."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

import msgspec

from app.filing.branches import gates_of
from app.filing.case import Case
from app.filing.draft import Draft
from app.filing.host import Host
from app.filing.refusals import Refusal
from app.filing.values import Json
from app.filing.withholding import as_agents_see
from app.forms import Form
from app.tools.advice import advice_tools
from app.tools.arguments import check_arguments, check_type, without_blanks
from app.tools.assist import ALL_ASSIST_TOOLS, DEFAULT_ASSIST_TOOLS, GUIDED_ASSIST_TOOLS
from app.tools.finishing import FINISHING_TOOLS
from app.tools.groups import SectionGroup, groups_of, tool_names
from app.tools.reading import READING_TOOLS
from app.tools.schemas import describe_section_tool
from app.tools.sections import run_section_tool
from app.tools.tool import Descriptor, Tool, Wait

DEFAULT_TOOLSET = "guided"


@dataclass(frozen=True)
class Toolset:
    """The tools of one form that a caller asked to be offered."""

    tools: dict[str, Tool]
    groups: dict[str, SectionGroup]


def _named_sets(form: Form) -> dict[str, list[Tool | SectionGroup]]:
    return {
        "guided": [
            *READING_TOOLS,
            *groups_of(form).values(),
            *advice_tools(form),
            *FINISHING_TOOLS,
            *GUIDED_ASSIST_TOOLS,
        ],
        "assist": [*DEFAULT_ASSIST_TOOLS],
        "assist-all": [*ALL_ASSIST_TOOLS],
        "none": [],
    }


@lru_cache(maxsize=256)
def toolset_of(form: Form, selection: str) -> Toolset:
    """`selection` is a toolset's name, or tool names with commas between them."""
    named = _named_sets(form)
    chosen = named.get(selection)
    if chosen is None:
        known = {tool.name: tool for tools in named.values() for tool in tools}
        chosen = []
        for name in map(str.strip, selection.split(",")):
            if name not in known:
                raise Refusal("BAD_REQUEST", "toolset", name=name[:100], toolsets=", ".join(named))
            chosen.append(known[name])
    return Toolset(
        {tool.name: tool for tool in chosen if isinstance(tool, Tool)},
        {tool.name: tool for tool in chosen if isinstance(tool, SectionGroup)},
    )


def run_tool(draft: Draft, selection: str, name: str, arguments: Json) -> Json | Wait:
    """The tool's result, with its events added to the draft. Raises a Refusal for a bad call."""
    case = as_agents_see(draft.case)
    toolset = toolset_of(case.form, selection)
    if group := toolset.groups.get(name):
        if not group.is_offered(case):
            raise Refusal("TOOL_UNAVAILABLE", name=name, why=group.why_absent(case))
        check_type(arguments, "object", "input")
        return run_section_tool(group, draft, arguments)
    tool = toolset.tools.get(name)
    if tool is None:
        raise Refusal("UNKNOWN_TOOL", name=name[:100])
    if why := tool.why_absent(case, draft.host):
        raise Refusal("TOOL_UNAVAILABLE", name=name, why=why)
    described = tool.describe(case)
    arguments = without_blanks(described["inputSchema"], arguments)
    check_arguments(described["inputSchema"], arguments)
    if case is not draft.case and described["annotations"]["readOnlyHint"]:
        draft = Draft(case, draft.host, draft.actor, draft.now)
    return tool.run(draft, arguments)


def tool_error(name: str, refusal: Refusal) -> dict[str, Json]:
    """A refused call as the result that the agent reads."""
    return {"error": refusal.describe_for_assist() if _is_assist(name) else refusal.describe()}


def envelope(name: str, result: dict[str, Json]) -> dict[str, Json]:
    """A result as MCP and HTTP carry it. Assist wants its errors bare, since `isError` is there."""
    output = result["output"]
    if result["isError"] and _is_assist(name):
        output = output["error"]
    text = msgspec.json.encode(output).decode()
    return {"content": [{"type": "text", "text": text}], "isError": result["isError"]}


def _is_assist(name: str) -> bool:
    return name.startswith("formspec.")


class ToolList:
    """The tools on offer, kept up to date by looking only at the sections that changed."""

    def __init__(self, case: Case, host: Host, selection: str) -> None:
        self.selection = selection
        self.offered: dict[str, Descriptor] = {}
        # Those on offer whose shape does not follow the answers.
        self._fixed: dict[str, Descriptor] = {}
        self._case: Case | None = None
        self.update(case, host, ())

    def update(
        self, case: Case, host: Host, touched: Iterable[str]
    ) -> tuple[list[Descriptor], list[str]]:
        """Returns the descriptors that are new or changed, and the names that are gone."""
        toolset, before = toolset_of(case.form, self.selection), self.offered
        seen = as_agents_see(case)
        fixed = {
            name: tool.describe(case)
            for name, tool in toolset.tools.items()
            if tool.why_absent(seen, host) is None
        }
        stale = self._stale_tools(case, touched)
        self._case = case
        if stale is not None and not stale and fixed == self._fixed:
            return [], []
        self._fixed, offered = fixed, dict(fixed)
        for name, group in toolset.groups.items():
            if stale is not None and name not in stale:
                if name in before:
                    offered[name] = before[name]
            elif group.is_offered(case):
                offered[name] = describe_section_tool(group, case)
        self.offered = offered
        changed = [tool for name, tool in offered.items() if before.get(name) != tool]
        return changed, [name for name in before if name not in offered]

    def _stale_tools(self, case: Case, touched: Iterable[str]) -> set[str | None] | None:
        """None when every tool needs a fresh look."""
        before = self._case
        if before is None or before.form is not case.form:
            return None
        if before.pending is case.pending:
            return set()
        form = case.form
        sections: set[str] = set()
        old_nodes, nodes, below = before.pending.nodes, case.pending.nodes, gates_of(form).below
        for path in touched:
            old, new = old_nodes.get(path), nodes.get(path)
            if old is new:
                continue
            if old is None or new is None:
                return None
            # An answer can also change which follow-ups another section's questions would reveal.
            if gated := below.get(new.item.key):
                sections.update(form.by_key[key].section for key in (new.item.key, *gated))
            elif _how_asked(old) != _how_asked(new):
                sections.add(new.item.section)
        if (old_states := before.pending.sections) is not case.pending.sections:
            for section, state in case.pending.sections.items():
                if state.state != old_states[section].state:
                    sections.add(section)
        return set(map(tool_names(form).get, sections))


_how_asked = attrgetter("relevant", "required", "readonly")
