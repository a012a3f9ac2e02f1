"""A form's sections: its pages, or else its top-level groups, and one more for the rest."""

import re
from collections.abc import Iterator, Mapping, Sequence

from app.forms.errors import Place, Sources
from app.forms.loading.pages import Page, place_items
from app.forms.loading.schema import Object, SectionSpec
from app.forms.model import Item, Section
from app.forms.text import Text, Translations, message

MAX_SECTIONS = 300
_MAX_TOOL_NAME = 60
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|[^A-Za-z0-9]+")


class SectionReader:
    def __init__(
        self,
        notes: Mapping[str, Object],
        by_key: Mapping[str, Item],
        words: Translations,
        sources: Sources,
    ) -> None:
        self._notes = notes
        self._by_key = by_key
        self._words = words
        self._sources = sources
        self._sections: dict[str, Section] = {}

    def read(
        self, items: Sequence[Item], pages: Sequence[Page], title: Text
    ) -> tuple[Section, ...]:
        placed = place_items(items, pages)
        for page in pages:
            if page.id in placed:
                self._add(page.id, page.title, page.description, placed.pop(page.id))
        rest = placed.get(None, [])
        loose = [item for item in rest if item.kind != "group"]
        for item in rest:
            if item.kind == "group":
                content = (item,) if item.repeatable else item.children
                item.section = self._add(item.key, item.label, item.description, content)
            elif item is loose[0]:
                alone = len(loose) == len(items)
                self._add(
                    "general", title if alone else message("fields.loose_section"), None, loose
                )
        for item in reversed(list(self._by_key.values())):
            # A group that is divided between pages counts with its first part.
            item.section = item.section or item.children[0].section
        for name, raw in self._notes.items():
            if name not in self._sections:
                self._sources.blame(Place(raw), f"the form has no section `{name}`")
        return tuple(self._sections.values())

    def _add(self, name: str, title: Text, description: Text | None, items: Sequence[Item]) -> str:
        if len(self._sections) >= MAX_SECTIONS:
            place = Place(items[0].source if items else None)
            raise self._sources.error(place, f"a form has at most {MAX_SECTIONS} sections")
        name = _unused(name, list(self._sections), "_")
        place = Place(self._notes.get(name, {}))
        spec = self._sources.convert(place, SectionSpec)
        inside = [inner for item in items for inner in item.walk()]
        for item in inside:
            item.section = name
        writable = [found for item in items for found in _writable(item)]
        repeat = writable[0] if len(writable) == 1 and writable[0].repeatable else None
        tools = [section.tool for section in self._sections.values()]
        if spec.tool in tools:
            self._sources.blame(place.at("tool"), "another section has this tool name")
        slug = _WORD_START.sub("-", name).lower().strip("-")
        default_tool = f"{'add' if repeat else 'set'}-{slug}"[:_MAX_TOOL_NAME]
        optional, prefix = self._words.optional, f"x-ombuds.sections.{name}"
        self._sections[name] = Section(
            id=name,
            title=title,
            description=description,
            items=tuple(items),
            fields=tuple(item for item in inside if item.kind == "field"),
            tool=spec.tool or _unused(default_tool, tools, "-"),
            tool_title=optional(f"{prefix}.title", spec.title) or title,
            tool_description=optional(f"{prefix}.description", spec.description),
            after=tuple(key for key in spec.after if self._can_wait_for(key, place)),
            part=spec.part,
            not_applicable=optional(f"{prefix}.notApplicable", spec.not_applicable)
            or message("fields.not_applicable"),
            repeat=repeat,
        )
        return name

    def _can_wait_for(self, key: str, place: Place) -> bool:
        item = self._by_key.get(key)
        usable = item is not None and item.kind == "field" and "[" not in item.path
        if not usable:
            self._sources.blame(place.at("after"), f"`{key}` is not a field outside any repeat")
        return usable


def _writable(item: Item) -> Iterator[Item]:
    if item.repeatable or (item.kind == "field" and item.calculate is None):
        yield item
    if not item.repeatable:
        for child in item.children:
            yield from _writable(child)


def _unused(name: str, taken: list[str], joint: str) -> str:
    free, number = name, 1
    while free in taken:
        number += 1
        free = f"{name}{joint}{number}"
    return free
