"""The pages that a Component or Theme sidecar lays out, and which items fall on each."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from app.forms.errors import Place, Sources
from app.forms.loading.schema import ComponentDocumentSpec, ComponentSpec, Object, ThemeSpec
from app.forms.model import Item
from app.forms.text import Text, Translations
from app.forms.unsupported import Unsupported

_NAME = re.compile(r"[A-Za-z]\w*")


class Page(NamedTuple):
    id: str
    title: Text
    description: Text | None
    keys: list[str]


def read_pages(
    sidecars: Mapping[str, list[Object]],
    words: Translations,
    sources: Sources,
    unsupported: list[Unsupported],
) -> list[Page]:
    """A Component's pages win over a Theme's."""

    def page(prefix: str, id: str, title: str, description: str | None, paths: list[str]) -> Page:
        return Page(
            id,
            words.text(f"{prefix}.{id}.title", title),
            words.optional(f"{prefix}.{id}.description", description),
            [names[-1] for path in paths if (names := _NAME.findall(path))],
        )

    for document in sidecars["component"]:
        tree = sources.convert(Place(document), ComponentDocumentSpec).tree
        unsupported.append(Unsupported("component"))
        units = [tree] if _is_page(tree) else list(filter(_is_page, tree.children))
        if units:
            return [
                page(
                    "$component",
                    unit.id or f"page{number}",
                    unit.title or str(number),
                    unit.description,
                    list(_bound(unit)),
                )
                for number, unit in enumerate(units, 1)
            ]
    for document in sidecars["theme"]:
        theme = sources.convert(Place(document), ThemeSpec)
        if theme.pages and theme.platform not in ("pdf", "print"):
            return [
                page("$page", each.id, each.title, each.description, [r.key for r in each.regions])
                for each in theme.pages
            ]
    return []


def _is_page(component: ComponentSpec) -> bool:
    return component.component in ("Section", "Page")


def _bound(component: ComponentSpec) -> Iterator[str]:
    if component.bind:
        yield component.bind
    # A custom component is told its fields through parameters.
    yield from (
        value for value in component.params.values() if isinstance(value, str) and " " not in value
    )
    for child in component.children:
        yield from _bound(child)


def place_items(items: Sequence[Item], pages: Sequence[Page]) -> dict[str | None, list[Item]]:
    """The largest whole items on each page, by its id. Under None are those on no page.

    An item that no page names stays with the item before it, and a repeat is never divided.
    """
    named = {key: page.id for page in reversed(pages) for key in page.keys}
    placed: dict[str | None, list[Item]] = {}

    def place(item: Item, inherited: str | None) -> str | None:
        mentions = [named[inner.key] for inner in item.walk() if inner.key in named]
        page = mentions[0] if mentions else inherited
        if len(set(mentions)) <= 1 or item.repeatable or item.kind != "group":
            placed.setdefault(page, []).append(item)
            return page
        for child in item.children:
            last = place(child, page)
            page = named.get(item.key, last)
        return page

    for item in items:
        place(item, None)
    return placed
