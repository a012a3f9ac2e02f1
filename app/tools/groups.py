"""Which tool writes which part of a form."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from app.filing.case import Case
from app.forms import Form, Item, Section
from app.messages import say

# With the other tools, this keeps the list within what browsers handle.
MAX_SECTION_TOOLS = 14


@dataclass(frozen=True, eq=False)
class SectionGroup:
    """The sections behind one tool: one, except that a very long form's last ones share."""

    name: str
    title: str
    description: str
    sections: tuple[Section, ...]
    # The fields and lists that stand outside any list, by key.
    parameters: dict[str, Item]
    # Set when the tool takes one row of this list directly.
    only_list: Item | None

    def is_offered(self, case: Case) -> bool:
        states = case.pending.sections
        return any(states[section.id].state in ("open", "complete") for section in self.sections)

    def why_absent(self, case: Case) -> str:
        state = case.pending.sections[self.sections[0].id]
        why = state.why("en") if state.why else ""
        return say(f"tools.absent.{state.state}", why=why).strip()


def writable(items: Iterable[Item]) -> Iterator[Item]:
    """The fields and lists among these items, looking through plain groups."""
    for item in items:
        if item.repeatable or (item.kind == "field" and not item.calculate):
            yield item
        elif item.kind == "group":
            yield from writable(item.children)


@lru_cache(maxsize=64)
def groups_of(form: Form) -> dict[str, SectionGroup]:
    """By tool name. A section that an agent can write nothing in has no tool."""
    sections = [
        section
        for section in form.sections
        if any(not item.notes.human_only for item in writable(section.items))
    ]
    groups = [
        _group(
            section.tool,
            section.tool_title("en"),
            (section.tool_description or section.tool_title)("en"),
            [section],
        )
        for section in sections
    ]
    if len(groups) > MAX_SECTION_TOOLS:
        groups[MAX_SECTION_TOOLS - 1 :] = [
            _group(
                "set-more-answers",
                say("tools.set-more-answers.title"),
                say("tools.set-more-answers.description"),
                sections[MAX_SECTION_TOOLS - 1 :],
            )
        ]
    return {group.name: group for group in groups}


@lru_cache(maxsize=64)
def tool_names(form: Form) -> dict[str, str]:
    """By section id."""
    groups = groups_of(form).values()
    return {section.id: group.name for group in groups for section in group.sections}


def _group(name: str, title: str, description: str, sections: list[Section]) -> SectionGroup:
    items = [item for section in sections for item in writable(section.items)]
    only_list = items[0] if len(items) == 1 and items[0].repeatable else None
    parameters = {item.key: item for item in items}
    return SectionGroup(name, title, description, tuple(sections), parameters, only_list)
